import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sceneName } from '../../../engines/rm2k';
import { debugTargetOf } from '../../../engines/rm2k/playback/debugger/target';
import { Inspector } from '../../../engines/rm2k/playback/profiler/inspector';
import { addEvents } from '../../support/command';
import { sample } from '../../support/player';
import { confirming, openSession } from '../../support/session';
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

test.each([2, 3])(
  "a breakpoint on line %i, a message's second line or its number entry, stops before the message",
  async (line) => {
    const folder = tempFolder();
    cpSync(sample('heavy-parallel'), folder, { recursive: true });
    const eventCommands = [
      { do: 'showMessage', text: ['How', 'many?'] },
      { do: 'inputNumber', digits: 1, variable: 9 },
    ];
    addEvents(folder, [{ name: 'Asker', pages: [{ trigger: 'parallel', eventCommands }] }]);
    const { game, session } = await openSession(folder, tempFolder());
    await session.loadMaps([1]);
    const inspector = new Inspector(game, { now: () => 0 });
    const debug = debugTargetOf(inspector.debugger);
    const { id } = game.content.maps.get(1)!.events.at(-1)!;
    const place = { kind: 'map', mapId: 1, mapName: 'Test track', id, name: 'Asker', page: 1 } as const;
    await debug.send({ type: 'toggleLineBreakpoint', place, line });
    for (let tick = 0; tick < 200; tick++) {
      const stall = inspector.step(0);
      if (stall?.kind === 'timeline') game.content.timelines.set(stall.name, null);
    }
    expect((await debug.status()).stop?.cause).toEqual({ kind: 'breakpoint', at: { place, line } });
    expect(game.out.filter((cue) => cue.kind === 'message' && cue.text.startsWith('How'))).toEqual([]);
  },
);

test('in test play, a battle test ends at the title', async () => {
  const play = await openSession(sample('village'), tempFolder());
  await play.ticks(60);
  play.game.state.options.testPlay = true;
  const debug = debugTargetOf(new Inspector(play.game, { now: () => 0 }).debugger);
  expect(await debug.send({ type: 'battleTest', troopId: 99 })).toEqual({ kind: 'noTroop', id: 99 });
  expect(await debug.send({ type: 'battleTest', troopId: 1 })).toBeNull();
  const scenes = new Set([sceneName(play.game)]);
  for (let rounds = 0; rounds < 2000 && !scenes.has('title'); rounds++) {
    await play.ticks(10, confirming);
    scenes.add(sceneName(play.game));
  }
  expect([...scenes]).toEqual(['map', 'battle', 'title']);
});
