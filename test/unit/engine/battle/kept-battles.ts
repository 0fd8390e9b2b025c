import { AttackMovement, BattlerAnimationItemSkill, create, EnemyActionBasic } from '../../../../formats/lcf';
import type { Setup } from './arena';
import { Item, OGRE, pattern, SLIME } from './database';

const steppingThrow: Setup['edit'] = ({ items }) => {
  const style = { id: 1, movement: AttackMovement.values.step, ranged: true };
  items[Item.sword - 1].animationData = [create(BattlerAnimationItemSkill, style)];
};

const deadlyOgre: Setup['edit'] = ({ enemies }) =>
  Object.assign(enemies[OGRE - 1], {
    attack: 999,
    agility: 200,
    actions: [pattern({ basic: EnemyActionBasic.values.attack })],
  });

/** The battles of test/fixtures/battle-scenes-v1.json, each played by tapping confirm on every other tick. */
export const KEPT_BATTLES: Record<string, Setup> = {
  frontView: { engine: 2000, troop: [SLIME, SLIME] },
  sideViewVictory: { engine: 2003, troop: [SLIME, SLIME], edit: steppingThrow },
  sideViewDefeat: { engine: 2003, troop: [OGRE], edit: deadlyOgre },
};
