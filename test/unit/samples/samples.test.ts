import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Button, createGame, sceneName, type Cue, type Start } from '../../../engines/rm2k';
import { getVariable } from '../../../engines/rm2k/state/memory';
import { translate } from '../../../locale/phrase';
import { openRm2kProject } from '../../../main/kinds/rm2k/open';
import { loadContent } from '../../../engines/rm2k/playback/content';
import { drawNow, reachUpdate, readPlays, runTick } from '../../../engines/rm2k/playback/plays';

function open(sample: string, start: Start = { kind: 'title' }, seed = 0) {
  const complaints: string[] = [];
  const cues: Cue[] = [];
  const loaded = loadContent(openRm2kProject(`samples/${sample}`), ({ text }) => complaints.push(translate(text, 'en')));
  const game = createGame(loaded.content, { start, seed });
  reachUpdate(game, loaded, 0);
  const tick = (buttons = 0) => {
    runTick(game, loaded, buttons);
    for (const cue of game.out.splice(0)) {
      if (cue.kind === 'warning') complaints.push(cue.text);
      else cues.push(cue);
    }
  };
  const wait = (ticks: number) => Array.from({ length: ticks }, () => tick());
  return {
    game, complaints, cues, tick, wait,
    draw: () => drawNow(game, loaded),
    tap: (button = Button.confirm, ticksAfter = 120) => (tick(button), wait(ticksAfter)),
    variable: (name: string) => getVariable(game, game.content.database.variables.find((row) => row.name.startsWith(name))!.id),
  };
}

test.each([0, 1, 2])("the village's plays file goes from the title through shop, inn and battle to the ending (seed %i)", (seed) => {
  const [{ play }] = readPlays(readFileSync('samples/village/plays.jsonl'), 'plays.jsonl');
  const village = open('village', play.start, seed);
  const input = new Map(play.input.map(({ tick, buttons }) => [tick, buttons]));
  const scenes = [sceneName(village.game)];
  const stories = new Set<number>();
  for (let tick = 1, held = 0; tick <= play.ticks; tick++) {
    village.tick((held = input.get(tick) ?? held));
    if (sceneName(village.game) !== scenes.at(-1)) scenes.push(sceneName(village.game));
    stories.add(village.variable('Story'));
    if (tick % 50 === 0) village.draw();
  }
  expect(scenes).toEqual(['title', 'map', 'shop', 'map', 'battle', 'map', 'title']);
  expect([...stories]).toEqual([0, 1, 2, 3, 4]);
  expect(village.cues).toContainEqual({ kind: 'message', text: expect.stringContaining('good as new') });
  expect(village.complaints).toEqual([]);
});

describe('flappy', () => {
  const [TITLE, FLYING, OVER] = [0, 1, 2];

  test('any key leaves the title; without flapping the bird falls, and a key then starts over', () => {
    const flappy = open('flappy');
    flappy.wait(100);
    expect(flappy.variable('Phase')).toBe(TITLE);
    flappy.tap(Button.cancel, 5);
    expect(flappy.variable('Phase')).toBe(FLYING);
    flappy.wait(150);
    expect([flappy.variable('Phase'), flappy.variable('Score')]).toEqual([OVER, 0]);
    flappy.tap();
    expect([sceneName(flappy.game), flappy.variable('Phase')]).toEqual(['map', TITLE]);
  });

  test('flying through the gaps scores, and hitting a pipe ends the game', () => {
    const flappy = open('flappy');
    const height = () => flappy.variable('Bird y');
    const nextGap = () =>
      [1, 2, 3].map((pipe) => [flappy.variable(`Pipe ${pipe} x`), flappy.variable(`Pipe ${pipe} gap y`)]).filter(([x]) => x > 56).sort(([a], [b]) => a - b)[0][1];
    flappy.wait(2);
    flappy.tap(Button.confirm, 1);
    for (let tick = 0; tick < 3000 && flappy.variable('Score') < 30; tick++) flappy.tick(tick % 2 && height() / 16 > nextGap() + 14 ? Button.confirm : 0);
    expect([flappy.variable('Phase'), flappy.variable('Score')]).toEqual([FLYING, 30]);

    for (let tick = 0; tick < 200 && flappy.variable('Phase') === FLYING; tick++) flappy.tick(tick % 2 ? Button.confirm : 0);
    expect(height() / 16).toBeLessThan(100);
    flappy.wait(200);
    flappy.draw();
    expect([flappy.variable('Phase'), flappy.variable('Best')]).toEqual([OVER, 30]);
    expect(flappy.complaints).toEqual([]);
  });
});

test('the operator starts the heavy parallel event', () => {
  const sample = open('heavy-parallel');
  sample.wait(5);
  sample.tap();
  sample.tap();
  expect(sample.variable('Pass')).toBe(0);
  sample.tap(Button.confirm, 3);
  sample.draw();
  expect(sample.variable('Pass')).toBe(sample.variable('Passes a tick'));
  expect(sample.complaints).toEqual([]);
});
