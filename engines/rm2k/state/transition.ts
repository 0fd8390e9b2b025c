import type { Game } from './game';
import type { SystemTransition } from './system';

/** In the order in which the database and commands number them. */
export const TRANSITION_STYLES = [
  'fade',
  'blocks',
  'blocksDown',
  'blocksUp',
  'blinds',
  'verticalStripes',
  'horizontalStripes',
  'borderToCentre',
  'centreToBorder',
  'scrollUp',
  'scrollDown',
  'scrollLeft',
  'scrollRight',
  'splitVertically',
  'splitHorizontally',
  'splitCrosswise',
  'zoom',
  'mosaic',
  'wave',
  'cut',
  'none',
] as const;
export type TransitionStyle = (typeof TRANSITION_STYLES)[number];

export interface TransitionState {
  /** `none` only lets time pass, with the screen as it was. */
  style: TransitionStyle;
  tick: number;
  duration: number;
  /** Whether the screen was black before, and whether it is once this is over. */
  fromErased: boolean;
  erased: boolean;
  /** Ticks left of the white flashes that come before a battle's transition. */
  flashTicksLeft: number;
}

/** Menus come and go with a fade this short. */
export const QUICK_FADE_TICKS = 6;
export const BATTLE_FLASH_TICKS = 10;

export function createTransition(): TransitionState {
  return { style: 'none', tick: 0, duration: 0, fromErased: true, erased: true, flashTicksLeft: 0 };
}

/** The buttons are read on each of these ticks, so they decide when a key that is held through one next repeats. */
function usualDuration(style: TransitionStyle): number {
  if (style === 'none') return 0;
  if (style === 'cut') return 1;
  return style === 'fade' ? 35 : 41;
}

function begin(game: Game, style: TransitionStyle, erases: boolean, duration: number): void {
  const { transition } = game.state;
  const nothingToErase = style !== 'none' && erases && transition.erased;
  transition.style = nothingToErase ? 'none' : style;
  transition.tick = transition.flashTicksLeft = 0;
  transition.duration = nothingToErase ? 0 : duration;
  transition.fromErased = transition.erased;
  if (style !== 'none') transition.erased = erases;
}

export function eraseScreen(game: Game, style: TransitionStyle, duration: number = usualDuration(style)): void {
  begin(game, style, true, duration);
}

export function showScreen(game: Game, style: TransitionStyle, duration: number = usualDuration(style)): void {
  begin(game, style, false, duration);
}

export function isTransitioning({ tick, duration, flashTicksLeft }: TransitionState): boolean {
  return tick < duration || flashTicksLeft > 0;
}

export function advanceTransition(transition: TransitionState): void {
  if (transition.flashTicksLeft > 0 && --transition.flashTicksLeft > 0) return;
  transition.tick++;
}

export function systemTransition(game: Game, which: SystemTransition): TransitionStyle {
  const index = game.state.system.transitions[which] ?? game.content.database.system[which];
  return TRANSITION_STYLES[index] ?? 'none';
}
