import { OpenMainMenu } from '../families';
import { coded, flag, int, optional, text, choice, variant, id, type Codec, type Fields } from '../field';
import type { Decoded, Field, Given } from '../field';
import { extension, layout, type Layout } from '../layout';
import { number, type NumberField } from '../maniac/operands';

function easyRpgLayout<const Name extends string, F extends Fields>(
  code: number,
  name: Name,
  fields: F,
): Layout<Decoded<F>, Given<F>, Name> {
  return layout(code, name, fields, { patch: 'easyRpg' });
}

/** Most operands are two slots: how to read the number, and the number. */
const pair = (at: number): NumberField => number(at, at + 1);

/** Every parameter from `at` on, as numbers with commas between them. */
function rest(at: number): Codec<readonly number[]> {
  return {
    form: 'NUMBERS',
    read: ({ parameters }) => parameters.slice(at),
    write: (values = [], { parameters }) => values.forEach((value, index) => (parameters[at + index] = value)),
    print: (values) => values.join(', '),
    parse: (list) => (list.match(/-?\d+/g) ?? []).map((digits) => Number(digits) | 0),
  };
}

export const TriggerEventAt = easyRpgLayout(2002, 'triggerEventAt', {
  x: pair(0),
  y: pair(2),
  faceHero: optional(4, flag(4, { bit: 0 })),
});

export const FindPath = easyRpgLayout(2003, 'findPath', {
  character: pair(0),
  x: pair(2),
  y: pair(4),
  mostTiles: pair(6),
  mostSteps: pair(8),
  waitIfMoving: flag(10, { bit: 0 }),
  diagonals: flag(10, { bit: 1 }),
  skipIfMoving: flag(10, { bit: 3 }),
  skippable: flag(10, { bit: 4 }),
  ignored: pair(11),
  more: coded(rest(13)),
});

export const WaitForRoute = easyRpgLayout(2051, 'waitForRoute', {
  character: pair(0),
  mostFailures: pair(2),
  resultVariable: pair(4),
});

export const SetPatchFlag = easyRpgLayout(2053, 'setPatchFlag', { name: text(), value: pair(0), patch: int(2) });

const JSON_OPERATIONS = { get: 0, set: 1, length: 2, keys: 3, type: 4, remove: 5, push: 6, pop: 7, contains: 8 };

export type JsonText =
  { readonly kind: 'literal'; readonly length: number } | { readonly kind: 'string' | 'indirect'; readonly id: number };

/** Both literals are in `text`: the path, and then the document. */
const jsonText = (mode: number): Field<JsonText, unknown> =>
  variant(
    mode,
    {
      literal: { length: int(mode + 1) },
      string: { id: id(mode + 1, 'string') },
      indirect: { id: id(mode + 1, 'variable') },
    },
    { otherwise: 'literal' },
  );

export const ProcessJson = easyRpgLayout(2055, 'processJson', {
  operation: number(0, 1, { names: JSON_OPERATIONS }),
  text: text(),
  document: jsonText(2),
  path: jsonText(8),
  targetKind: number(4, 5, { names: { switch: 0, variable: 1, string: 2 } }),
  target: pair(6),
  expandPath: flag(10, { bit: 0 }),
  expandPathInHex: flag(10, { bit: 1 }),
  pretty: flag(10, { bit: 2 }),
  wrapKeys: flag(10, { bit: 3 }),
});

export const CloneEvent = easyRpgLayout(2056, 'cloneEvent', {
  map: pair(0),
  event: pair(2),
  x: pair(4),
  y: pair(6),
  newId: pair(8),
  name: text(),
  nameFrom: choice(10, ['text', 'string', 'indirect']),
  nameId: int(11),
});

export const DestroyEvent = easyRpgLayout(2057, 'destroyEvent', { event: pair(0) });

export const OpenMenuScreen = extension('easyRpg', OpenMainMenu, 'openMenuScreen', ([screen = 0]) => screen > 200, {
  screen: int(0, { default: 201 }),
  member: pair(1),
  isActorId: pair(3),
});
