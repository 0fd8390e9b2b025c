import type { MapInfo, Terrain } from '../../../formats/lcf';
import type { BattleCondition, BattleRequest } from '../state/battle';
import { row } from '../state/content';
import { chance, fraction, roll } from '../state/dice';
import type { Game } from '../state/game';
import { AREA, settingOwner } from './map-tree';
import { terrainAt, terrainIdAt } from './tiles';

const OWN_BACKGROUND = 2;
const FIRST_STRIKE_ODDS = 32;

/** The longer it has been, as a percentage of the map's average, the likelier the next step brings a battle. */
const URGENCY = [
  { upTo: 20, factor: 1 / 16 },
  { upTo: 40, factor: 1 / 8 },
  { upTo: 60, factor: 1 / 4 },
  { upTo: 100, factor: 1 / 2 },
  { upTo: 140, factor: 2 },
  { upTo: 160, factor: 4 },
  { upTo: 180, factor: 8 },
];
const OVERDUE_FACTOR = 16;

/** Counts a step towards the next random battle, which begins once the hero stands still. */
export function countEncounterStep(game: Game): void {
  const { hero, travel, map, options } = game.state;
  if (hero.flying || options.walkThroughWalls) return;
  if (map.encounterSteps <= 0) {
    travel.totalEncounterRate = 0;
    return;
  }
  const rate = terrainAt(game, hero.x, hero.y)?.encounterRate ?? 0;
  travel.totalEncounterRate += rate;
  const percent = Math.floor(travel.totalEncounterRate / map.encounterSteps);
  const factor = URGENCY.find(({ upTo }) => percent <= upTo)?.factor ?? OVERDUE_FACTOR;
  if (fraction(game) >= (factor * rate) / 100 / map.encounterSteps) return;
  travel.totalEncounterRate = 0;
  travel.encounterCalling = true;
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
export function sceneryHere(game: Game): Pick<BattleRequest, 'terrainId' | 'background'> {
  const { hero } = game.state;
  const owner = settingOwner(game, 'backgroundType');
  const background = owner?.backgroundType === OWN_BACKGROUND ? owner.backgroundName : '';
  return { terrainId: terrainIdAt(game, hero.x, hero.y), background };
}

/** Nothing, if no troop lives here. */
export function rollEncounter(game: Game): BattleRequest | undefined {
  const scenery = sceneryHere(game);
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
