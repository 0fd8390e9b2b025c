// The fixture holds battle scenes as the first release stored them, by tick, and how that release ended each battle.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { snapshot } from '../../../../engines/rm2k';
import { upgradeState } from '../../../../engines/rm2k/playback/timeline/upgrade';
import { upgradeStage } from '../../../../engines/rm2k/playback/timeline/upgrade-scenes';
import { Arena } from './arena';
import { KEPT_BATTLES } from './kept-battles';

const kept: Record<string, { outcome: string; ticks: number; scenes: Record<number, object> }> = JSON.parse(
  readFileSync(join(import.meta.dirname, '../../../fixtures/battle-scenes-v1.json'), 'utf8'),
);

test.each(Object.keys(KEPT_BATTLES))('version 1 scenes of %s become the present ones, and play on alike', (name) => {
  const { outcome, ticks, scenes } = kept[name];
  const arena = new Arena(KEPT_BATTLES[name]).fight();
  const { battle, game } = arena;
  let tick = 0;
  for (; !battle.outcome; tick++) {
    if (tick in scenes) {
      const present = snapshot(game);
      const stage = { ...present.stage, scenes: [...present.stage.scenes.slice(0, -1), scenes[tick]] };
      const upgraded = upgradeState(game.content, name, { ...present, stage });
      expect(upgraded.stage).toEqual(game.state.stage);
      expect(upgradeState(game.content, name, { ...snapshot(game) })).toEqual(game.state);
      game.state.stage.scenes = upgraded.stage.scenes;
    }
    arena.ticks(1, ...(tick % 2 ? (['confirm'] as const) : []));
  }
  expect([battle.outcome, tick]).toEqual([outcome, ticks]);
});

test('a battle that is about to start is upgraded too', () => {
  const stage = { scenes: [], change: { add: [{ kind: 'battle', fight: null }] } };
  upgradeStage(stage);
  expect(stage.change.add).toEqual([{ kind: 'battle', flow: null }]);
});

test('the states in a hit that is yet to land are upgraded', () => {
  const hit = { effects: [{ kind: 'state', stateId: 2, turn: 'cure' }] };
  upgradeStage({ scenes: [{ kind: 'battle', fight: { beats: [{ kind: 'effect', hit, index: 0 }] } }] });
  expect(hit.effects).toEqual([{ kind: 'state', stateId: 2, change: 'cure' }]);
});
