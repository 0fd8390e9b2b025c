import { expect, test } from 'vitest';
import { plainText } from '../../../renderer/runtimes/mvmz/page/engine/backlog';
import type { Engine } from '../../../renderer/runtimes/mvmz/page/engine/engine';
import { EventPlaces } from '../../../renderer/runtimes/mvmz/page/engine/event-places';
import { describeFault, describeLine } from '../../../renderer/runtimes/mvmz/page/engine/fault-report';
import { buttonSources } from '../../../renderer/runtimes/mvmz/page/input/pads';

function errorThrough(...frames: string[]): Error {
  const stack = ['Error: no', ...frames.map((frame) => `    at ${frame.replace('(', '(koma-game://game/')}`)].join(
    '\n',
  );
  return Object.assign(new Error('no'), { stack });
}

test('a fault is put on the nearest plugin, but not on one that only wraps the interpreter', () => {
  const wrapper = ['Game_Interpreter.executeCommand (js/rpg_objects.js:9:1)', 'update (js/plugins/Wrapper.js:3:1)'];
  const inPlugin = errorThrough('blt (js/rpg_core.js:5:1)', 'draw (js/plugins/ui/My%20HUD.js:12:7)', ...wrapper);
  expect(describeFault(inPlugin, 'an event')).toMatchObject({
    plugin: 'ui/My HUD',
    source: 'js/plugins/ui/My HUD.js:12',
  });
  expect(describeFault(errorThrough('eval (js/rpg_objects.js:7:1)', ...wrapper), 'an event').plugin).toBeUndefined();
  expect(describeFault(['LoadError', 'data/Map%20.json']).summary).toBe('Failed to load data/Map .json');
});

test('a script that was running when the game was saved is still known by its event and page', () => {
  const list = [{ code: 230, parameters: [1] }];
  const event = (id: number) => ({ id, name: `Guard ${id}`, pages: [{ list: [] }, { list: structuredClone(list) }] });
  const engine = { $dataMap: { events: [null, event(1), event(2)] }, $gameMap: { mapId: () => 4 } } as Engine;
  const { place } = new EventPlaces(engine).of({ _eventId: 2, _index: 0 }, list);
  expect(describeLine(place, 1)).toBe('Map 4, Event 2 "Guard 2", page 2, line 1');
});

test('messages lose their codes and keep their words', () => {
  expect(plainText('<WordWrap>\x1bC[2]Halt\x1bC[0]\x1b.\x1b{!<br>a \\ b < c')).toBe('Halt!\na \\ b < c');
});

test('pad buttons follow the player’s mapping and the swap', () => {
  const sources = buttonSources({ pad: { confirm: [3] }, swapConfirmCancel: true });
  expect(Object.fromEntries(sources)).toEqual({ 0: [1], 1: [3], 3: [] });
});
