import type { MapInfo, Terrain } from '../../../formats/lcf';
import type { BattleCondition, BattleRequest } from '../state/battle';
import { row } from '../state/content';
import { chance, fraction, roll } from '../state/dice';
import type { Game } from '../state/game';
import { AREA, settingOwner } from './map-tree';
import { terrainAt, terrainIdAt } from './tiles';

const OWN_BACKGROUND = 2;
const FIRST_STRIKE_ODDS = 32;

/** A battle grows likelier with the way walked since the last, in percent of the map's usual number of steps. */
const ODDS_BY_PROGRESS = [
  { upTo: 20, factor: 1 / 16 },
  { upTo: 40, factor: 1 / 8 },
  { upTo: 60, factor: 1 / 4 },
  { upTo: 100, factor: 1 / 2 },
  { upTo: 140, factor: 2 },
  { upTo: 160, factor: 4 },
  { upTo: 180, factor: 8 },
];
const OVERDUE_FACTOR = 16;

function encounterOdds(total: number, terrainRate: number, usualSteps: number): number {
  const progress = Math.floor(total / usualSteps);
  const factor = ODDS_BY_PROGRESS.find(({ upTo }) => progress <= upTo)?.factor ?? OVERDUE_FACTOR;
  return (factor * terrainRate) / 100 / usualSteps;
}

/** Rolls for a random battle, which then waits for the hero to finish the step. */
export function countEncounterStep(game: Game): void {
  const { hero, map, options, travel } = game.state;
  if (hero.flying || options.walkThroughWalls) return;
  const hasBattles = map.encounterSteps > 0;
  const rate = terrainAt(game, hero.x, hero.y)?.encounterRate ?? 0;
  const total = travel.totalEncounterRate + rate;
  const isAttacked = hasBattles && fraction(game) < encounterOdds(total, rate, map.encounterSteps);
  travel.totalEncounterRate = hasBattles && !isAttacked ? total : 0;
  travel.encounterCalling ||= isAttacked;
}

function coversHero({ state: { hero, map } }: Game, { id, type, parentMap, areaRect }: MapInfo): boolean {
  if (id === map.id) return true;
  const { l, t, r, b } = areaRect;
  return type === AREA && parentMap === map.id && hero.x >= l && hero.x < r && hero.y >= t && hero.y < b;
}

function troopsHere(game: Game, terrainId: number): number[] {
  const { tree, database } = game.content;
  return tree.maps
    .filter((info) => coversHero(game, info))
    .flatMap(({ encounters }) => encounters.map(({ troopId }) => troopId))
    .filter((id) => {
      const troop = row(database.troops, id);
      // Terrains past the end of the list are allowed.
      return troop && (troop.terrainSet[terrainId - 1] ?? true);
    });
}

function rollCondition(game: Game, terrain: Terrain): BattleCondition {
  const { specialFlags: flags } = terrain;
  if (flags.backParty && chance(game, terrain.specialBackParty)) return 'initiative';
  if (flags.backEnemies && chance(game, terrain.specialBackEnemies)) return 'back';
  if (flags.lateralParty && chance(game, terrain.specialLateralParty)) return 'surround';
  if (flags.lateralEnemies && chance(game, terrain.specialLateralEnemies)) return 'pincers';
  return 'none';
}

/** The terrain and backdrop of a battle where the hero stands. */
export function battleBackgroundHere(game: Game): Pick<BattleRequest, 'terrainId' | 'background'> {
  const { hero } = game.state;
  const owner = settingOwner(game, 'backgroundType');
  const background = owner?.backgroundType === OWN_BACKGROUND ? owner.backgroundName : '';
  return { terrainId: terrainIdAt(game, hero.x, hero.y), background };
}

/** Nothing, if no troop lives here. */
export function rollEncounter(game: Game): BattleRequest | undefined {
  const scenery = battleBackgroundHere(game);
  const troops = troopsHere(game, scenery.terrainId);
  if (troops.length === 0) return undefined;
  const { gaugeBattles } = game.content.rules;
  const terrain = row(game.content.database.terrains, scenery.terrainId);
  return {
    ...scenery,
    troopId: troops[roll(game, 0, troops.length - 1)],
    formation: 'terrain',
    condition: gaugeBattles && terrain ? rollCondition(game, terrain) : 'none',
    firstStrike: !gaugeBattles && chance(game, 1, FIRST_STRIKE_ODDS),
    canEscape: true,
  };
}
