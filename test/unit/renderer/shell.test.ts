import { describe, expect, test } from 'vitest';
import { DEFAULT_KEYS } from '../../../playback/protocol/actions';
import type { LibraryGame } from '../../../playback/protocol/shell';
import { matching, sorted } from '../../../renderer/shell/library/search';
import { nearestToward } from '../../../renderer/shell/navigation/geometry';
import { bind, keyCap, unbind } from '../../../renderer/shell/settings/bindings';
import { stringsFor } from '../../../locale';
import { clockOf, dayOf } from '../../../locale/format';

describe('the list of games', () => {
  const game = (title: string, more: Partial<LibraryGame> = {}) =>
    ({
      title,
      path: '/games/x',
      maker: '2000',
      playSeconds: 0,
      lastPlayed: 0,
      isSample: false,
      ...more,
    }) as LibraryGame;
  const titles = (games: readonly LibraryGame[]) => games.map(({ title }) => title);

  test('search ignores case, accents, width and kana, and wants every word', () => {
    const games = [
      game('Élan Vital'),
      game('ﾄﾞﾗｺﾞﾝの夢', { maker: 'MZ' }),
      game('Untitled', { path: 'C:\\Games\\moon' }),
    ];
    expect(titles(matching(games, 'vital ELAN'))).toEqual(['Élan Vital']);
    expect(titles(matching(games, 'どらごん ｍｚ'))).toEqual(['ﾄﾞﾗｺﾞﾝの夢']);
    expect(titles(matching(games, 'moon'))).toEqual(['Untitled']);
    expect(matching(games, 'games')).toEqual([]);
  });

  test('played games come first, and the rest by title with numbers in order', () => {
    const games = [game('Quest 10'), game('quest 2'), game('Zed', { lastPlayed: 5 }), game('Yew', { playSeconds: 9 })];
    expect(titles(sorted(games, 'recent', 'en'))).toEqual(['Zed', 'quest 2', 'Quest 10', 'Yew']);
    expect(titles(sorted(games, 'playTime', 'en'))[0]).toBe('Yew');
  });
});

describe('moving the focus', () => {
  const at = (left: number, top: number, width = 100) => ({ left, top, right: left + width, bottom: top + 40 });

  test('in a grid it keeps to its row and column, and stops at the edge', () => {
    const grid = [at(0, 0), at(120, 0), at(240, 0), at(0, 60), at(240, 60), at(0, 120), at(120, 120)];
    const from = at(120, 60);
    expect((['up', 'left', 'right'] as const).map((way) => nearestToward(from, grid, way))).toEqual([1, 3, 4]);
    expect(nearestToward(from, grid, 'down')).toBe(6);
    expect(nearestToward(at(0, 120), grid, 'down')).toBe(-1);
  });

  test('in a form it skips no row, wherever that row has its control', () => {
    expect(nearestToward(at(0, 0), [at(0, 120), at(500, 60)], 'down')).toBe(1);
  });
});

describe('remapping', () => {
  test('a key moves to its new action from every other that had it', () => {
    expect(bind(DEFAULT_KEYS, 'shift', 'Numpad2')).toEqual({
      2: ['Digit2'],
      down: DEFAULT_KEYS.down.filter((key) => key !== 'Numpad2'),
      shift: [...DEFAULT_KEYS.shift, 'Numpad2'],
    });
  });

  test('a key given twice is held once, and the last one can be removed', () => {
    expect(bind({ help: ['F1'] }, 'help', 'F1')).toEqual({ help: ['F1'] });
    expect(unbind({ help: ['F1'] }, 'help', 'F1')).toEqual({ help: [] });
  });

  test('keys are named as they are printed', () => {
    const codes = ['KeyZ', 'Digit1', 'NumpadAdd', 'ShiftLeft', 'ArrowLeft', 'F10'];
    expect(codes.map(keyCap)).toEqual(['Z', '1', 'Num +', 'L Shift', '←', 'F10']);
  });
});

describe('words', () => {
  test('the language follows the system unless one is chosen', () => {
    const languages = [
      stringsFor('auto', 'ja-JP'),
      stringsFor('auto', 'jam'),
      stringsFor('en', 'ja'),
      stringsFor('ja', 'de'),
    ];
    expect(languages.map(({ language }) => language)).toEqual(['ja', 'en', 'en', 'ja']);
  });

  test('times read naturally', () => {
    const now = new Date(2026, 2, 10, 0, 30).getTime();
    expect(dayOf(new Date(2026, 2, 9, 23, 50).getTime(), 'en', now)).toBe('yesterday');
    expect(dayOf(new Date(2025, 0, 2).getTime(), 'en', now)).toBe('Jan 2, 2025');
    expect(clockOf(3723.9)).toBe('1:02:03');
    expect(stringsFor('ja', '').game.duration(3723)).toBe('1時間2分');
  });
});
