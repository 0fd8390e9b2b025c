import { expect, test } from 'vitest';
import { debugTargetOf } from '../../../engines/rm2k/playback/debugger/target';
import { Inspector } from '../../../engines/rm2k/playback/profiler/inspector';
import { sample } from '../../support/player';
import { openSession } from '../../support/session';
import { tempFolder } from '../../support/temp-folder';

const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

async function open() {
  const play = await openSession(sample('heavy-parallel'), tempFolder());
  await play.ticks(120);
  const inspector = new Inspector(play.game, { now: () => 0 });
  return { debug: debugTargetOf(inspector.debugger), step: () => inspector.step(0) };
}

test('a breakpoint sent as JSON stops the game there, and all that comes back is JSON', async () => {
  const { debug, step } = await open();
  const changes: boolean[] = [];
  debug.onChange(({ stopped }) => changes.push(stopped));
  const place = throughJson((await debug.scripts()).find(({ name }) => name === 'Heavy work')!);
  await debug.send({ type: 'write', kind: 'switch', id: 1, value: 1 });
  await debug.send({ type: 'toggleLineBreakpoint', place, line: 4 });
  const running = await debug.status();
  expect(step()).toEqual({ kind: 'halted' });

  const status = await debug.status();
  expect([running.stop, changes]).toEqual([null, [false, false, true]]);
  expect(status.stacks.find(({ threadId }) => threadId === status.stop?.threadId)?.calls).toEqual([{ place, line: 4 }]);
  const replies = [status, await debug.listing(place), await debug.searchMemory('switch', '', 9), await debug.maps()];
  expect(throughJson(replies)).toStrictEqual(replies);

  await debug.send({ type: 'abort', threadId: status.stop!.threadId!, erase: true });
  expect((await debug.status()).stacks.map(({ calls }) => calls[0].place.name)).not.toContain('Heavy work');
});

test('a command that is refused says why', async () => {
  const { debug } = await open();
  expect(await debug.send({ type: 'teleport', mapId: 99, x: 0, y: 0 })).toEqual({ kind: 'noMap', id: 99 });
  expect(await debug.send({ type: 'teleport', mapId: 1, x: 0, y: 0 })).toBeNull();
});
