import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Backlog } from '../../../../playback/timeline/backlog';
import { GameStates } from '../../../../playback/timeline/game-states';
import { writeSaveState } from '../../../../playback/timeline/save-state';
import type { Snapshotter } from '../../../../playback/timeline/snapshotter';
import { sample } from '../../../support/player';
import { openSession } from '../../../support/session';
import { tempFolder } from '../../../support/temp-folder';

const kept = (path: string) => readFileSync(join(import.meta.dirname, '../../../fixtures', path));

/** A kind of game that is one number and supplies only capture and restore, stored by a real host. */
async function openCounter(userDir = tempFolder()) {
  const { backend, gameId, saveDir, states: rm2kStates } = await openSession(sample('village'), userDir);
  const game = { count: 0 };
  const snapshotter: Snapshotter = {
    capture: async () => ({ state: { ...game }, playTicks: 60, screen: Uint8Array.of(7) }),
    restore: async (state) => void Object.assign(game, state),
  };
  const notice = () => undefined;
  const backlog = new Backlog(notice);
  const { slots, place } = new GameStates({ states: snapshotter }, backlog, {
    backend,
    gameId,
    notice,
    kind: 'counter',
    encode: async (saveState, screen) => writeSaveState({ ...saveState, thumbnail: screen as Uint8Array }),
  });
  return { game, states: slots, rm2kStates, place, backlog, saveDir };
}

test('capture and restore are enough for slots and their list', async () => {
  const { game, states } = await openCounter();
  game.count = 3;
  await states.save('1');
  game.count = 9;
  await states.load('1');
  expect(game.count).toBe(3);
  expect(await states.list()).toMatchObject([
    { slot: '1', playTicks: 60, thumbnail: Uint8Array.of(7) },
    { slot: expect.stringMatching(/^earlier\.load/) },
  ]);
});

test('capture and restore are enough to resume, from the last place kept before the keeper stopped', async () => {
  const userDir = tempFolder();
  const first = await openCounter(userDir);
  const keeper = Object.assign(first.place, { enabled: true });
  first.game.count = 5;
  await keeper.keep();
  keeper.stop();
  first.game.count = 6;
  await keeper.keep();

  const second = await openCounter(userDir);
  await second.place.resume();
  expect(second.game.count).toBe(5);
});

test('a state opens only in its own kind of game, and one that names no kind is of 2000/2003', async () => {
  const { game, states, rm2kStates } = await openCounter();
  const [counter, released] = [kept('timeline-kinds/counter.komastate'), kept('timeline-v1/map.komastate')];
  await expect(states.loadFile('a', released)).rejects.toThrow('a is a save state of another kind of game.');
  await expect(rm2kStates.loadFile('b', counter)).rejects.toThrow('b is a save state of another kind of game.');
  await states.loadFile('b', counter);
  expect(game.count).toBe(42);
});

test('a kept folder of places opens: the closed tab’s place resumes with its backlog, and the others are listed', async () => {
  const { game, states, place, backlog, saveDir } = await openCounter();
  cpSync(join(import.meta.dirname, '../../../fixtures/timeline-places'), join(saveDir, 'states'), { recursive: true });
  await place.takeInClosed();
  await place.resume();
  expect([game.count, backlog.toStored()]).toEqual([3, [{ text: 'one' }, { text: 'two', startsGame: true }]]);
  await states.load('earlier.title.1000.60');
  expect(game.count).toBe(1);
});
