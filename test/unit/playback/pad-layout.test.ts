import { expect, test } from 'vitest';
import { PadLayout } from '../../../playback/pad-layout';

const pad = (count: number, down: number[], axes: number[], mapping = '') => ({
  mapping,
  axes,
  buttons: Array.from({ length: count }, (_, button) => ({ pressed: down.includes(button) })),
});
const pressed = (...polls: ReturnType<typeof pad>[]) => {
  const layout = new PadLayout();
  return polls.map((poll) => layout.pressed(poll));
};

test('without a mapping no button is taken for a trigger, and with one nothing changes', () => {
  expect(pressed(pad(11, [0, 6, 7], []), pad(13, [6, 7, 9, 12], []), pad(17, [6, 12], [], 'standard'))).toEqual([
    [0, 8, 9],
    [17, 18, 9, 19],
    [6, 12],
  ]);
});

test('a hat on two axes gives the directions', () => {
  const hat = (x: number, y: number) => pad(11, [], [0, 0, -1, 0, 0, -1, x, y]);
  expect(pressed(hat(0, 0), hat(-1, 0), hat(1, 1), hat(0, -1))).toEqual([[], [14], [15, 13], [12]]);
});

test('a hat on one axis gives the directions, and none at rest or before its first report', () => {
  const hat = (value: number) => pad(12, [], [...Array<number>(9).fill(0), value]);
  expect(pressed(...[0, 9 / 7, -1, -3 / 7, 1].map(hat))).toEqual([[], [], [12], [15], [12, 14]]);
});

test('triggers and a second stick are no hat', () => {
  const last = (x: number, y: number) => pad(12, [], [0, 0, 0, 0, x, y]);
  expect(pressed(last(-1, -1), last(1, -1))).toEqual([[], []]);
  expect(pressed(last(0, 0), last(0.4, 0), last(1, 0))).toEqual([[], [], []]);
});
