import { type Item, ItemType, SystemEquipmentSetting } from '../../../formats/lcf';
import type { ActorState } from '../state/actor';
import type { Battler } from '../state/battle';
import { classOf, itemById, type HasContent, tickedIds, battlerData } from './tables';

/** The slot of the one weapon that strikes, or `both` when the two count as one. */
export type Hand = 0 | 1 | 'both';

export function isArmor(item: Item): boolean {
  return item.type >= ItemType.values.shield && item.type <= ItemType.values.accessory;
}

export function isEquipment(item: Item): boolean {
  return item.type === ItemType.values.weapon || isArmor(item);
}

function wornItems(game: HasContent, battler: Battler, counts: (item: Item, slot: number) => boolean): Item[] {
  const items: Item[] = [];
  if (battler.side === 'enemy') return items;
  battler.equipped.forEach((id, slot) => {
    const item = itemById(game, id);
    if (item && counts(item, slot)) items.push(item);
  });
  return items;
}

export function weaponsOf(game: HasContent, battler: Battler, hand: Hand = 'both'): Item[] {
  return wornItems(
    game,
    battler,
    (item, slot) => item.type === ItemType.values.weapon && (hand === 'both' || hand === slot),
  );
}

/** What a weapon does to an attack. */
export type AttackTraits = Pick<
  Item,
  'ignoreEvasion' | 'attackAll' | 'stateSet' | 'stateChance' | 'reverseStateEffect' | 'attributeSet'
>;

/** Those of each weapon or, without one, the battler's own. */
export function attackTraits(game: HasContent, battler: Battler, hand: Hand = 'both'): AttackTraits[] {
  const weapons = weaponsOf(game, battler, hand);
  if (weapons.length > 0) return weapons;
  const data = battlerData(game, battler);
  return [
    {
      ignoreEvasion: data.easyrpgIgnoreEvasion,
      attackAll: data.easyrpgAttackAll,
      stateSet: data.easyrpgStateSet,
      stateChance: data.easyrpgStateChance,
      reverseStateEffect: false,
      attributeSet: data.easyrpgAttributeSet,
    },
  ];
}

export function attacksAll(game: HasContent, battler: Battler, hand: Hand = 'both'): boolean {
  return attackTraits(game, battler, hand).some(({ attackAll }) => attackAll);
}

export function armorOf(game: HasContent, battler: Battler): Item[] {
  return wornItems(game, battler, isArmor);
}

/** The states that a piece of armour puts on its wearer instead of guarding against them. */
export function statesImposedBy(game: HasContent, item: Item | undefined): number[] {
  const imposes = item && game.content.rules.reversibleStates && isArmor(item) && item.reverseStateEffect;
  return imposes ? tickedIds(item.stateSet) : [];
}

export function imposedStates(game: HasContent, battler: Battler): number[] {
  return armorOf(game, battler).flatMap((item) => statesImposedBy(game, item));
}

/** Whether the item's list of users allows this actor. The editor leaves out trailing ticks. */
export function suitsActor(game: HasContent, actor: ActorState, item: Item): boolean {
  const { rules, database } = game.content;
  const byClass = rules.actorClasses && database.system.equipmentSetting === SystemEquipmentSetting.values.class;
  const allowed = byClass ? item.classSet[classOf(game, actor)?.id ?? 0] : item.actorSet[actor.id - 1];
  return allowed ?? true;
}
