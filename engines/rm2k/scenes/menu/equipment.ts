import { drawText, fillSystemBackground, TextColour, type Painter } from '../../draw';
import {
  canEquip,
  changeEquipment,
  COMBAT_STATS,
  isEquipmentLocked,
  itemById,
  partyMembers,
  slotType,
  statOf,
  statWith,
} from '../../rules';
import { SLOT_COUNT, type ActorState } from '../../state/actor';
import type { Game } from '../../state/game';
import { popScene } from '../../state/stage';
import {
  accepts,
  box,
  cancels,
  confirms,
  createList,
  DIGIT,
  drawHelp,
  drawItemList,
  drawLabelled,
  drawList,
  drawPanel,
  HELP_BOX,
  LINE,
  NO_CURSOR,
  resizeList,
  selectEntry,
  TEXT_TOP,
  updateList,
  type List,
} from '../../widgets';
import type { SceneBehaviour } from '../behaviour';
import { switchMember } from './members';
import { wordsFor } from './words';

export interface EquipmentScene {
  kind: 'equipment';
  /** The wearer's place in the party. */
  place: number;
  slots: List;
  /** What could go in each slot. Only the list being chosen from has a cursor. */
  offers: List[];
}

const STATS_BOX = box(0, 32, 124, 96);
const SLOTS_BOX = box(124, 32, 196, 96);
const CANDIDATES_BOX = box(0, 128, 320, 112);
const SLOT_TERMS = ['weapon', 'shield', 'armor', 'helmet', 'accessory'] as const;
const WORN_X = 60;

export function createEquipmentScene(game: Game, place: number, slot = 0): EquipmentScene {
  const actor = partyMembers(game)[place];
  const offers = SLOT_TERMS.map((_, each) =>
    createList(candidateIds(game, actor, each).length, { rows: 6, columns: 2 }, NO_CURSOR),
  );
  return { kind: 'equipment', place, slots: createList(SLOT_COUNT, {}, slot), offers };
}

/** The last entry, item 0, takes off what is worn. */
function candidateIds(game: Game, actor: ActorState, slot: number): number[] {
  if (actor.lockEquipment) return [];
  const fits = (itemId: number): boolean => {
    const item = itemById(game, itemId);
    return item?.type === slotType(actor, slot) && canEquip(game, actor, item);
  };
  return [...game.state.party.itemIds.filter(fits), 0];
}

function chooseSlot(game: Game, { place, slots, offers }: EquipmentScene): void {
  const actor = partyMembers(game)[place];
  if (cancels(game)) {
    popScene(game);
  } else if (confirms(game)) {
    const isStuck = isEquipmentLocked(game, actor) || itemById(game, actor.equipped[slots.index])?.cursed;
    if (accepts(game, !isStuck)) selectEntry(offers[slots.index], 0);
  } else {
    switchMember(game, place, (next) => createEquipmentScene(game, next, slots.index));
  }
}

function chooseItem(game: Game, { place, slots, offers }: EquipmentScene): void {
  const actor = partyMembers(game)[place];
  const offer = offers[slots.index];
  if (cancels(game)) {
    selectEntry(offer, NO_CURSOR);
  } else if (confirms(game)) {
    accepts(game);
    changeEquipment(game, actor, slots.index, candidateIds(game, actor, slots.index)[offer.index]);
    selectEntry(offer, NO_CURSOR);
    offers.forEach((list, slot) => resizeList(list, candidateIds(game, actor, slot).length));
  }
}

/** A slot's name and what is in it. */
export function drawWorn(paint: Painter, actor: ActorState, slot: number, y: number): void {
  const { game } = paint;
  drawText(paint, game.content.database.terms[SLOT_TERMS[slotType(actor, slot) - 1]], 0, y, TextColour.label);
  drawText(paint, itemById(game, actor.equipped[slot])?.name ?? '', WORN_X, y);
}

function drawStats(paint: Painter, actor: ActorState, width: number, slot: number, triedId: number | undefined): void {
  const { game } = paint;
  // States can double a stat, which in 2003 is given a fourth digit.
  const digits = game.content.rules.gaugeBattles ? 4 : 3;
  const arrowX = width - (digits + 1) * DIGIT;
  drawText(paint, actor.name, 0, TEXT_TOP);
  COMBAT_STATS.forEach((stat, line) => {
    const y = (line + 1) * LINE + TEXT_TOP;
    const now = statOf(game, actor, stat);
    drawLabelled(paint, game.content.database.terms[stat], now, y, arrowX - DIGIT);
    if (triedId === undefined) return;
    const then = statWith(game, actor, stat, slot, triedId);
    const colour = then === now ? TextColour.normal : then > now ? TextColour.up : TextColour.disabled;
    drawText(paint, wordsFor(game).becomes, arrowX, y, TextColour.label, 'center');
    drawText(paint, String(then), width, y, colour, 'right');
  });
}

export const equipmentScene: SceneBehaviour<EquipmentScene> = {
  kind: 'equipment',
  name: 'menu',
  update(game, scene) {
    const wantsItem = scene.offers[scene.slots.index].index !== NO_CURSOR;
    updateList(game, scene.slots, !wantsItem);
    for (const offer of scene.offers) updateList(game, offer, offer.index !== NO_CURSOR);
    (wantsItem ? chooseItem : chooseSlot)(game, scene);
  },
  draw(paint, game, { place, slots, offers }) {
    const actor = partyMembers(game)[place];
    const offer = offers[slots.index];
    const ids = candidateIds(game, actor, slots.index);
    const triedId = ids[offer.shownIndex] as number | undefined;
    fillSystemBackground(paint);
    drawHelp(paint, HELP_BOX, itemById(game, triedId ?? actor.equipped[slots.index])?.description ?? '');
    drawPanel(paint, STATS_BOX, (width) => drawStats(paint, actor, width, slots.index, triedId));
    drawList(paint, SLOTS_BOX, slots, (slot, _x, y) => drawWorn(paint, actor, slot, y));
    drawItemList(paint, CANDIDATES_BOX, offer, ids, () => true);
  },
};
