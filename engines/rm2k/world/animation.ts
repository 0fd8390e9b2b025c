import type { Animation } from '../../../formats/lcf';
import { playSound } from '../state/audio';
import type { Character } from '../state/character';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { findCharacter } from './occupancy';
import { flashScreen, updateScreenEffects } from './screen';

const TICKS_PER_FRAME = 2;
const FLASH_TICKS = 10;
const FLASH_SCOPES = { target: 1, screen: 2 } as const;

export interface FlashColour {
  red: number;
  green: number;
  blue: number;
  level: number;
}

const NO_FLASH: FlashColour = { red: 0, green: 0, blue: 0, level: 0 };

export function animationTicks(animation: Animation): number {
  return animation.frames.length * TICKS_PER_FRAME;
}

function startOf({ frame }: { frame: number }): number {
  return (frame - 1) * TICKS_PER_FRAME;
}

/** The flash that an animation casts on this tick: that of its latest timing, dying away. */
export function animationFlash(animation: Animation, tick: number, scope: keyof typeof FLASH_SCOPES): FlashColour {
  let latest: Animation['timings'][number] | undefined;
  for (const timing of animation.timings) {
    const begun = timing.flashScope === FLASH_SCOPES[scope] && timing.frame >= 1 && startOf(timing) <= tick;
    if (begun && (!latest || timing.frame >= latest.frame)) latest = timing;
  }
  if (!latest || tick - startOf(latest) > FLASH_TICKS) return NO_FLASH;
  const sixths = 7 - ((tick - startOf(latest) + 1) >> 1);
  const level = Math.min(31, Math.floor((sixths * latest.flashPower) / 6));
  return { red: latest.flashRed, green: latest.flashGreen, blue: latest.flashBlue, level };
}

export function playAnimationSounds(game: Game, animation: Animation, tick: number): void {
  for (const timing of animation.timings) if (startOf(timing) === tick) playSound(game, timing.se);
}

export function flashCharacter(character: Character, { red, green, blue, level }: FlashColour, ticks: number): void {
  character.flashRed = red;
  character.flashGreen = green;
  character.flashBlue = blue;
  character.flashCurrentLevel = level;
  character.flashTimeLeft = ticks;
}

/** The map shows one animation at a time. */
export function startAnimation({ state: { screen } }: Game, id: number, target: Character, everywhere: boolean): void {
  screen.battleanimActive = true;
  screen.battleanimId = id;
  screen.battleanimTarget = target.id;
  screen.battleanimGlobal = everywhere;
  screen.battleanimFrame = 0;
}

function updateAnimation(game: Game): void {
  const { screen } = game.state;
  const animation = row(game.content.database.animations, screen.battleanimId);
  const target = findCharacter(game, screen.battleanimTarget);
  const tick = screen.battleanimFrame;
  if (animation && target && tick < animationTicks(animation)) {
    playAnimationSounds(game, animation, tick);
    // RPG_RT: while an animation plays it owns both flashes, even between its own.
    const { red, green, blue, level } = animationFlash(animation, tick, 'screen');
    flashScreen(game, red, green, blue, level, 0);
    flashCharacter(target, animationFlash(animation, tick, 'target'), 0);
    if (++screen.battleanimFrame < animationTicks(animation)) return;
  }
  screen.battleanimActive = false;
}

/** Tint, flash, shake, weather and the map's animation. */
export function updateScreen(game: Game): void {
  updateScreenEffects(game);
  if (game.state.screen.battleanimActive) updateAnimation(game);
}
