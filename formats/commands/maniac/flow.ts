import * as stock from '../families';
import { bits, choice, flag, id, int, nibble, numbered, variant, writtenId } from '../field';
import { COMPARISONS, DIRECTIONS } from '../operands';
import { argumentExpressions, argumentOperands, conditionExpression } from './expression-fields';
import { character, maniacForm, maniacLayout, number, string } from './operands';

export const ManiacWait = maniacForm(
  stock.Wait,
  'maniacWait',
  ([, unit = 0, mode = 0]) => unit === 256 || (unit !== 1 && mode !== 0),
  { time: number(2, 0), inTicks: flag(1, { bit: 8 }) },
);

function isBeyondStock([kind, , valueMode, idMode = 0, actorMode = 0]: readonly number[]): boolean {
  if (kind === 4 || kind === 6) return idMode !== 0;
  return kind === 1 ? valueMode > 1 : kind === 5 ? actorMode !== 0 : kind > 11;
}

const comparison = { id: id(1, 'variable'), is: choice(4, COMPARISONS), value: number(2, 3) };

export const ManiacIf = maniacForm(stock.If, 'maniacIf', isBeyondStock, {
  condition: variant(
    0,
    {
      variable: comparison,
      item: { id: number(3, 1, { refers: 'item', default: 1 }), is: choice(2, ['held', 'missing'], 'missing') },
      actor: { id: number(4, 1, { refers: 'actor', default: 1 }), test: stock.ACTOR_TEST },
      facing: { character: character(3, 1), direction: numbered(2, DIRECTIONS) },
      system: { test: choice(1, ['justLoaded', 'joypadWorks', 'windowActive', 'canWriteFiles']) },
      indirectSwitch: { id: id(1, 'variable'), is: choice(2, ['on', 'off'], 'off') },
      indirect: comparison,
      string: {
        id: variant(
          nibble(1, 0),
          { direct: { id: id(2, 'string') }, indirect: { id: id(2, 'variable') } },
          { plain: 'direct', otherwise: 'indirect' },
        ),
        is: choice(bits(4, 0, 2), ['==', '!=', 'containing', 'lacking']),
        value: string(nibble(1, 1), 3),
        ignoreCase: flag(4, { bit: 8 }),
      },
      expression: { value: conditionExpression },
    },
    { numbers: [1, 4, 5, 6, 12, 13, 14, 15, 16] },
  ),
  hasElse: flag(5),
});

const [a, b] = [number(nibble(1, 0), 2), number(nibble(1, 1), 3)];
const test = { a, is: choice(bits(1, 8, 8), COMPARISONS), b };

/** The end of the loop repeats these numbers. */
export const ManiacLoop = maniacForm(stock.Loop, 'maniacLoop', ({ length }) => length > 0, {
  repeat: variant(0, {
    forever: {},
    times: { count: a },
    countUp: { from: a, to: b },
    countDown: { from: a, to: b },
    while: test,
    doWhile: test,
  }),
  indexVariable: writtenId(4, 'variable', { default: 0 }),
});

export const ManiacBreakLoop = maniacForm(stock.BreakLoop, 'maniacBreakLoop', (numbers) => numbers.some(Boolean), {
  continues: flag(0),
  outerLoops: int(1),
});

export const ManiacEraseEvent = maniacForm(stock.EraseEvent, 'maniacEraseEvent', ({ length }) => length >= 3, {
  event: number(nibble(0, 1), 2),
  restore: flag(1),
});

export const ManiacCallEvent = maniacForm(stock.CallEvent, 'maniacCallEvent', ([kind]) => kind === 3 || kind === 4, {
  commonEvent: variant(
    0,
    { variable: { id: id(1, 'variable') }, indirect: { id: id(1, 'variable') } },
    { numbers: [3, 4] },
  ),
});

const run = { first: id(2, 'variable'), count: number(nibble(0, 2), 3) };

export const CallCommand = maniacLayout(3019, 'callCommand', {
  command: number(nibble(0, 0), 1),
  text: string(nibble(0, 3), 4),
  numbers: variant(
    nibble(0, 1),
    { variables: run, indirect: run, values: { list: argumentOperands }, expressions: { list: argumentExpressions } },
    { numbers: [0, 1, 3, 4] },
  ),
});

export const SystemFunction = maniacForm(stock.OpenSaveMenu, 'systemFunction', ([kind]) => kind > 0 && kind < 8, {
  function: choice(0, ['save', 'load', 'menu', 'fullscreen', 'options', 'debug', 'licence', 'title']),
});

const forbids = (bit: number): ReturnType<typeof flag> => flag(1, { bit });

export const ForbidFunctions = maniacForm(stock.ChangeSaveAccess, 'forbidFunctions', ([mark]) => mark === -1, {
  mark: int(0, { default: -1 }),
  save: forbids(0),
  menu: forbids(2),
  fullscreenKey: forbids(3),
  optionsKey: forbids(4),
  debugKey: forbids(5),
  resetKey: forbids(7),
});
