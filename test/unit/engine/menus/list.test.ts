import { expect, test } from 'vitest';
import { play } from './harness';
import { Button, pollInput } from '../../../../engines/rm2k/state/input';
import {
  createList,
  NO_CURSOR,
  resizeList,
  scrolledRows,
  updateList,
  type List,
} from '../../../../engines/rm2k/widgets';

/** Presses a button afresh, holds it for some ticks, and returns the index after each. */
function hold(list: List, button: number, ticks = 1): number[] {
  const { game } = play();
  return Array.from({ length: ticks }, () => {
    pollInput(game.state.input, button);
    updateList(game, list);
    return list.index;
  });
}

test('a held arrow moves at once, on its 24th tick and on every fourth after', () => {
  const indices = hold(createList(9), Button.down, 33);
  expect([1, 2, 3, 4].map((index) => indices.indexOf(index) + 1)).toEqual([1, 24, 28, 32]);
});

test('one column goes round, unless the list stops a held arrow', () => {
  expect(hold(createList(2), Button.up, 24).at(-1)).toBe(0);
  expect(hold(createList(2, { stopsWhenHeld: true }, 1), Button.down, 30).at(-1)).toBe(1);
  expect(hold(createList(2, { stopsWhenHeld: true }, 1), Button.down)).toEqual([0]);
});

test('two columns stop at their ends, and run on from one row to the next', () => {
  const from = (index: number, button: number) => hold(createList(5, { columns: 2 }, index), button)[0];
  expect([from(3, Button.down), from(2, Button.down), from(1, Button.up)]).toEqual([3, 4, 1]);
  expect([from(1, Button.right), from(4, Button.right), from(0, Button.left)]).toEqual([2, 4, 0]);
});

test('a step out of view scrolls for four ticks, deaf to buttons, before the cursor and help follow', () => {
  const list = createList(9, { rows: 3 }, 2);
  hold(list, Button.down);
  const seen = [Button.up, 0, Button.up, 0].map(
    (button) => (hold(list, button), [scrolledRows(list), list.shownIndex]),
  );
  expect(seen).toEqual([
    [0.25, 2],
    [0.5, 2],
    [0.75, 2],
    [1, 3],
  ]);
  expect([list.index, list.showsUpArrow, list.showsDownArrow]).toEqual([3, true, true]);
});

test('going round a long list jumps', () => {
  const list = createList(9, { rows: 3 });
  hold(list, Button.up);
  expect([list.shownIndex, scrolledRows(list)]).toEqual([8, 6]);
});

test('the cursor comes back inside a list that shrinks, and a list without one ignores buttons', () => {
  const list = createList(9, { rows: 3 }, 8);
  resizeList(list, 4);
  expect([list.index, list.topRow]).toEqual([3, 3]);
  expect(hold(createList(3, {}, NO_CURSOR), Button.down)).toEqual([NO_CURSOR]);
});
