import { type Item, ItemType } from '../../../formats/lcf';
import { type ActorState, Slot } from '../state/actor';
import type { CombatStat } from '../state/battler';
import type { Game } from '../state/game';
import { isEquipment, statesImposedBy, suitsActor, weaponsOf } from './gear';
import { addState, removeState } from './health';
import { addItem } from './inventory';
import { statOf } from './stats';
import { outlastsBattle, statesOf } from './status';
import { itemById, type HasContent } from './tables';

/** The type of item that goes in a slot. */
export function slotType(actor: ActorState, slot: number): number {
  return slot === Slot.shield && actor.twoWeapon ? ItemType.values.weapon : slot + 1;
}

export function canEquip(game: HasContent, actor: ActorState, item: Item): boolean {
  return (
    isEquipment(item) && !(actor.twoWeapon && item.type === ItemType.values.shield) && suitsActor(game, actor, item)
  );
}

/** Whether the player is kept from changing this actor's equipment, by nature or by a curse. */
export function isEquipmentLocked(game: HasContent, actor: ActorState): boolean {
  return actor.lockEquipment || statesOf(game, actor).some((state) => state.cursed);
}

/** The states that an item puts on its wearer straight away. The others wait for a battle. */
function lastingStatesOf(game: HasContent, item: Item | undefined): number[] {
  const { states } = game.content.database;
  return statesImposedBy(game, item).filter((id) => states[id - 1] && outlastsBattle(states[id - 1]));
}

/** Fills a slot without regard to the inventory, or to whether the item suits the actor. */
export function wear(game: HasContent, actor: ActorState, slot: number, itemId: number): void {
  const takenOff = itemById(game, actor.equipped[slot]);
  const putOn = itemById(game, itemId);
  actor.equipped[slot] = putOn ? itemId : 0;
  for (const stateId of statesImposedBy(game, takenOff)) removeState(game, actor, stateId);
  for (const stateId of lastingStatesOf(game, putOn)) addState(game, actor, stateId);
}

/** The other hand, if filling `slot` has left a two-handed weapon sharing the hands with something. */
function crowdedHand(game: HasContent, actor: ActorState, slot: number): number | undefined {
  const bothFull = actor.equipped[Slot.weapon] > 0 && actor.equipped[Slot.shield] > 0;
  if (slot > Slot.shield || !bothFull || !weaponsOf(game, actor).some((weapon) => weapon.twoHanded)) return undefined;
  return slot === Slot.weapon ? Slot.shield : Slot.weapon;
}

function swapWithInventory(game: Game, actor: ActorState, slot: number, itemId: number): void {
  addItem(game, actor.equipped[slot], 1);
  addItem(game, itemId, -1);
  wear(game, actor, slot, itemId);
}

/** Equips an item from the inventory, or with 0 empties the slot. An item that does not suit the actor is ignored. */
export function changeEquipment(game: Game, actor: ActorState, slot: number, itemId: number): void {
  const item = itemById(game, itemId);
  const isAllowed = item ? suitsActor(game, actor, item) : itemId === 0;
  if (!isAllowed) return;
  swapWithInventory(game, actor, slot, itemId);
  const otherHand = crowdedHand(game, actor, slot);
  if (otherHand !== undefined) swapWithInventory(game, actor, otherHand, 0);
}

export function removeAllEquipment(game: Game, actor: ActorState): void {
  for (const slot of Object.values(Slot)) changeEquipment(game, actor, slot, 0);
}

/** Equips an item in the slot that an event would choose for it. */
export function equipItem(game: Game, actor: ActorState, item: Item): void {
  if (!canEquip(game, actor, item)) return;
  const held = itemById(game, actor.equipped[Slot.weapon]);
  const goesInFreeHand =
    actor.twoWeapon &&
    item.type === ItemType.values.weapon &&
    held !== undefined &&
    actor.equipped[Slot.shield] === 0 &&
    !held.twoHanded &&
    !item.twoHanded;
  changeEquipment(game, actor, goesInFreeHand ? Slot.shield : item.type - 1, item.id);
}

/** What a stat would be with another item (or 0 for none) in a slot. */
export function statWith(game: HasContent, actor: ActorState, stat: CombatStat, slot: number, itemId: number): number {
  const fitting = { ...actor, equipped: actor.equipped.with(slot, itemId) };
  const otherHand = crowdedHand(game, fitting, slot);
  if (otherHand !== undefined) fitting.equipped[otherHand] = 0;
  return statOf(game, fitting, stat);
}
