import * as stock from '../families';
import { choice, id, int, nibble, variant, writtenId, type Field } from '../field';
import { COMPARISONS } from '../operands';
import { operandExpression, targetExpression } from './expression-fields';
import { character, maniacForm, maniacLayout, number } from './operands';

/** In the order of the operators `+ - * / % | & ^ << >>`. */
// prettier-ignore
export const OPERATIONS = [
  'add', 'subtract', 'multiply', 'divide', 'modulo', 'or', 'and', 'xor', 'shiftLeft', 'shiftRight',
] as const;

/** What can be asked of each kind of thing. */
export const STATS = {
  item: ['held', 'equipped'],
  actor: [...stock.ACTOR_VALUES, 'id', 'gauge', 'nextLevelExp'],
  character: [...stock.CHARACTER_VALUES, 'id'],
  game: [...stock.GAME_VALUES, 'date', 'time', 'frames', 'patchVersion'],
  enemy: [...stock.ENEMY_VALUES, 'id', 'gauge'],
} as const;

function isBeyondStockTarget([kind, from = 0, to = 0]: readonly number[]): boolean {
  return kind === 3 || (kind === 1 && from > to);
}

type Targets = Record<'single' | 'indirect', { id: Field<number> }> &
  Record<'range' | 'indirectRange', { from: Field<number>; to: Field<number> }>;

function targets(refers: 'switch' | 'variable'): Targets {
  return {
    single: { id: writtenId(1, refers, { alsoAt: 2 }) },
    range: { from: writtenId(1, refers, { throughAt: 2 }), to: int(2, { defaultFrom: 1 }) },
    indirect: { id: id(1, 'variable', { alsoAt: 2 }) },
    indirectRange: { from: id(1, 'variable'), to: id(2, 'variable') },
  };
}

export const ManiacSetSwitch = maniacForm(stock.SetSwitch, 'maniacSetSwitch', isBeyondStockTarget, {
  target: variant(0, targets('switch'), { plain: 'single' }),
  to: choice(3, ['on', 'off', 'toggle'], 'toggle'),
});

/** By the kind of operand: how many stats it has without the patch. */
const STOCK_STATS: Partial<Record<number, number>> = {
  4: STATS.item.length,
  5: stock.ACTOR_VALUES.length,
  6: stock.CHARACTER_VALUES.length,
  8: stock.ENEMY_VALUES.length,
};

function isBeyondStock(parameters: readonly number[]): boolean {
  const [target, , , operation, operand, first, stat, mode = 0] = parameters;
  if (target === 4 || isBeyondStockTarget(parameters) || operation > 5 || operand > 8) return true;
  if (operand === 7) return first >= stock.GAME_VALUES.length;
  return operand > 2 && (mode !== 0 || stat >= (STOCK_STATS[operand] ?? Infinity));
}

const pair = { a: number(nibble(7, 0), 5), b: number(nibble(7, 1), 6) };
const angle = { degrees: number(nibble(7, 0), 5), divisor: number(nibble(7, 1), 8), times: int(6) };

export const ManiacSetVariable = maniacForm(
  stock.SetVariable,
  'maniacSetVariable',
  isBeyondStock,
  {
    target: variant(0, { ...targets('variable'), expression: { id: targetExpression } }, { plain: 'single' }),
    operation: choice(3, ['set', ...OPERATIONS]),
    value: variant(
      4,
      {
        constant: { value: int(5) },
        variable: { id: id(5, 'variable') },
        indirect: { id: id(5, 'variable') },
        random: { min: pair.a, max: pair.b },
        item: { id: number(7, 5, { refers: 'item', default: 1 }), stat: choice(6, STATS.item) },
        actor: { id: number(7, 5, { refers: 'actor', default: 1 }), stat: choice(6, STATS.actor) },
        character: { id: character(7, 5), stat: choice(6, STATS.character) },
        game: { stat: choice(5, STATS.game) },
        enemy: { index: number(7, 5), stat: choice(6, STATS.enemy) },
        member: { index: number(7, 5), stat: choice(6, STATS.actor) },
        switch: {
          id: variant(
            6,
            { direct: { id: id(5, 'switch') }, indirect: { id: id(5, 'variable') } },
            { numbers: [1, 0], plain: 'direct', otherwise: 'indirect' },
          ),
        },
        pow: pair,
        sqrt: { of: pair.a, times: int(6) },
        sin: angle,
        cos: angle,
        atan2: { y: number(nibble(8, 0), 5), x: number(nibble(8, 1), 6), times: int(7) },
        min: pair,
        max: pair,
        abs: { of: number(nibble(6, 0), 5) },
        binary: {
          a: number(nibble(8, 0), 6),
          operation: choice(5, ['none', ...OPERATIONS]),
          b: number(nibble(8, 1), 7),
        },
        ternary: {
          a: number(nibble(10, 0), 6),
          is: choice(5, COMPARISONS),
          b: number(nibble(10, 1), 7),
          then: number(nibble(10, 2), 8),
          else: number(nibble(10, 3), 9),
        },
        expression: { value: operandExpression },
      },
      { plain: 'constant' },
    ),
  },
  stock.SetVariable.length,
);

export const ChangeArray = maniacLayout(3013, 'changeArray', {
  operation: choice(0, [
    ...(['copyTo', 'swap', 'sortUp', 'sortDown', 'shuffle', 'countFrom'] as const),
    ...OPERATIONS,
    ...(['dereference', 'sortUpWith', 'sortDownWith', 'shuffleWith', 'fill', 'reverse', 'copyFrom'] as const),
  ]),
  first: number(nibble(1, 0), 2),
  count: number(nibble(1, 1), 3),
  other: number(nibble(1, 2), 4),
});
