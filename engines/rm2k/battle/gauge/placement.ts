import { BattleCommandsPlacement } from '../../../../formats/lcf';
import { partyMembers } from '../../rules/party';
import { figureOf } from '../../rules/battle-display';
import { isOutOfAction } from '../../rules/status';
import { actorData } from '../../rules/tables';
import { battleOf, membersOf } from '../../rules/troop';
import { type ActorState, FRONT_ROW } from '../../state/actor';
import { type Battler, type EnemyState, type Figure, keyOf, opposite } from '../../state/battle';
import type { Side } from '../../state/battler';
import { row } from '../../state/content';
import type { Game } from '../../state/game';
import { clamp } from '../../state/numbers';
import { troopOf } from '../field';
import { STANDARD_SCREEN } from '../../../../playback/display/display-list';

export interface Spot {
  x: number;
  y: number;
}

const { width: FIELD_WIDTH, height: FIELD_HEIGHT } = STANDARD_SCREEN;
/** Half the side of an actor's sprite. Facing takes enemies for the same size, so that it depends on no image. */
export const HALF_FIGURE = 24;

// RPG_RT's grids. For each length of line, they give how far along its depth each place is, from 0 to 1.
const EVENLY = [
  [0.5],
  [0, 1],
  [0, 0.5, 1],
  [0, 0.33, 0.66, 1],
  [0, 0.25, 0.5, 0.75, 1],
  [0, 0, 0.5, 0.5, 1, 1],
  [0, 0.25, 0.33, 0.5, 0.66, 0.75, 1],
  [0, 0, 0.33, 0.33, 0.66, 0.66, 1, 1],
];
const STAGGERED = [
  [0.5],
  [0, 1],
  [0, 1, 0.5],
  [0, 0.75, 0.25, 1],
  [0, 0.5, 1, 0.25, 0.75],
  [0, 0.4, 0.8, 0.2, 0.6, 1],
  [0, 0.33, 0.66, 1, 0.25, 0.5, 1],
  [0, 0.28, 0.56, 0.84, 0.14, 0.42, 0.7, 0.98],
];
const ON_BOTH_FLANKS = [[0.5], [0.5, 0.5], [0, 0.5, 1], [0, 0, 1, 1], [0, 0.33, 0.5, 0.66, 1], ...EVENLY.slice(5)];
/** How many pixels each enemy stands out from the edge. */
const ENEMY_ADVANCE = [
  [0],
  [24, 0],
  [48, 48, 0],
  [48, 48, 0, 0],
  [56, 56, 56, 8, 8],
  [56, 56, 56, 8, 8, 0],
  [64, 64, 64, 64, 16, 16, 16],
  [64, 64, 64, 64, 16, 16, 16, 16],
];
const LOOSE_GRID = { gridTopY: 112, gridElongation: 392, gridInclination: 16_000 };
const TIGHT_GRID = { gridTopY: 132, gridElongation: 196, gridInclination: 24_000 };
const GRID_DEPTH = 120;
const FLANK_GAP = 16;

function entry(table: number[][], { rank, lineLength }: Figure): number {
  const line = table[clamp(lineLength, 1, table.length) - 1];
  return line[rank % line.length];
}

/** Where a figure's feet are, measured from its own side's edge of the screen. */
function gridSpot(game: Game, figure: Figure, depths: number[][]): Spot {
  const { terrainId, formation } = battleOf(game);
  const grid = row(game.content.database.terrains, terrainId) ?? (formation === 'tight' ? TIGHT_GRID : LOOSE_GRID);
  return {
    x: Math.trunc(((1 - entry(EVENLY, figure)) * grid.gridInclination) / 1000),
    y: grid.gridTopY + Math.trunc(Math.sin(grid.gridElongation / 1000) * GRID_DEPTH * entry(depths, figure)),
  };
}

function mirroredIf(mirrors: boolean, x: number): number {
  return mirrors ? FIELD_WIDTH - x : x;
}

function placesActorsByHand(game: Game): boolean {
  return game.content.database.battlecommands.placement === BattleCommandsPlacement.values.manual;
}

/** The centre of an enemy whose image has these halves. */
export function enemySpot(game: Game, enemy: EnemyState, figure: Figure, halfWidth: number, halfHeight: number): Spot {
  const { condition, terrainId } = battleOf(game);
  const troop = troopOf(game);
  let { x, y } = troop?.members[enemy.index] ?? { x: 0, y: 0 };
  if (!game.content.rules.gaugeBattles) return { x, y };
  if (troop?.autoAlignment || condition === 'pincers' || condition === 'surround') {
    const grid = gridSpot(game, figure, condition === 'pincers' && terrainId > 0 ? ON_BOTH_FLANKS : STAGGERED);
    const isEven = figure.rank % 2 === 0;
    y = grid.y - halfHeight;
    if (condition === 'surround') x = FIELD_WIDTH / 2 + (isEven ? -FLANK_GAP : FLANK_GAP);
    else if (condition === 'pincers') x = mirroredIf(isEven, grid.x + halfWidth + FLANK_GAP);
    else x = grid.x + halfWidth + entry(ENEMY_ADVANCE, figure);
  }
  return { x: mirroredIf(condition === 'back', x), y: clamp(y, halfHeight, FIELD_HEIGHT - halfHeight) };
}

/** The centre of an actor who is standing in their place. */
export function actorSpot(game: Game, actor: ActorState, figure: Figure): Spot {
  const { condition } = battleOf(game);
  const forward = actor.row === FRONT_ROW ? HALF_FIGURE : 0;
  const onScreen = (x: number, y: number): Spot => ({ x: clamp(x, HALF_FIGURE, FIELD_WIDTH - HALF_FIGURE), y });
  if (placesActorsByHand(game)) {
    const { battleX, battleY } = actorData(game, actor);
    return onScreen(mirroredIf(condition === 'back', battleX) - forward, battleY);
  }
  const grid = gridSpot(game, figure, condition === 'surround' ? ON_BOTH_FLANKS : EVENLY);
  const y = grid.y - HALF_FIGURE;
  if (condition === 'back') return onScreen(grid.x + 2 * HALF_FIGURE - forward, y);
  if (condition === 'pincers') return onScreen((FIELD_WIDTH + HALF_FIGURE) / 2 - forward, y);
  return onScreen(mirroredIf(condition !== 'surround' || figure.rank % 2 === 0, grid.x + HALF_FIGURE + forward), y);
}

function roughX(game: Game, battler: Battler): number {
  const figure = figureOf(game, keyOf(battler));
  if (battler.side === 'actor') return actorSpot(game, battler, figure).x;
  return enemySpot(game, battler, figure, HALF_FIGURE, HALF_FIGURE).x;
}

function shown(game: Game, side: Side): Battler[] {
  return membersOf(game, side).filter((battler) => !battler.combat.hidden);
}

/** It takes two to close in from both sides, and places that the grid chooses. */
export function settleCondition(game: Game): void {
  const battle = battleOf(game);
  const canFlank = (side: Side): boolean => !placesActorsByHand(game) && shown(game, side).length > 1;
  if (battle.condition === 'pincers' && !canFlank('enemy')) battle.condition = 'back';
  if (battle.condition === 'surround' && !canFlank('actor')) battle.condition = 'initiative';
}

/** The way that the database makes a side face in a head-on battle, if it does. */
function fixedFlip(game: Game, { side }: Battler): boolean | undefined {
  const { condition } = battleOf(game);
  const facing = game.content.database.battlecommands[side === 'actor' ? 'easyrpgActorFacing' : 'easyrpgEnemyFacing'];
  return facing > 0 && (condition === 'none' || condition === 'initiative') ? facing === 1 : undefined;
}

/** Those in sight close ranks; a hidden enemy keeps the place it has in the whole troop. */
export function placeEnemies(game: Game): void {
  const { enemies, condition } = battleOf(game);
  for (const enemy of enemies) {
    const line = enemy.combat.hidden ? enemies : shown(game, 'enemy');
    const figure = figureOf(game, keyOf(enemy));
    figure.rank = line.indexOf(enemy);
    figure.lineLength = line.length;
    figure.flipped = fixedFlip(game, enemy) ?? (condition === 'pincers' ? figure.rank % 2 === 0 : condition !== 'none');
  }
}

export function placeActors(game: Game): void {
  const actors = partyMembers(game);
  const isFrontHeld = actors.some((actor) => actor.row === FRONT_ROW && !isOutOfAction(game, actor));
  actors.forEach((actor, rank) => {
    if (!isFrontHeld) actor.row = FRONT_ROW;
    const figure = figureOf(game, actor.id);
    figure.rank = rank;
    figure.lineLength = actors.length;
    figure.flipped = fixedFlip(game, actor) ?? (battleOf(game).condition === 'surround' && rank % 2 === 1);
  });
}

/** Once the surprise is over, everyone turns towards the other side. Unflipped, enemies look right and actors left. */
export function faceOff(game: Game): void {
  const { condition } = battleOf(game);
  for (const battler of [...membersOf(game, 'enemy'), ...partyMembers(game)]) {
    const figure = figureOf(game, keyOf(battler));
    const ahead = battler.side === 'enemy' ? 1 : -1;
    const gaps = shown(game, opposite(battler.side)).map((foe) => (roughX(game, foe) - roughX(game, battler)) * ahead);
    if (condition === 'surround' || condition === 'pincers') {
      figure.flipped = (figure.rank % 2 === 0) === (battler.side === 'enemy');
    } else {
      figure.flipped =
        fixedFlip(game, battler) ??
        (condition === 'back' ? gaps.some((gap) => gap <= 0) : gaps.every((gap) => gap < 0));
    }
  }
}

export function faceTarget(game: Game, actor: Battler, target: Battler): void {
  const gap = roughX(game, target) - roughX(game, actor);
  if (gap !== 0) figureOf(game, keyOf(actor)).flipped = fixedFlip(game, actor) ?? gap > 0;
}
