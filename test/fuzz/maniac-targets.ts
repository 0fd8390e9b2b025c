import { cmd } from '../../formats/commands';
import { packExpressions, unpackExpression } from '../../formats/commands/maniac/expression';
import { parseExpression, printExpressions } from '../../formats/commands/maniac/expression-text';
import { readGlobalSave, writeGlobalSave } from '../../formats/lcf/maniac-saves';
import { textCodec } from '../../formats/text';
import { Regex } from '../../formats/text/regex';
import { substitute, tokenise } from '../../engines/rm2k/message';
import { compileExpression } from '../../engines/rm2k/patches/maniac/expressions';
import { runManiac, setText } from '../support/maniac';
import type { Target } from './harness';

const EXPRESSIONS = [
  'v[1..3] += s[v[2]] ? [0xFF, v[1]][0] : !~70000',
  'muldiv(actor(1, 6), -3, rnd(1, 2)) << 2 || sum(1, 4)',
];
const samplesOf = (...texts: string[]) => texts.map((text) => Buffer.from(text));
const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();

export const MANIAC_TARGETS: Record<string, () => Target> = {
  'expression as text': () => ({
    samples: samplesOf(...EXPRESSIONS),
    parse: (bytes) => packExpressions([parseExpression(textOf(bytes))]),
  }),
  'expression as stored, and run': () => {
    const { game } = runManiac(cmd.wait({ tenths: 9 }));
    return {
      samples: EXPRESSIONS.map(
        (text) => new Uint8Array(Int32Array.from(packExpressions([parseExpression(text)])).buffer),
      ),
      parse(bytes) {
        const expression = unpackExpression([...new Int32Array(Uint8Array.from(bytes).buffer, 0, bytes.length >> 2)]);
        printExpressions([expression]);
        const value = compileExpression(expression)(game, game.state.foreground);
        if (value !== (value | 0)) throw new TypeError(`${value} is no 32-bit integer`);
      },
    };
  },
  'regular expression': () => ({
    samples: samplesOf('^(a+|b{1,3}?)*(?=c)\\1[^\\]x-z]$', '(?:\\d\\b|(?!a).)+\\x41'),
    parse: (bytes) => [...new Regex(textOf(bytes)).matches('aaabb c12 A')],
  }),
  'global save': () => ({
    samples: [
      writeGlobalSave({ switches: [0, 1], variables: [0, -7, 9], strings: ['', '', 'text'] }, textCodec(65001)),
    ],
    parse: (bytes) => readGlobalSave(bytes, textCodec(65001)),
  }),
  'message codes of the Maniac patch': () => {
    const { game } = runManiac(setText(1, '\\t[1]\\t[1]\n\\v[1]'));
    return {
      samples: samplesOf('\\t[1]\\t[v[v[1]]]\\v:2 \\c[1,2]$[3]$[1,\\v[1]]\\w[5]\\f["a",1,0]'),
      parse: (bytes) => tokenise(game, substitute(game, textOf(bytes))),
    };
  },
};
