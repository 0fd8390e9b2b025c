import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { StateReport } from '../../../playback/protocol/guest-states';
import { readSaveState } from '../../../playback/timeline/save-state';
import { SaveCode } from '../../../renderer/runtimes/mvmz/page/states/save-code';
import type { World } from '../../../renderer/runtimes/mvmz/page/states/world';
import { readState, refuseOtherGame } from '../../../renderer/runtimes/mvmz/stored-state';

const stored = readSaveState(
  'a',
  readFileSync(new URL('../../fixtures/guest/state-v1/meadow.komastate', import.meta.url)),
);

test('an MV or MZ state of version 1 opens whole', () => {
  const { contents, slot } = readState('a', stored.state);
  expect([stored.kind, stored.playTicks, stored.behindTicks, slot]).toEqual(['mvmz', 600, 180, 2]);
  expect(JSON.parse(contents)).toMatchObject({ player: { x: 6, y: 0 }, variables: [null, 42] });
});

test('a state that is newer, damaged or of another game is refused by name', () => {
  expect(() => readState('a', { ...stored.state, version: 2 })).toThrow('a: this save state needs a newer Koma');
  expect(() => readState('a', { version: 1, contents: 5 })).toThrow('a: this save state is damaged');
  expect(() => refuseOtherGame('a', stored.game, { id: 'x', title: 'Cave' })).toThrow('another game, "Meadow MV"');
  expect(() => refuseOtherGame('a', stored.game, { id: 'meadow-0', title: 'Meadow 1.1' })).not.toThrow();
});

test('a picture from the page must be of the size that it claims', () => {
  const accepts = (bytes: number): boolean =>
    StateReport.safeParse({
      type: 'states',
      status: { run: 1, inputs: 0, ticks: 0, atTitle: false, behindTicks: 0 },
      moment: {
        save: { contents: '{}' },
        playTicks: 0,
        run: 1,
        ticks: 0,
        picture: { width: 2, height: 2, rgba: new Uint8Array(bytes) },
      },
    }).success;
  expect([accepts(16), accepts(15)]).toEqual([true, false]);
});

test('an encoder that fails half way leaves the running game untouched', () => {
  const party = { members: [1] };
  const stringify = (contents: { party: object }): never => {
    Object.assign(contents.party, { members: { '@a': [1] } });
    throw new Error('Object too deep');
  };
  const world = { DataManager: { makeSaveContents: () => ({ party }) }, JsonEx: { stringify } };
  expect(() => new SaveCode(world as unknown as World).take()).toThrow('Object too deep');
  expect(party).toEqual({ members: [1] });
});

test('a loaded event waits for the character on the map, and not for a copy of it', () => {
  const event = { _eventId: 1 };
  const map = { _events: [null, event], _interpreter: { _childInterpreter: { _character: { ...event } } } };
  const world = {
    DataManager: { createGameObjects() {}, extractSaveContents: (contents: object) => Object.assign(world, contents) },
  };
  new SaveCode(world as unknown as World).load({ $gameMap: map }, undefined);
  expect(map._interpreter._childInterpreter._character).toBe(event);
});
