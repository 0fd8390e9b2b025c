import { describe, expect, test } from 'vitest';
import { iniWord, readIni, readJson, readJsonLines, textCodec } from '../../../../formats/text';

const SAVED_AS: [string, (text: string) => Uint8Array][] = [
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['old Mac line ends', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
];

describe.each(SAVED_AS)('saved as %s', (_, save) => {
  test('JSON with comments and trailing commas', () => {
    const document = readJson(save('{ // mine\n"name": "Zoë // no comment", /* x */\n"list": [1,\n2,],\n}'), 'a.json');
    expect(document.value).toEqual({ name: 'Zoë // no comment', list: [1, 2] });
    expect([document.lineOf(['list', 1]), document.lineOf(['list', 9])]).toEqual([4, 3]);
  });

  test('JSON Lines with comments, blank lines and a value over several lines', () => {
    expect(readJsonLines(save('# plays\n{"a": "é}"},\n\n// next\n{\n"b": 2,\n}\n'), 'a.jsonl')).toEqual([
      { line: 2, value: { a: 'é}' } },
      { line: 5, value: { b: 2 } },
    ]);
  });

  test('an ini in odd case, with spaces, comments and quotes', () => {
    const ini = readIni(
      save('; mine\n [ rpg_rt ] ; x\ngametitle = "Zoë; Part 2"\nWINW=640 ; wide\nwinw=1\njunk\n'),
      1252,
    );
    expect([ini.get('RPG_RT', 'GameTitle'), iniWord(ini, 'RPG_RT', 'WinW')]).toEqual(['Zoë; Part 2', '640']);
  });
});

test('UTF-16 without a byte order mark is refused, with advice', () => {
  expect(() => readJson(Buffer.from('{"a": 1}', 'utf16le'), 'a.json')).toThrow(
    'a.json: line 1: the text is not UTF-8; save the file as UTF-8',
  );
});

test("an ini that is not Unicode is in the game's code page", () => {
  expect(readIni(textCodec(932).encode('[RPG_RT]\nGameTitle=表の夢'), 932).get('RPG_RT', 'GameTitle')).toBe('表の夢');
});

test.each([
  ['{\n"a": 1\n"b": 2}', 'a.json: line 3, column 1: a comma is missing'],
  ['{"a": “b”}', 'a.json: line 1, column 7: this is not JSON (names and text need straight double quotes)'],
  ['{"a": "\\v[1]"}', 'a.json: line 1, column 7: a backslash in text must be doubled (\\\\)'],
  [' \n', 'a.json: the file is empty'],
  ['['.repeat(100_000), 'a.json: line 1, column 201: nested over 200 deep'],
  [Buffer.from('{\n"a": "Zo\xeb"}', 'latin1'), 'a.json: line 2: the text is not UTF-8; save the file as UTF-8'],
])('a mistake is given its file, line and cause (%#)', (source, message) => {
  expect(() => readJson(source, 'a.json')).toThrow(message);
});

test('a bad line leaves the others readable', () => {
  const lines = readJsonLines('{"a": 1}\n{"a": \n{"a": 3}\nnonsense\n{"a": 5}', 'a.jsonl');
  expect(lines.map((line) => (line.error ? `error on ${line.line}` : line.value))).toEqual([
    { a: 1 },
    'error on 2',
    { a: 3 },
    'error on 4',
    { a: 5 },
  ]);
});

test('"__proto__" is a key like any other', () => {
  const { value } = readJson('{"__proto__": {"a": 1},}', 'a.json');
  expect([Object.keys(value as object), Object.getPrototypeOf(value)]).toEqual([['__proto__'], Object.prototype]);
});
