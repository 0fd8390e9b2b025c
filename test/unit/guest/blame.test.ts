import { describe, expect, test } from 'vitest';
import { blameFor } from '../../../renderer/runtimes/mvmz/page/profile/blame';
import { EngineSource } from '../../../renderer/runtimes/mvmz/page/profile/engine-source';
import { FunctionNames, sumSamples } from '../../../renderer/runtimes/mvmz/page/profile/plugin-sampler';

const CORE = `
SceneManager.updateScene = function() { this._scene.update(); };
Scene_Map.prototype.update = function() { $gameMap.update(); };
Game_Map.prototype.update=function(){this.refreshIfNeeded(),this.updateEvents()};
Game_Map.prototype.refreshIfNeeded = function() {};
Window_Base.prototype.update = function() {};
Window_Base.prototype.drawText = function() { this.contents.drawText(); };
Bitmap.prototype.drawText = function() {};
JsonEx.makeDeepCopy = function() {};`;
const engine = new EngineSource([CORE], { Bitmap: { prototype: { drawText: () => 'a plugin’s' } } });

/** Outermost first. `Hud:name` is in that plugin, `:name` is the browser's, and the rest are the engine's. */
function blamed(...stack: string[]) {
  const calls = ['SceneManager.updateScene', ...stack].map((call) => call.split(':').reverse());
  const trace = {
    resources: calls.map(([, file]) => `koma-game://g/js/${file ? `plugins/${file}` : 'rpg_core'}.js`),
    frames: calls.map(([name, file], index) => ({ name, line: 7, resourceId: file === '' ? undefined : index })),
    stacks: calls.map((_, index) => ({ frameId: index, parentId: index > 0 ? index - 1 : undefined })),
    samples: [],
  };
  return blameFor(trace, calls.length - 1, engine)!;
}

describe('a sample is charged to', () => {
  test.each([
    ['a plugin, for its own code and the browser’s', 'Light', ['Light:Scene_Map.update', ':fillRect']],
    ['a plugin, for the engine code that it calls', 'Hud', ['Hud:Scene_Map.update', 'JsonEx.makeDeepCopy']],
    ['a plugin, for the objects of its own class', 'Hud', ['Hud:Window_Hud.update', 'Window_Base.update']],
    ['a plugin, for work that the original did not do', 'Hud', ['Hud:Scene_Map.update', 'Game_Map.refreshIfNeeded']],
    ['an obfuscated plugin, for the engine code that it calls', 'Hud', ['Hud:<computed>', 'JsonEx.makeDeepCopy']],
    ['the caller, through a wrapper', 'Hud', ['Hud:refresh', 'Core:Bitmap.drawText', 'Bitmap.drawText']],
    ['the caller, through an obfuscated wrapper', 'Hud', ['Hud:refresh', 'Core:<computed>', 'Bitmap.drawText']],
    ['the caller, inside a wrapper', 'Hud', ['Core:Scene_Map.update', 'Hud:Scene_Map.update', 'Bitmap.drawText']],
    [
      'the caller of a rewritten method',
      'Hud',
      ['Hud:refresh', 'Window_Base.drawText', 'Core:<computed>', ':fillText'],
    ],
    ['the caller of an obfuscated method', 'Hud', ['Hud:Window_Hud.refresh', 'Core:', 'Core:_0x50']],
    ['an obfuscated method, under a wrapper', 'Core', ['Hud:Window_Base.drawText', 'Core:']],
    ['a library, for its own functions', 'Paths', ['Hud:refresh', 'Paths:Finder.search']],
    ['a plugin, under another’s loop', 'Hud', ['Loop:Turbo.run', 'SceneManager.updateScene', 'Hud:Scene_Map.update']],
    ['the engine, under wrappers', '', ['A:Scene_Map.update', 'B:Scene_Map.update', 'Scene_Map.update']],
    ['the engine, under anonymous wrappers', '', ['A:', 'B:', 'Scene_Map.update']],
    ['the engine, under a replacement', '', ['Core:Game_Map.update', 'Game_Map.refreshIfNeeded']],
    ['the engine, under a replacement’s helper', '', ['Core:Game_Map.update', 'Core:step', 'Game_Map.updateEvents']],
  ])('%s', (_name, plugin, stack) => expect(blamed(...stack).plugin).toBe(plugin));

  test('the function that made the call, and what it called', () => {
    expect(blamed('Hud:Scene_Map.update', 'Hud:Window_Hud.refresh', 'Window_Base.drawText', 'Bitmap.drawText')).toEqual(
      {
        plugin: 'Hud',
        name: 'Window_Hud.refresh',
        source: 'Hud.js:7',
        callee: 'Window_Base.drawText',
      },
    );
  });
});

test('a function is named by what it is assigned to, in minified scripts too', async () => {
  const script = '// Core\r\nA.prototype.b=function(){},C.d = (x) => x,E[f(1)]=function(){};function g(){}';
  const frames = [23, 34, 59, 74].map((column, index) => ({
    name: index === 3 ? 'g' : '',
    resourceId: 0,
    line: 2,
    column,
  }));
  await new FunctionNames(async () => script).fillIn({ resources: ['core.js'], frames, stacks: [], samples: [] });
  expect(frames.map(({ name }) => name)).toEqual(['A.b', 'C.d', '', 'g']);
});

describe('an empty sample', () => {
  const blame = blamed('Sparks:spawn');
  const summed = (updateMs: number, ...empties: boolean[]) =>
    sumSamples(
      empties.map((isEmpty, index) => ({ at: 10 * index, ms: 10, isEmpty, blame })),
      [{ at: 0, updateMs, drawMs: 1, ticks: 1 }],
    );

  test('is garbage collection inside a frame, and idle time after it', () => {
    expect(summed(24, false, true, false, true, false)).toEqual({
      functions: [{ ...blame, ms: 40, collectMs: 10, outsideMs: 10 }],
      collectMs: 10,
      scriptMs: 10,
    });
  });

  test('is not charged to a plugin that was seen only once', () => {
    const { functions } = summed(24, false, true, true);
    expect(functions.map(({ plugin, ms }) => [plugin, ms])).toEqual([
      ['', 20],
      ['Sparks', 10],
    ]);
  });
});
