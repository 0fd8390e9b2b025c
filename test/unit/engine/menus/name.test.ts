import { expect, test } from 'vitest';
import { play } from './harness';
import { keyboardFor, PAGE_ROWS } from '../../../../engines/rm2k/scenes/name/pages';
import { cmd } from '../../../../formats/commands';

const naming = (codePage = 1252, keyboard = 0, startWithName = false) =>
  play({ codePage, opening: cmd.enterName({ actor: 2, keyboard, startWithName }) });
/** From the first column of the first row. */
const DONE = 'left left up confirm';

test('letters are added and taken off, and Done names the actor', () => {
  const entry = naming(1252, 0, true).press(`cancel left confirm right ${DONE}`);
  expect([entry.actor(2).name, entry.scene()]).toEqual(['Be', 'map']);
});

test('the cursor passes over gaps, and over the second half of a wide key', () => {
  const entry = naming().press('down*5 right confirm right down*2 right confirm down confirm');
  expect(entry.texts()[0]).toBe('z A');
});

test('an empty name is answered with the old one', () => {
  const entry = naming().press('cancel');
  expect(entry.lastSound()).toBe('buzzer');
  expect([entry.press(DONE).scene(), entry.texts()[0]]).toEqual(['name', 'Bo']);
});

test('a name holds twelve narrow characters or six wide ones', () => {
  expect(naming().press('confirm*13').texts()[0]).toBe('A'.repeat(12));
  expect(naming(932).press('confirm*7').texts()[0]).toBe('あ'.repeat(6));
});

test('the page key turns to symbols, which are taken off whole', () => {
  expect(naming().press('left*4 up*3 down down confirm down confirm*2 cancel').texts()[0]).toBe('$b');
});

test.each([
  [932, 1, 'ア'],
  [936, 0, '阿'],
  [949, 0, '가'],
  [950, 0, '泉'],
  [1251, 0, 'А'],
  [1252, 7, '$A'],
])('code page %i starts page %i with %s', (codePage, page, first) => {
  expect(naming(codePage, page).press('confirm').texts()[0]).toBe(first);
  for (const { keys } of keyboardFor(codePage).pages) {
    expect(keys[PAGE_ROWS - 1].slice(6)).toEqual(['⇄', '', '⏎', '']);
  }
});
