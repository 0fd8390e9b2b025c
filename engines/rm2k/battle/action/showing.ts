import { type Item, SkillType } from '../../../../formats/lcf';
import { isOrdinarySkill } from '../../rules/skills';
import { actorData, itemById } from '../../rules/tables';
import { battlerAt } from '../../rules/troop';
import { playSound, playSystemSound } from '../../state/audio';
import { type Battler, sideOf } from '../../state/battle';
import type { Game } from '../../state/game';
import { type Deed, skillOfDeed, weaponsInUse } from './deed';
import { DODGED } from './odds';

/** The animation that an enemy's blow plays in a side-view battle. */
const ENEMY_BLOW_ANIMATION = 1;

/** The animations of a deed's round, in order: one for each weapon, or the skill's. */
export function animationIdsOf(game: Game, deed: Deed): number[] {
  const skill = skillOfDeed(game, deed);
  if (skill) return isOrdinarySkill(skill) ? [skill.animationId] : [];
  if (deed.action.kind !== 'attack') return [];
  const user = battlerAt(game, deed.user);
  if (user.side === 'enemy') return game.content.rules.gaugeBattles ? [ENEMY_BLOW_ANIMATION] : [];
  const weapons = weaponsInUse(game, deed);
  return weapons.length > 0 ? weapons.map((weapon) => weapon.animationId) : [actorData(game, user).unarmedAnimation];
}

export function playOpeningSound(game: Game, deed: Deed): void {
  const { kind } = deed.action;
  const skill = skillOfDeed(game, deed);
  if (skill?.type === SkillType.values.switch) playSound(game, skill.soundEffect);
  if (kind === 'item') playSystemSound(game, 'itemSe');
  if (kind === 'selfDestruct') playSystemSound(game, 'enemyDeathSe');
  if (kind === 'escape') playSystemSound(game, 'escapeSe');
  if (kind === 'attack' && sideOf(deed.user) === 'enemy' && !game.content.rules.gaugeBattles) {
    playSystemSound(game, 'enemyAttackSe');
  }
}

/** A spell that merely fails makes no sound. */
export function missIsHeard(game: Game, deed: Deed): boolean {
  return (skillOfDeed(game, deed)?.failureMessage ?? DODGED) === DODGED;
}

export function playWoundSound(game: Game, target: Battler): void {
  playSystemSound(game, target.side === 'actor' ? 'actorDamagedSe' : 'enemyDamagedSe');
}

/** The item whose name announces a deed. One that casts a skill may leave that to the skill. */
export function announcedItem(game: Game, { action }: Deed): Item | undefined {
  const item = itemById(game, action.itemId);
  return action.kind === 'item' || item?.usingMessage === 0 ? item : undefined;
}
