import { playSystemSound } from '../state/audio';
import { type Battler, type Figure, keyOf } from '../state/battle';
import type { BattlerKey } from '../state/battler';
import { row } from '../state/content';
import { roll } from '../state/dice';
import type { Game } from '../state/game';
import { BattleHook, queueHook } from '../state/game-options';
import { battleOf, isInBattle } from './troop';

const FADE_TICKS = 36;
export const TICKS_PER_ANIMATION_FRAME = 2;
const BOB_STARTS = 63;

/** An actor who has just joined gets a figure on first being asked for. */
export function figureOf(game: Game, key: BattlerKey): Figure {
  const { figures } = battleOf(game);
  const known = figures.find((figure) => figure.key === key);
  if (known) return known;
  const figure: Figure = {
    key,
    rank: 0,
    lineLength: 1,
    flipped: false,
    ticks: roll(game, 0, BOB_STARTS),
    flash: { red: 0, green: 0, blue: 0, level: 0, ticksLeft: 0 },
    shake: { position: 0, ticksLeft: 0 },
    blink: 0,
    fade: 0,
    burst: 0,
    posture: { pose: 0, ending: 'rest', ticks: 0, settled: true, animationId: 0, striking: false },
    approach: null,
    weapon: null,
  };
  figures.push(figure);
  return figure;
}

/** As the popup hook numbers them. */
const PopupKind = { damage: 0, healing: 1, miss: 2 };

/** Only side-view battles show these. A script's hook shows them itself. */
function showPopup(game: Game, battler: Battler, kind: number, size: number): void {
  if (!isInBattle(game) || !game.content.rules.gaugeBattles) return;
  if (queueHook(game.state.battleControl, BattleHook.popup, keyOf(battler), kind, size)) return;
  const text = kind === PopupKind.miss ? game.content.database.terms.miss : String(size);
  battleOf(game).popups.push({ over: keyOf(battler), text, heals: kind === PopupKind.healing, age: 0 });
}

export function showMiss(game: Game, battler: Battler): void {
  showPopup(game, battler, PopupKind.miss, 0);
}

export function showHpChange(game: Game, battler: Battler, amount: number): void {
  showPopup(game, battler, amount > 0 ? PopupKind.healing : PopupKind.damage, Math.abs(amount));
}

export function showEnemyDeath(game: Game, enemy: Battler): void {
  playSystemSound(game, 'enemyDeathSe');
  figureOf(game, keyOf(enemy)).fade = FADE_TICKS;
}

export function sendEnemyAway(game: Game, enemy: Battler): void {
  enemy.combat.hidden = true;
  figureOf(game, keyOf(enemy)).fade = FADE_TICKS;
}

export interface AnimationOptions {
  soundOnly?: boolean;
  /** In ticks. */
  limit?: number;
  flipped?: boolean;
}

/** Plays an animation over battlers of one side, in place of any that is playing there. Returns its ticks. */
export function playBattleAnimation(
  game: Game,
  animationId: number,
  targets: Battler[],
  { soundOnly = false, limit = Infinity, flipped = false }: AnimationOptions = {},
): number {
  const animation = row(game.content.database.animations, animationId);
  if (!animation) return 0;
  const battle = battleOf(game);
  const side = targets[0]?.side ?? 'actor';
  const length = Math.min(limit, animation.frames.length * TICKS_PER_ANIMATION_FRAME);
  battle.animations = battle.animations.filter((playing) => playing.side !== side);
  battle.animations.push({ side, animationId, targets: targets.map(keyOf), ticks: 0, length, soundOnly, flipped });
  return length;
}
