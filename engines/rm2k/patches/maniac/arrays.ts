import type { ParamsOf } from '../../../../formats/commands';
import { ChangeArray } from '../../../../formats/commands/maniac';
import { simpleHandler } from '../../commands/operands';
import { implement, NOTHING } from '../../script';
import { roll } from '../../state/dice';
import type { Game } from '../../state/game';
import { getVariable, setVariable } from '../../state/memory';
import type { PatchCommands } from '../command-set';
import { CHANGES, type Operator } from './functions';
import { numberOf, usableCount } from './operands';

type Operation = Exclude<ParamsOf<typeof ChangeArray>['operation'], 'unknown'>;
type ArrayChange = (game: Game, first: number, count: number, other: number) => void;

export function readRun(game: Game, first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => getVariable(game, first + index));
}

export function writeRun(game: Game, first: number, values: readonly number[]): void {
  values.forEach((value, index) => setVariable(game, first + index, value));
}

/** One variable after another, so a run that overlaps its source sees the new values. */
function eachFrom(valueAt: (game: Game, id: number, index: number, other: number) => number): ArrayChange {
  return (game, first, count, other) => {
    for (let index = 0; index < count; index++)
      setVariable(game, first + index, valueAt(game, first + index, index, other));
  };
}

function pairwise(change: Operator): ArrayChange {
  return eachFrom((game, id, index, other) =>
    change(getVariable(game, id), getVariable(game, Math.max(1, other) + index)),
  );
}

/** Puts the places of a run's values, from zero, into their new order. */
type Order = (places: number[], values: number[], game: Game) => void;

const ascending: Order = (places, values) => places.sort((a, b) => values[a] - values[b]);
const descending: Order = (places, values) => places.sort((a, b) => values[b] - values[a]);
const shuffled: Order = (places, _values, game) => {
  for (let last = places.length - 1; last > 0; last--) {
    const chosen = roll(game, 0, last);
    [places[last], places[chosen]] = [places[chosen], places[last]];
  }
};

function reordering(order: Order, movesOther: boolean): ArrayChange {
  return (game, first, count, other) => {
    const runs = (movesOther ? [first, other] : [first]).map((id) => ({ id, values: readRun(game, id, count) }));
    const places = [...runs[0].values.keys()];
    order(places, runs[0].values, game);
    for (const { id, values } of runs)
      writeRun(
        game,
        id,
        places.map((place) => values[place]),
      );
  };
}

const MOVES = {
  copyTo: (game, first, count, other) => writeRun(game, other, readRun(game, first, count)),
  copyFrom: (game, first, count, other) => writeRun(game, first, readRun(game, other, count)),
  swap(game, first, count, other) {
    for (let index = count - 1; index >= 0; index--) {
      const value = getVariable(game, first + index);
      setVariable(game, first + index, getVariable(game, other + index));
      setVariable(game, other + index, value);
    }
  },
  sortUp: reordering(ascending, false),
  sortDown: reordering(descending, false),
  shuffle: reordering(shuffled, false),
  sortUpWith: reordering(ascending, true),
  sortDownWith: reordering(descending, true),
  shuffleWith: reordering(shuffled, true),
  reverse: reordering((places) => places.reverse(), false),
  countFrom: eachFrom((_game, _id, index, start) => start + index),
  fill: eachFrom((_game, _id, _index, value) => value),
  dereference: eachFrom((game, _id, index, other) => getVariable(game, getVariable(game, other + index))),
} satisfies Partial<Record<Operation, ArrayChange>>;

const isMove = (operation: Operation): operation is keyof typeof MOVES => operation in MOVES;

const changeArray = implement(ChangeArray, ({ operation, first, count, other }) => {
  if (operation === 'unknown') return NOTHING;
  const change: ArrayChange = isMove(operation) ? MOVES[operation] : pairwise(CHANGES[operation]);
  return simpleHandler((game) => {
    const id = numberOf(game, first);
    if (id >= 1) change(game, id, usableCount(id, numberOf(game, count)), numberOf(game, other));
  });
});

export const arrayCommands: PatchCommands = { added: [changeArray] };
