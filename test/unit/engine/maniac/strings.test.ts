import { describe, expect, test } from 'vitest';
import { plainText } from '../../../../engines/rm2k/message/tokens';
import { writtenFilesOf } from '../../../../engines/rm2k/state/files';
import { symbolAt } from '../../../../engines/rm2k/state/message';
import { LONGEST_STRING } from '../../../../engines/rm2k/state/strings';
import { block, cmd, type InputOf } from '../../../../formats/commands';
import type { SetString } from '../../../../formats/commands/maniac';
import { evaluate, loopOf, runManiac, setText, stored, stringsOf } from '../../../support/maniac';

type Input = InputOf<typeof SetString>;
type Source = Extract<Input['operation'], { kind: 'set' }>['source'];

const FIRST = { kind: 'string', id: 1 } as const;
const GIVEN = [setText(1, 'a𠮷,bb,'), evaluate('v[1..2] = [-5, 255]')];
const set = (source: Source, more?: Input) => cmd.setString({ target: 2, operation: { kind: 'set', source }, ...more });
const change = (operation: Input['operation'], more?: Input) => cmd.setString({ target: 1, operation, ...more });

test.each<[Source, string, Input?]>([
  [{ kind: 'string', value: FIRST, width: -7 }, 'a𠮷,bb, '],
  [{ kind: 'number', value: { kind: 'variable', id: 1 }, width: 4 }, '00-5'],
  [{ kind: 'switch', value: 1 }, 'OFF'],
  [{ kind: 'name', of: 'member', id: 0 }, 'Ann'],
  [{ kind: 'name', of: 'map', id: 1 }, 'Map 1'],
  [{ kind: 'name', of: 'item', id: 9 }, ''],
  [{ kind: 'concatenate', a: '<', b: FIRST, c: '>>' }, '<a𠮷,bb,>>'],
  [{ kind: 'insert', into: FIRST, at: 2, text: '!' }, 'a𠮷!,bb,'],
  [{ kind: 'replace', in: 'aaa', find: 'aa', with: '$&a' }, '$&aa'],
  [{ kind: 'substring', of: 'Hello', from: -3, length: 2 }, 'll'],
  [{ kind: 'remove', of: FIRST, from: 1, length: 2 }, 'abb,'],
  [{ kind: 'join', separator: '/', items: { kind: 'variables', id: 1 }, count: 3 }, '-5/255/0'],
  [{ kind: 'regexReplace', in: 'ab ab', find: '(a)(b)', with: '$2$1' }, 'ba ba'],
  [{ kind: 'regexReplace', in: 'ab ab', find: 'b', with: '[$&]' }, 'a[b] ab', { firstOnly: true }],
  [
    { kind: 'string', value: '\\v[2] \\n[1] \\s[1] \\c[1]\\\\v[1]' },
    'ff Ann OFF \\c[1]\\\\v[1]',
    { expand: true, hex: true },
  ],
])('a string is set from %j', (source, text, more) => {
  expect(stringsOf(runManiac([GIVEN, set(source, more)]), 2)).toEqual([text]);
});

test('literals share the stored string by their lengths', () => {
  expect(stringsOf(runManiac(stored(3020, [0, 1, 0, 2048, 4, 2, 1], 'Testst!')), 1)).toEqual(['Te!']);
});

test.each([
  [' -12ab', -12],
  ['0x1F', 31],
  ['010', 8],
  ['08', 0],
  ['4294967298', 2],
  ['none', 0],
])('"%s" is the number %d', (text, value) => {
  expect(runManiac([GIVEN, setText(1, text), change({ kind: 'toNumber', variable: 1 })]).variable(1)).toBe(value);
});

test('lengths and positions count characters', () => {
  const run = runManiac([
    GIVEN,
    change({ kind: 'length', variable: 3 }),
    change({ kind: 'find', text: ',', position: 4, from: 3 }),
    change({ kind: 'regexMatch', text: 'b+', position: 5, match: 2 }),
    change({ kind: 'regexFind', text: 'z', position: 6 }),
  ]);
  expect([...run.variables(3, 4, 5, 6), ...stringsOf(run, 2)]).toEqual([6, 5, 3, -1, 'bb']);
});

test('a string is split, and taken line by line', () => {
  const run = runManiac([
    GIVEN,
    change({ kind: 'split', separator: ',', first: 2, count: 3 }),
    setText(1, 'one\r\ntwo\nthree'),
    change({ kind: 'takeLine', string: 5 }),
  ]);
  expect([...stringsOf(run, 1, 2, 3, 4, 5), run.variable(3)]).toEqual(['two\nthree', 'a𠮷', 'bb', '', 'one', 3]);
});

test('a string that keeps doubling is cut', () => {
  const doubling = loopOf(
    cmd.maniacLoop({ repeat: { kind: 'times', count: 40 } }),
    change({ kind: 'append', source: { kind: 'string', value: FIRST } }),
  );
  expect(stringsOf(runManiac([setText(1, 'x'), doubling]), 1)[0].length).toBe(LONGEST_STRING);
});

test.each([
  ['(a+)+$', 'took too long'],
  ['(', 'is not a regular expression'],
])('the pattern %s gets a warning, and play goes on', (text, warning) => {
  const run = runManiac([
    setText(1, `${'a'.repeat(60)}b`),
    change({ kind: 'regexFind', text, position: 1 }),
    evaluate('1', 2),
  ]).ticks(1);
  expect([run.texts('warning'), run.variable(2)]).toEqual([[expect.stringContaining(warning)], 1]);
});

describe('files', () => {
  const write = (name: string) => change({ kind: 'writeFile', name, utf8: 1 });

  test('are read back in any case and with either separator', () => {
    const run = runManiac([GIVEN, write('Notes\\Day'), set({ kind: 'file', name: 'notes/day', utf8: true })]);
    expect([stringsOf(run, 2), run.cues('file')]).toMatchObject([
      ['a𠮷,bb,'],
      [{ file: { path: 'Text/Notes/Day.txt' } }],
    ]);
  });

  test("are read in the game's code page, unless they are said to be UTF-8", () => {
    const files = writtenFilesOf([{ path: 'Text/t.csv', bytes: Uint8Array.of(0xe9) }]);
    expect(stringsOf(runManiac(set({ kind: 'file', name: 't' }), {}, { files }), 2)).toEqual(['é']);
  });

  test.each(['../../outside', '..\\..\\outside', 'C:/outside', 'nul', '../.hidden', 'a./b'])(
    'cannot be named %s',
    (name) => {
      const run = runManiac([GIVEN, write(name)]);
      expect([run.game.files.size, run.texts('warning')]).toEqual([0, [expect.stringContaining('may not write')]]);
    },
  );
});

describe('messages', () => {
  const say = (line: string) =>
    runManiac([setText(1, 'A\\t[2]\nD'), setText(2, 'B\\v[1]'), evaluate('2', 1), block.say(line)]);

  test.each([
    ['\\t[1]', 'AB2\nD'],
    ['\\T[\\v[1]] \\t[v[1]] \\t2 \\v:1', 'B2 B2 B2 2'],
    ['\\\\t[1]', '\\t[1]'],
  ])('%s shows strings', (line, text) => {
    expect(plainText(say(line).state.message.tokens)).toBe(text);
  });

  test('name further colours and symbols', () => {
    expect(say('\\c[25]a\\c[3,\\v[1]]$[14]$[2,5]').read().state.message.glyphs).toMatchObject([
      { char: 'a', colour: 25 },
      { char: symbolAt(1, 1), symbol: true, colour: 23 },
      { char: symbolAt(2, 5), symbol: true, x: 18 },
    ]);
  });

  test('wait for ticks and change the face', () => {
    const ticksFor = (line: string) => say(line).until(({ state }) => state.message.waitsFor === 'key');
    expect(ticksFor('ab\\w[30]cd') - ticksFor('ab\\w[10]cd')).toBe(20);
    expect(say('\\f["Hero",3,1]a').read().state.message.face).toMatchObject({ name: 'Hero', id: 3, flip: true });
  });
});
