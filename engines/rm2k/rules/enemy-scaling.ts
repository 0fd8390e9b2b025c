// The MonSca patch: variables scale the numbers of every enemy.
import type { PatchName } from '../../../formats/patches';
import type { EnemyState } from '../state/battle';
import type { Game } from '../state/game';
import { getSwitch, getVariable } from '../state/memory';
import { divide } from './arithmetic';
import { enemyData, type HasContent } from './tables';

const PATCH_OF_FIGURE = {
  maxHp: 'monScaMaxHp',
  maxSp: 'monScaMaxSp',
  attack: 'monScaAttack',
  defense: 'monScaDefense',
  spirit: 'monScaSpirit',
  agility: 'monScaAgility',
  exp: 'monScaExperience',
  gold: 'monScaMoney',
  dropProb: 'monScaItemDropRate',
} as const satisfies Record<string, PatchName>;
const UNCHANGED = 1000;

function settingFor(game: Game, enemy: EnemyState, patch: PatchName): number {
  const { patches } = game.content.rules;
  const id = patches[patch];
  return id ? getVariable(game, id + (patches.monScaPlus ? enemy.index + 1 : 0)) : 0;
}

function levelFactor(game: Game): number {
  if (!getSwitch(game, game.content.rules.patches.monScaLevelScaling ?? 0)) return 1;
  const { actors, party } = game.state;
  return divide(
    party.party.reduce((sum, id) => sum + actors[id - 1].level, 0),
    party.party.length,
  );
}

export function scaledFigure(game: HasContent, enemy: EnemyState, figure: keyof typeof PATCH_OF_FIGURE): number {
  const value = enemyData(game, enemy)[figure];
  // An enemy exists only in a game that has a state.
  const factor = settingFor(game as Game, enemy, PATCH_OF_FIGURE[figure]);
  return factor === 0 ? value : Math.max(0, Math.trunc((value * factor * levelFactor(game as Game)) / UNCHANGED));
}

export function droppedItemId(game: Game, enemy: EnemyState): number {
  const { dropId } = enemyData(game, enemy);
  return dropId && dropId + settingFor(game, enemy, 'monScaItemId');
}
