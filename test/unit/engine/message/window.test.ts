import { expect, test } from 'vitest';
import { wrapLine } from '../../../../engines/rm2k/message';
import { charWidth } from '../../../../engines/rm2k/state/char-width';
import { block, cmd } from '../../../../formats/commands';
import { start, type ProjectSpec, type Run } from '../../../support/engine';
import { add, runScript, set } from '../../../support/scripts';

const typed = (run: Run) => run.state.message.glyphs.map(({ char }) => char).join('');
const ticksToType = (text: string, spec?: ProjectSpec) =>
  runScript(block.say(text), spec).until(({ state }) => state.message.waitsFor === 'key');

test('a message waits for a key, and the script waits for the message', () => {
  const run = runScript([block.say('Hello', 'there'), add(1)]).read();
  expect([typed(run), run.variable(1)]).toEqual(['Hellothere', 0]);
  expect(run.press('confirm').variable(1)).toBe(1);
  expect(run.ticks(6).state.message.window.visible).toBe(false);
});

test('a line of a message that has no Show Message before it is passed over', () => {
  const run = runScript([cmd.messageLine({ text: 'Stray' }), add(1)]);
  expect([run.variable(1), run.state.message.window.visible]).toEqual([1, false]);
});

test('two half-width characters are typed a tick, or one full-width', () => {
  expect(ticksToType('a'.repeat(40)) - ticksToType('a'.repeat(20))).toBe(10);
  expect(ticksToType('あ'.repeat(20)) - ticksToType('あ'.repeat(10))).toBe(10);
});

test.each([
  ['\\.', 16],
  ['\\|', 61],
  ['\\s[5]', 13],
  ['\\>', -4],
])('%s before "abcdef" adds %d ticks', (code, ticks) => {
  expect(ticksToType(`${code}abcdef`) - ticksToType('abcdef')).toBe(ticks);
});

test('Cyrillic is wide only in East Asian games', () => {
  expect([1251, 932].map((codePage) => charWidth('Ж', codePage))).toEqual([6, 12]);
  expect(['ｱ', '漢', '한', 'é'].map((char) => charWidth(char, 932))).toEqual([6, 12, 12, 6]);
});

test('names and variables are put in, nested too, and the trace keeps the raw text', () => {
  const raw = '\\N[0] \\n[\\v[1]] \\v[\\v[1]] \\\\v[1]';
  const run = runScript([set(1, 2), set(2, -45), block.say(raw)]);
  expect(run.texts('dialogue')).toEqual(['Ann Bo -45 \\v[1]']);
  expect(run.texts('message')).toEqual([raw]);
});

test('a name that holds its own code is put in once', () => {
  const change: ProjectSpec['change'] = ({ actors }) => void (actors[0].name = 'A\\n[1]');
  expect(runScript(block.say('\\n[1]!'), { change }).texts('dialogue')).toEqual(['A[1]!']);
});

test('colours, symbols and the face decide how glyphs are placed', () => {
  const run = runScript([cmd.changeFace({ file: 'Faces' }), block.say('a\\c[3]$Bc')]).read();
  expect(run.state.message.glyphs).toEqual([
    { char: 'a', symbol: false, x: 72, y: 2, colour: 0 },
    { char: 'B', symbol: true, x: 78, y: 2, colour: 3 },
    { char: 'c', symbol: false, x: 90, y: 2, colour: 3 },
  ]);
});

test('\\! pauses, \\$ shows the gold, and \\^ closes without a key', () => {
  const run = runScript([block.say('\\$a\\!b\\^'), add(1)]).read();
  expect([typed(run), run.state.message.gold.visible]).toEqual(['a', true]);
  expect(run.press('cancel').ticks(10).variable(1)).toBe(1);
});

test('the window keeps clear of the hero unless it is fixed', () => {
  const at = (avoidHero: boolean) =>
    runScript([cmd.messageOptions({ position: 'top', avoidHero }), block.say('Hi')]).state.message.position;
  expect([at(true), at(false)]).toEqual([2, 0]);
});

const options = [
  ['Yes', set(1, 1)],
  ['No', set(1, 2)],
] as const;

test('choices share the window with a message that leaves room', () => {
  const run = runScript([block.say('Well?'), block.choices(options)]).read();
  expect(typed(run)).toBe('Well?YesNo');
  expect(run.press('cancel').variable(1)).toBe(0);
  expect(run.press('up', 'confirm').variable(1)).toBe(2);
});

test('choices that do not fit get a window of their own, and cancel can have a branch', () => {
  const run = runScript([block.say('a', 'b', 'c'), block.choices(options, set(1, 9))])
    .read()
    .press('confirm')
    .read();
  expect(typed(run)).toBe('YesNo');
  expect(run.press('cancel').variable(1)).toBe(9);
});

test('a number is entered digit by digit', () => {
  const run = runScript(cmd.inputNumber({ digits: 3, variable: 1 })).read();
  expect(run.press('down', 'left', 'up', 'up', 'left', '4', 'confirm').variable(1)).toBe(429);
});

test('long lines wrap between words', () => {
  expect(wrapLine(start().game, 'one two three enormously', 48)).toEqual(['one two', 'three', 'enormously']);
});
