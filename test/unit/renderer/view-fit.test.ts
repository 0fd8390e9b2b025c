import { expect, test } from 'vitest';
import { fitPicture } from '../../../renderer/player/view/fit';
import { Shelves } from '../../../renderer/player/view/webgl/shelves';

const picture = { width: 320, height: 240 };
const fullHd = { width: 1920, height: 1080 };

test.each([
  ['integer', fullHd, { x: 320, y: 60, width: 1280, height: 960, multiple: 1, smoothed: false }],
  ['sharp', fullHd, { x: 240, y: 0, width: 1440, height: 1080, multiple: 4, smoothed: true }],
  ['smooth', fullHd, { x: 240, y: 0, width: 1440, height: 1080, multiple: 1, smoothed: true }],
  ['sharp', { width: 960, height: 900 }, { x: 0, y: 90, width: 960, height: 720, multiple: 1, smoothed: false }],
  ['integer', { width: 160, height: 400 }, { x: 0, y: 140, width: 160, height: 120, multiple: 1, smoothed: true }],
] as const)('%s scaling in %o', (scaling, room, expected) => {
  expect(fitPicture(picture, room, scaling)).toEqual({ ...expected, softened: false });
});

test.each([
  ['integer', { multiple: 4, smoothed: false, softened: false }],
  ['sharp', { multiple: 4, smoothed: true, softened: false }],
  ['smooth', { multiple: 3, smoothed: true, softened: true }],
] as const)('%s scaling has room between pixels for smooth motion', (scaling, expected) => {
  expect(fitPicture(picture, fullHd, scaling, true)).toEqual({ ...fitPicture(picture, fullHd, scaling), ...expected });
});

test('atlas shelves hand out rectangles side by side until the page is full', () => {
  const shelves = new Shelves(100, 60);
  const taken = [shelves.take(60, 40), shelves.take(40, 30), shelves.take(10, 10), shelves.take(10, 30)];
  expect(taken).toEqual([{ x: 0, y: 0 }, { x: 60, y: 0 }, { x: 0, y: 40 }, undefined]);
});
