import { type Item, SkillType } from '../../../../formats/lcf';
import { isOrdinarySkill } from '../../rules/skills';
import { actorData, enemyData, itemById } from '../../rules/tables';
import { battlerAt } from '../../rules/troop';
import { playSound, playSystemSound } from '../../state/audio';
import { type Battler, sideOf } from '../../state/battle';
import type { Game } from '../../state/game';
import { type BattleAction, skillOfAction, weaponsInUse } from './battle-action';
import { DODGED } from './formulas';

/** The animations of an action's round, in order: one for each weapon, or the skill's. */
export function animationIdsOf(game: Game, action: BattleAction): number[] {
  const skill = skillOfAction(game, action);
  if (skill) return isOrdinarySkill(skill) ? [skill.animationId] : [];
  if (action.choice.kind !== 'attack') return [];
  const user = battlerAt(game, action.user);
  if (user.side === 'enemy')
    return game.content.rules.gaugeBattles ? [enemyData(game, user).maniacUnarmedAnimation] : [];
  const weapons = weaponsInUse(game, action);
  return weapons.length > 0 ? weapons.map((weapon) => weapon.animationId) : [actorData(game, user).unarmedAnimation];
}

export function playOpeningSound(game: Game, action: BattleAction): void {
  const { kind } = action.choice;
  const skill = skillOfAction(game, action);
  if (skill?.type === SkillType.values.switch) playSound(game, skill.soundEffect);
  if (kind === 'item') playSystemSound(game, 'itemSe');
  if (kind === 'selfDestruct') playSystemSound(game, 'enemyDeathSe');
  if (kind === 'escape') playSystemSound(game, 'escapeSe');
  if (kind === 'attack' && sideOf(action.user) === 'enemy' && !game.content.rules.gaugeBattles) {
    playSystemSound(game, 'enemyAttackSe');
  }
}

/** A spell that merely fails makes no sound. */
export function missIsHeard(game: Game, action: BattleAction): boolean {
  return (skillOfAction(game, action)?.failureMessage ?? DODGED) === DODGED;
}

export function playDamageSound(game: Game, target: Battler): void {
  playSystemSound(game, target.side === 'actor' ? 'actorDamagedSe' : 'enemyDamagedSe');
}

/** The item whose name announces an action. One that casts a skill may leave that to the skill. */
export function announcedItem(game: Game, { choice }: BattleAction): Item | undefined {
  const item = itemById(game, choice.itemId);
  return choice.kind === 'item' || item?.usingMessage === 0 ? item : undefined;
}
