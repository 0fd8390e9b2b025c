import { type Animation, EffectScope } from '../../../formats/lcf';
import { figureOf, TICKS_PER_ANIMATION_FRAME } from '../rules/battle-display';
import { battleOf } from '../rules/troop';
import { type BattleAnimation, type Battler, type Figure, keyOf } from '../state/battle';
import type { Game } from '../state/game';
import {
  animationFlash,
  fadedFlash,
  flashScreen,
  nextShake,
  playAnimationSounds,
  shakeScreen,
  updatePictures,
  updateScreen,
} from '../world';

/** How hard, how fast and how long an animation shakes its target or the screen. */
const SHAKE = { strength: 3, speed: 5, ticks: 32 };
const BLINK_TICKS = 20;
export const BURST_TICKS = 20;
const FULL_COLOUR = 31;
const SELECTION_FLASH = { level: 24, ticks: 16 };

export function flashWhite(game: Game, battler: Battler, level: number, ticks: number): void {
  const flash = { red: FULL_COLOUR, green: FULL_COLOUR, blue: FULL_COLOUR, level, ticksLeft: ticks };
  figureOf(game, keyOf(battler)).flash = flash;
}

export function flashSelection(game: Game, battler: Battler | undefined): void {
  if (battler) flashWhite(game, battler, SELECTION_FLASH.level, SELECTION_FLASH.ticks);
}

export function blink(game: Game, enemy: Battler): void {
  figureOf(game, keyOf(enemy)).blink = BLINK_TICKS;
}

function advanceFigure(figure: Figure): void {
  const { flash, shake } = figure;
  figure.ticks++;
  if (figure.blink > 0) figure.blink--;
  if (figure.fade > 0) figure.fade--;
  if (figure.burst > 0) figure.burst--;
  flash.level = flash.ticksLeft > 0 ? fadedFlash(flash.level, flash.ticksLeft--) : 0;
  if (shake.ticksLeft > 0) shake.ticksLeft--;
  shake.position = shake.ticksLeft > 0 ? nextShake(SHAKE.strength, SHAKE.speed, shake.ticksLeft, shake.position) : 0;
}

function applyAnimationEffects(game: Game, animation: Animation, { ticks, targets }: BattleAnimation): void {
  const figures = targets.map((key) => figureOf(game, key));
  for (const { frame, screenShake } of animation.timings) {
    if ((frame - 1) * TICKS_PER_ANIMATION_FRAME !== ticks) continue;
    if (screenShake === EffectScope.values.screen) shakeScreen(game, SHAKE.strength, SHAKE.speed, SHAKE.ticks);
    if (screenShake === EffectScope.values.target) for (const { shake } of figures) shake.ticksLeft = SHAKE.ticks;
  }
  const { red, green, blue, level } = animationFlash(animation, ticks, 'screen');
  flashScreen(game, red, green, blue, level, 0);
  for (const figure of figures) figure.flash = { ...animationFlash(animation, ticks, 'target'), ticksLeft: 0 };
}

function advanceAnimation(game: Game, playing: BattleAnimation): void {
  const animation = game.content.database.animations[playing.animationId - 1];
  if (playing.ticks < playing.length) playAnimationSounds(game, animation, playing.ticks);
  if (!playing.soundOnly) applyAnimationEffects(game, animation, playing);
  playing.ticks++;
}

/** One tick of everything that moves by itself. */
export function advanceEffects(game: Game): void {
  const battle = battleOf(game);
  battle.ticks++;
  updateScreen(game);
  updatePictures(game, true);
  for (const figure of battle.figures) advanceFigure(figure);
  for (const playing of battle.animations) advanceAnimation(game, playing);
  battle.animations = battle.animations.filter(({ ticks, length }) => ticks < length);
}
