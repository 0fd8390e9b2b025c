// The files in test/fixtures/timeline-v1 were stored by the first release, and are never written again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Button, sceneName, type Start } from '../../../../engines/rm2k';
import { sample } from '../../../support/player';
import { confirming, openSession, wander } from '../../../support/session';
import { tempFolder } from '../../../support/temp-folder';

const kept = (name: string, version = 1) =>
  readFileSync(join(import.meta.dirname, `../../../fixtures/timeline-v${version}`, name));
const open = (start: Start) => openSession(sample('village'), tempFolder(), start);

/** How each state was reached, in 200 ticks. */
const WAYS: Record<string, [Start, (tick: number) => number]> = {
  map: [{ kind: 'newGame' }, wander],
  menu: [{ kind: 'newGame' }, (tick) => (tick === 170 ? Button.cancel : 0)],
  battle: [{ kind: 'battleTest', troopId: 1 }, confirming],
};

/** The path of every field, with all the members of a list under one name. */
function fieldsOf(value: unknown, path = ''): string[] {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [path];
  return Object.entries(value).flatMap(([key, part]) => fieldsOf(part, `${path}.${Array.isArray(value) ? '*' : key}`));
}

test.each(Object.keys(WAYS))('a version 1 state of the %s opens with every field, and plays on', async (scene) => {
  const [start, buttons] = WAYS[scene];
  const today = await open(start);
  await today.ticks(200, buttons);
  const play = await open({ kind: 'title' });
  await play.states.loadFile('kept', kept(`${scene}.komastate`));
  expect(sceneName(play.game)).toBe(scene);
  expect(fieldsOf(play.state())).toEqual(expect.arrayContaining([...new Set(fieldsOf(today.state()))]));
  await play.ticks(300, confirming);
  expect(play.seen.failure).toBeUndefined();
});

test('one battle stored as version 1 and as version 2 opens alike', async () => {
  const play = await open({ kind: 'title' });
  await play.states.loadFile('kept', kept('battle.komastate', 1));
  const older = structuredClone(play.state().stage);
  await play.states.loadFile('kept', kept('battle.komastate', 2));
  expect(play.state().stage).toEqual(older);
  expect(older.scenes.at(-1)).toMatchObject({ kind: 'battle', flow: { tasks: expect.any(Array) } });
});

test.each([1, 2])('a version %i replay plays to its end, and says whether it kept in step', async (version) => {
  const play = await open({ kind: 'title' });
  await play.player.playReplay('kept', kept('walk.komareplay', version));
  while (play.session.timeline.replay === 'playing' && !play.seen.failure) await play.frames(1);
  expect(play.session.timeline.tick).toBe(600);
  expect(play.notices.at(-1)!.kind).toMatch(/^replay-(finished|out-of-step)$/);
});
