import { describe, expect, test } from 'vitest';
import { play, type Setup } from './harness';
import { cmd } from '../../../../formats/commands';

const title = (setup?: Setup) => play({ ...setup, start: { kind: 'title' } }).hold(8);

/** Slot 2 with 20 gold, then slot 5 with 50, and a damaged slot 4. */
function someSaves() {
  const { saves } = play({ gold: 20 }).command(3).press('down confirm').game;
  play({ gold: 50, saves }).command(3).press('down down').hold(8).press('down').hold(8).press('confirm');
  return saves.set(4, 'damaged');
}

describe('the title', () => {
  test('plays its music and starts a new game', () => {
    const screen = title();
    expect([screen.game.state.jukebox.music?.name, screen.texts()]).toEqual([
      'title',
      ['newGame', 'loadGame', 'exitGame'],
    ]);
    expect(screen.press('confirm').scene()).toBe('map');
  });

  test('refuses to load without saves, and starts on Load with them', () => {
    expect(title().press('down confirm').lastSound()).toBe('buzzer');
    expect(title({ saves: someSaves() }).press('confirm').scene()).toBe('load');
  });

  test('quits', () => {
    expect(title().press('up confirm').game.out.at(-1)).toEqual({ kind: 'quit' });
  });

  test('can be skipped in the English 2003 only', () => {
    const sceneOf = (english: boolean) => title({ engine: 2003, english, system: { showTitle: false } }).scene();
    expect([sceneOf(true), sceneOf(false)]).toEqual(['map', 'title']);
  });

  test('follows game over, which waits for confirm', () => {
    const screen = play({ opening: cmd.gameOver() }).press('cancel');
    expect([screen.scene(), screen.game.state.jukebox.music?.name]).toEqual(['gameover', 'gameover']);
    expect([screen.press('confirm').scene(), screen.game.state.jukebox.music?.name]).toEqual(['title', 'title']);
  });
});

describe('saving and loading', () => {
  test('saving asks the host to store the slot, and returns to the menu', () => {
    const screen = play().command(3).press('up').hold(7).press('confirm');
    expect(screen.game.out).toContainEqual(expect.objectContaining({ kind: 'save', slot: 15 }));
    expect(screen.top()).toBe('menu');
  });

  test('loading starts on the newest save', () => {
    const screen = title({ saves: someSaves() }).press('confirm confirm');
    expect([screen.scene(), screen.game.state.party.gold]).toEqual(['map', 50]);
  });

  test('damaged and empty slots are refused, the damaged one marked, and the others load', () => {
    const screen = title({ saves: someSaves() }).press('confirm');
    expect(screen.texts().join('|')).toContain('file|3|file|4|This save is damaged|file|5|Ann');
    expect([screen.press('up confirm').lastSound(), screen.press('up confirm').lastSound()]).toEqual([
      'buzzer',
      'buzzer',
    ]);
    expect(screen.press('up').hold(7).press('confirm').game.state.party.gold).toBe(20);
  });

  test('the slots are deaf for seven ticks while they slide, and a held arrow stops at the last', () => {
    const sliding = (ticks: number) =>
      play().command(3).press('down down').hold(1, 'down').hold(ticks).press('cancel').scene();
    expect([sliding(6), sliding(7)]).toEqual(['save', 'menu']);
    expect([...play().command(3).hold(300, 'down').press('confirm').game.saves.keys()]).toEqual([15]);
  });
});
