import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { Button, sceneName } from '../../../../engines/rm2k';
import { pushScene, restartGame } from '../../../../engines/rm2k/state/stage';
import { readSaveState } from '../../../../playback/timeline/save-state';
import { earlierOf } from '../../../../playback/timeline/state-files';
import { sample } from '../../../support/player';
import { confirming, openSession } from '../../../support/session';
import { tempFolder } from '../../../support/temp-folder';

type Play = Awaited<ReturnType<typeof openSession>>;

let userDir: string;
beforeEach(() => void (userDir = tempFolder()));

async function open(how?: { resume: boolean }): Promise<Play> {
  const play = await openSession(sample('village'), userDir, { kind: 'title' });
  await play.begin(how);
  return play;
}

/** Plays on, and marks the place with an amount of gold. */
async function earn(play: Play, gold: number, ticks = 5): Promise<Play> {
  while (sceneName(play.game) !== 'map') await play.ticks(10, confirming);
  play.game.state.party.gold = gold;
  play.session.noteEdit();
  await play.ticks(ticks, () => Button.shift);
  return play;
}

const goldOf = (play: Play) => play.game.state.party.gold;

/** Every listed state, as its slot or reason and its gold. */
async function listed(play: Play): Promise<string[]> {
  return (await play.states.list())
    .map(({ slot }) => {
      const { state } = readSaveState(slot, readFileSync(join(play.saveDir, `states/${slot}.komastate`)));
      return `${earlierOf(slot)?.reason ?? slot} ${(state.party as { gold: number }).gold}`;
    })
    .sort();
}

describe('a place stays listed', () => {
  test('after starting from the title', async () => {
    await (await earn(await open(), 1)).player.close();
    const fresh = await open({ resume: false });
    await fresh.ticks(100, (tick) => (tick === 90 ? Button.shift : 0));
    expect(await listed(fresh)).toEqual(['resume 1']);
    expect(await listed(await earn(fresh, 2))).toEqual(['resume 2', 'title 1']);
  });

  test('to its last tick after a return to the title, which needs no tick itself', async () => {
    const play = await earn(await open(), 1);
    await play.player.keep();
    await earn(play, 2);
    play.player.toTitle();
    expect(await listed(play)).toEqual(['title 2']);
    await play.states.load((await play.states.list())[0].slot);
    await play.ticks(100);
    expect([sceneName(play.game), goldOf(play)]).toEqual(['map', 2]);
  });

  test('after a game over, and after a new game that the game itself starts', async () => {
    const play = await earn(await open(), 1);
    await play.player.keep();
    restartGame(play.game, { kind: 'newGame' });
    await play.ticks(150);
    expect(await listed(await earn(play, 2))).toEqual(['resume 2', 'title 1']);
    pushScene(play.game, { kind: 'gameOver' });
    await play.ticks(150);
    expect(await listed(play)).toEqual(['title 1', 'title 2']);
  });

  test('after a load and a rewind, and a state after it is overwritten or deleted', async () => {
    const play = await earn(await open(), 1);
    await play.states.save('1');
    await (await earn(play, 2)).states.save('1');
    await (await earn(play, 3)).states.load('1');
    await play.states.load('1');
    await play.states.remove('1');
    await (await earn(play, 4, 20)).rewind(1);
    expect(await listed(play)).toEqual(['deleted 2', 'load 3', 'resume 4', 'rewind 4', 'slot 1']);
  });

  test.each(['keep', 'closeTab'])(
    'among those left for the title, which loading and %s add nothing to',
    async (end) => {
      const play = await earn(await open(), 1);
      play.player.toTitle();
      await (await earn(play, 2)).states.save('1');
      await play.states.load('1');
      await play.player.keep();
      await play.states.load('1');
      await (end === 'keep' ? play.player.close() : play.closeTab());
      expect(await listed(await open())).toEqual(['1 2', 'load 2', 'resume 2', 'title 1']);
    },
  );

  test('when it was played longest, however many are left after it', async () => {
    const play = await earn(await open(), 100, 400);
    for (let gold = 1; gold <= 8; gold++) {
      play.player.toTitle();
      await earn(play, gold);
    }
    expect(await listed(play)).toEqual(['resume 8', ...[100, 3, 4, 5, 6, 7].map((gold) => `title ${gold}`)]);
  });
});

describe('two windows', () => {
  test('an idle one never overwrites the newer place, however it ends', async () => {
    await (await earn(await open(), 1)).player.close();
    const [idle, busy] = [await open(), await open()];
    await (await earn(busy, 2)).player.keep();
    await idle.ticks(50);
    await idle.player.keep();
    await idle.closeTab();
    await idle.player.close();
    expect(await listed(await open())).toEqual(['resume 2']);
  });

  test.each(['close', 'closeTab'])('nor one that a closed tab has left, when it ends by %s', async (end) => {
    await (await earn(await open(), 1)).player.close();
    const [idle, busy] = [await open(), await open()];
    await (await earn(busy, 2)).closeTab();
    await idle.ticks(50);
    await (end === 'close' ? idle.player.close() : idle.closeTab());
    expect(await listed(await open())).toEqual(['resume 2']);
  });

  test('one that is played takes over, and the other’s place stays listed', async () => {
    await (await earn(await open(), 1)).player.close();
    const [first, second] = [await open(), await open()];
    await (await earn(first, 2)).player.keep();
    await (await earn(second, 3)).player.keep();
    await first.ticks(50);
    expect(await listed(first)).toEqual(['resume 3', 'window 2']);
  });
});

test('a closed tab resumes at its last tick', async () => {
  const play = await earn(await open(), 1);
  await play.player.keep();
  await (await earn(play, 2)).closeTab();
  const next = await open();
  expect(next.state()).toEqual(play.state());
  expect(await listed(next)).toEqual(['resume 2']);
});

test('a recording outlives a kill, and its world never becomes the place, not even by rewinding', async () => {
  const killed = await earn(await open(), 1);
  await killed.player.toggleRecording();
  await (await earn(killed, 2, 30)).player.keep();
  const [name] = readdirSync(join(killed.saveDir, 'replays'));

  const play = await earn(await open(), 3, 40);
  const own = play.state();
  await play.player.playReplay(name, readFileSync(join(play.saveDir, 'replays', name)));
  await play.frames(60);
  expect([play.session.timeline.replay, goldOf(play), play.notices.at(-1)!.kind]).toEqual([
    'ended',
    2,
    'replay-finished',
  ]);
  await expect(play.states.save('1')).rejects.toThrow('Stop the replay first.');
  expect(await listed(play)).toEqual(['resume 3']);
  play.player.stopReplay();
  expect(play.state()).toEqual(own);
  await play.rewind(5);
  expect([play.session.timeline.tick, goldOf(play)]).toEqual([30, 3]);
});

test('the backlog drops what is rewound, divides games, and is resumed', async () => {
  const play = await earn(await open(), 1);
  const say = (text: string) => play.backlog.add(text, play.session.timeline.progress);
  say('kept');
  await play.ticks(20);
  say('undone');
  await play.rewind(3);
  play.player.toTitle();
  await earn(play, 2);
  say('anew');
  await play.player.close();
  expect((await open()).backlog.toStored()).toEqual([{ text: 'kept' }, { text: 'anew', startsGame: true }]);
});

test('the first release’s earlier place is listed, and is not overwritten by the next one', async () => {
  const { saveDir } = await open();
  mkdirSync(join(saveDir, 'states'), { recursive: true });
  const released = readFileSync(join(import.meta.dirname, '../../../fixtures/timeline-v1/map.komastate'));
  writeFileSync(join(saveDir, 'states/earlier.komastate'), released);
  writeFileSync(join(saveDir, 'states/resume.komastate'), 'damaged');
  const states = await (await open()).states.list();
  expect(states.map(({ slot, damage }) => [earlierOf(slot)?.reason, !!damage]).sort()).toEqual([
    ['refused', false],
    ['refused', true],
  ]);
});
