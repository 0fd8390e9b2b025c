import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Button, type Game, type SchedulerName } from '../../../engines/rm2k';
import { saveGame, toSave } from '../../../engines/rm2k/saves';
import { getVariable } from '../../../engines/rm2k/state/memory';
import { readSave } from '../../../formats/lcf';
import type { LoadedContent } from '../../../engines/rm2k/playback/content';
import { decodeSlots, encodeSave } from '../../../engines/rm2k/playback/saves';
import {
  DESCRIPTION,
  KEY_VARIABLE,
  loadScenario,
  runFor,
  scenarioFiles,
  startScenario,
} from '../../support/save-scenario';

const CONFIRM_CODE = 5;

function fileSavedAt(ticks: number, scheduler?: SchedulerName): Uint8Array {
  const loaded = loadScenario();
  return encodeSave(toSave(runFor(startScenario(loaded, { scheduler }), loaded, ticks)), DESCRIPTION);
}

function resume(loaded: LoadedContent, bytes: Uint8Array, scheduler?: SchedulerName): Game {
  const saves = decodeSlots([{ slot: 1, file: 'Save01.lsd', bytes }], DESCRIPTION);
  return startScenario(loaded, { start: { kind: 'save', slot: 1 }, saves, scheduler });
}

const variables = (game: Game, ...ids: number[]) => ids.map((id) => getVariable(game, id));

describe.each(['rpg-rt', 'priority'] as const)('under %s', (scheduler) => {
  test('a save made inside a called event that waits for a key goes on from there', () => {
    const loaded = loadScenario();
    const game = runFor(resume(loaded, fileSavedAt(10, scheduler), scheduler), loaded, 5);
    expect(variables(game, 1, KEY_VARIABLE)).toEqual([1, 0]);

    runFor(game, loaded, 3, Button.confirm);
    // The rest of the common event and of the branch ran once, and the else branch not at all.
    expect(variables(game, 1, KEY_VARIABLE)).toEqual([111, CONFIRM_CODE]);
  });

  test('parallel events finish the wait that they were in', () => {
    const loaded = loadScenario();
    const game = resume(loaded, fileSavedAt(10, scheduler), scheduler);
    expect(variables(game, 2, 3)).toEqual([1, 1]);
    expect(variables(runFor(game, loaded, 13), 2, 3)).toEqual([101, 101]);
  });
});

test('after the map has been edited, its events and all scripts start afresh', () => {
  const loaded = loadScenario(scenarioFiles({ mapSaves: 2 }));
  const game = runFor(resume(loaded, fileSavedAt(10)), loaded, 13);
  expect(variables(game, 1, 2, 3)).toEqual([2, 2, 2]);
});

test('after the database has been edited, only common events start afresh', () => {
  const loaded = loadScenario(scenarioFiles({ databaseSaves: 2 }));
  const game = runFor(resume(loaded, fileSavedAt(10)), loaded, 13);
  expect(variables(game, 1, 2, 3)).toEqual([1, 101, 2]);
});

test('the file has what other players look for', () => {
  const loaded = loadScenario();
  const game = runFor(startScenario(loaded), loaded, 10);
  game.out.length = 0;
  saveGame(game, 4);
  const [cue] = game.out;
  if (cue.kind !== 'save') throw new Error('Saving gave no cue.');
  const save = readSave(encodeSave(cue.save, DESCRIPTION, new Date(2000, 0, 1, 12)), { codePage: 1252 });

  expect(game.saves.get(4)).toBe(cue.save);
  expect(save).toMatchObject({
    title: { timestamp: 36526.5, heroName: 'Zoë', heroLevel: 1, heroHp: 30, face1Name: 'Faces' },
    system: { scene: 5, saveSlot: 4, saveCount: 1, battleMusic: { name: '' }, transitionOut: -1 },
    partyLocation: { mapId: 1, positionX: 2, mapSaveCount: 1, databaseSaveCount: 1 },
    airshipLocation: { vehicle: 3 },
    actors: [{ id: 1, name: '\x01', faceName: '' }],
    targets: [{ id: 0 }],
    mapInfo: { encounterSteps: -1, chipsetId: 0 },
    foregroundEventExecstate: {
      keyinputWait: true,
      keyinputDecision: 1,
      stack: [
        { id: 1, eventId: 1 },
        { id: 2, currentCommand: 2 },
      ],
    },
  });
  expect(save.pictures).toHaveLength(50);
});

test('a save from the first release still loads and goes on', () => {
  const loaded = loadScenario();
  const game = resume(loaded, readFileSync(join(import.meta.dirname, '../../fixtures/saves-v1/Save01.lsd')));
  runFor(runFor(game, loaded, 2), loaded, 3, Button.confirm);
  expect(variables(game, 1, KEY_VARIABLE)).toEqual([111, CONFIRM_CODE]);
});
