import { expect, test } from 'vitest';
import { Button } from '../../../../engines/rm2k/state/input';
import { block, cmd, script } from '../../../../formats/commands';
import * as lcf from '../../../../formats/lcf';
import { openRm2kProject } from '../../../../main/kinds/rm2k/open';
import { GameLoop } from '../../../../main/serve/game-loop';
import { Run } from '../../../../main/serve/run';
import { stepUntilHalted } from '../../../../engines/rm2k/playback/plays';
import { createGame } from '../../../../engines/rm2k';
import { projectWith } from '../../../support/engine';
import { writeRunawayGame } from '../../../support/runaway-game';
import { add, mark, wait } from '../../../support/scripts';
import { tempFolder } from '../../../support/temp-folder';

test('a player gets a picture in every round while another’s game runs away', async () => {
  const game = (await openRm2kProject(writeRunawayGame(tempFolder())).headless()).serve({ warn: () => {} });
  const [player, runaway] = [new Run('player', game), new Run('runaway', game)];
  for (let round = 0; round < 150; round++) {
    for (const run of [player, runaway]) {
      run.buttons.hold(round === 60 ? Button.confirm : 0);
      run.play(2, () => false);
    }
  }
  runaway.buttons.hold(Button.cancel);
  let [now, rounds, pictures] = [0, 0, 0];
  player.outbox.takePicture();
  const log: string[] = [];
  // Time passes with the work done, by which the clock is read.
  const clock = { now: () => (now += 0.1), sleep: async (ms: number) => void (ms > 0 && ((now += ms), rounds++)) };
  const reason = await new Promise((resolve) => {
    const loop: GameLoop<Run> = new GameLoop({
      rate: 30,
      stuckMs: 10_000,
      clock,
      log: (line) => log.push(line),
      ended: (_, why) => resolve(why),
    });
    player.outbox.onFrame = () => {
      if (player.outbox.takePicture()) pictures++;
      if (rounds < 30) return;
      for (const run of [player, runaway]) loop.remove(run);
      resolve('still playing');
    };
    for (const run of [player, runaway]) loop.add(run);
  });
  expect([reason, pictures, log]).toEqual([
    'still playing',
    31,
    ['runaway takes more than its share of the time, and is slowed down.'],
  ]);
});

test.each(['rpg-rt', 'priority'] as const)(
  'under %s, a game that is halted again and again ends up the same',
  (scheduler) => {
    const stateAfter = (isOutOfTime?: () => boolean) => {
      const loaded = projectWith({
        commonEvents: [
          { trigger: 'parallel', run: [mark(1), wait(0)] },
          { trigger: 'parallel', run: block.loop(add(5)) },
        ],
        events: [{ at: [1, 1], trigger: 'parallel', run: [add(6), wait(1)] }],
      });
      const game = createGame(loaded.content, { seed: 1, scheduler, start: { kind: 'newGame' } });
      game.wiring.isOutOfTime = isOutOfTime;
      let halts = 0;
      for (let tick = 0; tick < 50; tick++) while (!stepUntilHalted(game, loaded, 0)) halts++;
      // Where a halt stood is left behind in the cursor and the threads' counts of steps.
      const { variables, updates, map, dice } = game.state;
      return { state: { variables, updates, map, dice }, halts };
    };
    let asked = 0;
    const halted = stateAfter(() => ++asked % 3 === 0);
    expect(halted.halts).toBeGreaterThan(1000);
    expect(halted.state).toEqual(stateAfter().state);
  },
);

test.each([
  ['a troop page in turns', 'later2000', undefined],
  ['a troop page with gauges', 'later2003', undefined],
  ['an opening event', 'english2003', lcf.CommonEventTrigger.values.battleStart],
  ['a parallel event', 'english2003', lcf.CommonEventTrigger.values.battleParallel],
] as const)('in a battle, %s is halted within its tick and ends up the same', (_name, edition, trigger) => {
  const play = (isOutOfTime?: () => boolean) => {
    const loaded = projectWith({
      edition,
      patches: trigger ? { maniac: 1 } : {},
      commonEvents: [{ run: block.loop(add(5)) }],
      events: [{ trigger: 'autorun', run: [cmd.startBattle({ troop: 1 })] }],
      change({ commonevents, troops }) {
        const page = lcf.create(lcf.TroopPage, { id: 1, eventCommands: script(block.loop(add(5))) });
        page.condition = { ...page.condition, flags: { ...page.condition.flags, turn: true } };
        if (trigger) commonevents[0].trigger = trigger;
        else troops[0].pages = [page];
      },
    });
    const game = createGame(loaded.content, { seed: 1, start: { kind: 'newGame' } });
    game.wiring.isOutOfTime = isOutOfTime;
    let mostAtOnce = 0;
    for (let tick = 0; tick < 300 && game.state.variables[5] < 20_000;) {
      const before = game.state.variables[5];
      if (stepUntilHalted(game, loaded, 0)) tick++;
      mostAtOnce = Math.max(mostAtOnce, game.state.variables[5] - before);
    }
    while (game.state.stage.midStep) stepUntilHalted(game, loaded, 0);
    const { variables, updates, battle, dice } = game.state;
    return { state: { variables, updates, battle, dice }, mostAtOnce };
  };
  let asked = 0;
  const [halted, whole] = [play(() => ++asked % 4 > 1), play()];
  expect(whole.mostAtOnce).toBeGreaterThan(3000);
  expect(halted.mostAtOnce).toBeLessThan(100);
  expect(halted.state).toEqual(whole.state);
});
