import fc from 'fast-check';
import { describe as group, expect, test } from 'vitest';
import { cmd, describe, PATCH_LAYOUTS, referencesOf } from '../../../formats/commands';
import { packExpressions, unpackExpression } from '../../../formats/commands/maniac/expression';
import { parseExpression, printExpressions } from '../../../formats/commands/maniac/expression-text';
import { readEntry, readJsonDatabase } from '../../../formats/json';
import { printJson } from '../../../formats/json/printer';
import { scriptFromJson } from '../../../formats/json/script-reader';
import { scriptToJson } from '../../../formats/json/script-writer';
import type { EventCommand } from '../../../formats/lcf';
import { textCodec } from '../../../formats/text';
import { Regex } from '../../../formats/text/regex';
import { evaluate, loopOf, setText, stored } from '../../support/maniac';

const [TEXT, MANIAC] = [textCodec(1252), { maniac: 1 }];
const toJson = (commands: EventCommand[], patches = MANIAC) =>
  JSON.parse(printJson(scriptToJson(commands, TEXT, patches)));

group('an expression', () => {
  test.each([
    'v[51] % 10000 / 100',
    '(1 + 2) * -3 - -(4) - (5 - 6)',
    'v[1..3] += s[v[2]] ? [0xFF, v[(v[1])]][0] : !~70000',
    'v[1] = v[2] <<= max(1, 2) || 3 && 4 >= 5',
  ])('%s survives packing', (text) => {
    expect(printExpressions([unpackExpression(packExpressions([parseExpression(text)]))])).toBe(text);
  });

  test.each([
    ['v[1] +', 'ends too early'],
    ['1 2', 'unexpected "2"'],
    ['constructor(1)', 'unexpected "constructor"'],
    ['abs(1, 2)', 'abs takes 1 argument'],
    ['('.repeat(9999), 'nested too deeply'],
  ])('is refused with its cause (%#)', (text, cause) => {
    expect(() => parseExpression(text)).toThrow(cause);
  });
});

group("the patch's commands", () => {
  test('are readable in JSON', () => {
    const loop = loopOf(
      stored(12210, [1, 1, 7, 0, 2]),
      evaluate('v[2] * 2', 3),
      setText(1, 'Hi'),
      stored(11550, [100, 100, 50, 1, 4]),
    );
    expect(toJson(loop)).toEqual([
      {
        do: 'maniacLoop',
        repeat: { times: { variable: 7 } },
        indexVariable: 2,
        body: [
          { do: 'maniacSetVariable', target: 3, operation: 'set', value: { expression: 'v[2] * 2' } },
          { do: 'setString', target: 1, operation: { set: { string: { value: 'Hi', width: 0 } } } },
          { do: 'maniacPlaySound', file: { string: 4 } },
        ],
      },
    ]);
  });

  test('keep their stock form in a game without the patch', () => {
    expect(toJson([stored(11550, [100, 100, 50, 1, 4])], {} as never)).toMatchObject([{ do: 'playSound' }]);
  });

  test('come back from JSON exactly, whatever they hold', () => {
    const number = fc.oneof(fc.integer({ min: -1, max: 22 }), fc.constantFrom(256, 273, 1792, 2048), fc.integer());
    const property = fc.property(
      fc.constantFrom(...PATCH_LAYOUTS),
      fc.array(number, { maxLength: 12 }),
      fc.string({ maxLength: 6 }),
      ({ code }, numbers, text) => {
        const commands = [stored(code, numbers, text)];
        expect(scriptFromJson(toJson(commands), TEXT)).toEqual(commands);
      },
    );
    fc.assert(property, { numRuns: 3000, seed: 1 });
  });

  test('have labels, and name what they read and write', () => {
    const command = cmd.maniacSetVariable({
      target: 3,
      operation: 'xor',
      value: { kind: 'expression', value: 's[4] = v[5]' },
    });
    expect(describe(command, TEXT, MANIAC)).toBe('Set variable: target 3, xor, value expression s[4] = v[5]');
    expect(describe(stored(3016, [5, 1, 1, 7, 2, 3]))).toBe(
      'Global save: copy from game variables game id variable 7 global id 2 count 3',
    );
    expect(referencesOf(command, TEXT, MANIAC)).toMatchObject([
      { to: 'variable', id: 3, access: 'write' },
      { to: 'switch', id: 4, access: 'write' },
      { to: 'variable', id: 5, access: 'read' },
    ]);
  });
});

test('a project declares its patches, and keeps the names of strings that an earlier release left raw', () => {
  const settings = readEntry('{ "koma": 1, "patches": { "maniac": true, "maniacPf": false } }', 'game.koma');
  expect(settings.patches).toEqual({ maniac: 1 });
  const database = readJsonDatabase('{ "lcf": { "raw": { "33": "01010102486900" } } }', 'database.json', settings);
  expect(database.strings).toEqual([{ id: 1, name: 'Hi' }]);
});

test('regular expressions match as the built-in ones do', () => {
  const piece = fc.constantFrom(
    'a',
    'b',
    '.',
    '[^a]',
    '\\b',
    '^',
    '$',
    '|',
    '*',
    '+?',
    '?',
    '{1,2}',
    '(a|b)',
    '(?:ab?)',
    '(?=b)',
    '(?!a)',
    '(a*)',
    '\\1',
  );
  const property = fc.property(fc.array(piece, { maxLength: 6 }), fc.stringMatching(/^[ab ]{0,8}$/), (pieces, text) => {
    const spans = (find: () => number[][]) => {
      try {
        return find();
      } catch {
        return 'refused';
      }
    };
    const pattern = pieces.join('');
    expect(spans(() => [...new Regex(pattern).matches(text)].map(({ start, end }) => [start, end]))).toEqual(
      spans(() =>
        [...text.matchAll(new RegExp(pattern, 'g'))].map(({ index, 0: found }) => [index, index + found.length]),
      ),
    );
  });
  fc.assert(property, { numRuns: 3000, seed: 1 });
});
