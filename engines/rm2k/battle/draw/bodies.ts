import { AttackMovement } from '../../../../formats/lcf';
import { hueShifted, type Painter, STANDARD_HEIGHT, STANDARD_WIDTH, type Texture } from '../../draw';
import { enemyData } from '../../rules/tables';
import { battleOf, battlerAt } from '../../rules/troop';
import { type Approach, APPROACH_LENGTH, type EnemyState, type Figure } from '../../state/battle';
import type { BattlerKey } from '../../state/battler';
import { actorSpot, enemySpot, HALF_FIGURE, type Spot } from '../gauge/placement';

const RUNNING_SPEED = 6;
const JUMP_HEIGHT = 12.5;

/** Where a battler is on the screen, before shaking and bobbing, and how big. */
export interface Body extends Spot {
  halfWidth: number;
  halfHeight: number;
}

/** Drawing must not add a figure, as `figureOf` would. */
export function knownFigure({ game }: Painter, key: BattlerKey): Figure | undefined {
  return battleOf(game).figures.find((figure) => figure.key === key);
}

export function enemyImage(paint: Painter, enemy: EnemyState): Texture | undefined {
  const { battlerName, battlerHue } = enemyData(paint.game, enemy);
  const image = paint.texture('Monster', battlerName);
  return image && hueShifted(paint, image, battlerHue);
}

function approachOffset(paint: Painter, home: Spot, figure: Figure, approach: Approach, progress: number): Spot {
  const ahead = figure.flipped ? 1 : -1;
  const part = progress / APPROACH_LENGTH;
  const isCharge = approach.movement === AttackMovement.values.move;
  const target = isCharge && approach.target !== figure.key ? bodyOf(paint, approach.target) : undefined;
  if (target) {
    const x = target.x - ahead * target.halfWidth;
    return { x: Math.trunc((x - home.x) * part), y: Math.trunc((target.y - home.y) * part) };
  }
  const jumps = approach.movement === AttackMovement.values.jump;
  return { x: ahead * progress, y: jumps ? Math.trunc(-JUMP_HEIGHT * Math.sin(Math.PI * part)) : 0 };
}

/** Undefined for an actor in a front-view battle. `progress` gives an earlier point of an actor's approach. */
export function bodyOf(paint: Painter, key: BattlerKey, progress?: number): Body | undefined {
  const { game } = paint;
  const battler = battlerAt(game, key);
  const figure = knownFigure(paint, key);
  if (!figure) return undefined;
  if (battler.side === 'enemy') {
    const { width = 0, height = 0 } = enemyImage(paint, battler) ?? {};
    const [halfWidth, halfHeight] = [width >> 1, height >> 1];
    return { ...enemySpot(game, battler, figure, halfWidth, halfHeight), halfWidth, halfHeight };
  }
  if (!game.content.rules.gaugeBattles) return undefined;
  const home = actorSpot(game, battler, figure);
  const { approach } = figure;
  const offset = approach
    ? approachOffset(paint, home, figure, approach, progress ?? approach.progress)
    : { x: 0, y: 0 };
  const run = (figure.flipped ? -1 : 1) * RUNNING_SPEED * (battleOf(game).runningTicks ?? 0);
  return { x: home.x + offset.x + run, y: home.y + offset.y, halfWidth: HALF_FIGURE, halfHeight: HALF_FIGURE };
}

/** Where an animation plays that is meant for the whole screen. */
export const SCREEN_ANIMATION_SPOT: Spot = { x: STANDARD_WIDTH / 2, y: STANDARD_HEIGHT / 3 };
