import { ItemType, type Skill } from '../../../formats/lcf';
import { divide } from '../rules/arithmetic';
import { partyMembers } from '../rules/party';
import { isHostileSkill, isOrdinarySkill } from '../rules/skills';
import { itemById, skillById } from '../rules/tables';
import { standing } from '../rules/troop';
import { canUseItem, canUseSkill, skillOfItem } from '../rules/usability';
import type { ActorState } from '../state/actor';
import { playSystemSound } from '../state/audio';
import { type Battler, keyOf } from '../state/battle';
import { type ChosenAction, createAction, FULL_GAUGE, type Side } from '../state/battler';
import type { Game } from '../state/game';
import type { PartyOption } from '../state/game-options';
import { Button, isRepeated } from '../state/input';
import { wrap } from '../state/numbers';
import {
  accepts,
  advanceCursorBlink,
  cancels,
  confirms,
  createList,
  entryCount,
  type List,
  NO_CURSOR,
  resizeList,
  updateList,
} from '../widgets';
import { fixedAim } from './choice/decide';

export type Menu = 'options' | 'party' | 'command' | 'items' | 'skills' | 'enemy' | 'ally';

/** The options window is this wide, and the others slide by as much to push it off the screen. */
export const OPTIONS_WIDTH = 76;
const SLIDE_TICKS = 8;
const ROWS = 4;
const STOCK_OPTIONS = 3;

/** The player's side of a battle, as both systems have it. */
export interface Menus {
  open: Menu;
  /** Where cancelling the choice of a target leads. */
  origin: 'command' | 'items' | 'skills';
  /** Whose orders are being taken; zero for nobody's. */
  actorId: number;
  /** The action that is waiting for its target. */
  draft: ChosenAction | null;
  options: List;
  commands: List;
  items: List;
  skills: List;
  enemies: List;
  itemIds: number[];
  skillIds: number[];
  /** Where each place in the party last had the cursor among its skills. */
  skillCursors: number[];
  /** The cursor among the party's members. */
  member: number;
  memberBlink: number;
  slide: { from: number; to: number; ticks: number };
}

export function createMenus(): Menus {
  return {
    open: 'options',
    origin: 'command',
    actorId: 0,
    draft: null,
    options: createList(STOCK_OPTIONS),
    commands: createList(0, { rows: ROWS }, NO_CURSOR),
    items: createList(1, { rows: ROWS, columns: 2 }),
    skills: createList(1, { rows: ROWS, columns: 2 }),
    enemies: createList(0, { rows: ROWS }, NO_CURSOR),
    itemIds: [],
    skillIds: [],
    skillCursors: [],
    member: NO_CURSOR,
    memberBlink: 0,
    slide: { from: 0, to: 0, ticks: 0 },
  };
}

/** With none left to choose from, the party fights. */
export function chosenOption(game: Game, menus: Menus): PartyOption {
  return game.state.battleControl.options[menus.options.index] ?? 'fight';
}

export function isSliding({ slide }: Menus): boolean {
  return slide.from !== slide.to && slide.ticks <= SLIDE_TICKS;
}

/** How far the windows have moved to the left. */
export function slideOffset({ slide: { from, to, ticks } }: Menus): number {
  return from + divide((to - from) * Math.min(ticks, SLIDE_TICKS), SLIDE_TICKS);
}

export function slideTo(menus: Menus, to: number): void {
  menus.slide = { from: slideOffset(menus), to, ticks: 0 };
}

export function openCommands(menus: Menus, count: number): void {
  menus.open = 'command';
  menus.commands = createList(count, { rows: ROWS });
}

function moveMemberCursor(game: Game, menus: Menus, isEligible: (actor: ActorState) => boolean): void {
  menus.memberBlink = advanceCursorBlink(menus.memberBlink);
  const forward = Number(isRepeated(game, Button.down | Button.right));
  const step = forward - Number(isRepeated(game, Button.up | Button.left));
  if (step === 0 || menus.member === NO_CURSOR) return;
  playSystemSound(game, 'cursorSe');
  const members = partyMembers(game);
  const places = members.map((_, distance) => wrap(menus.member + step * (distance + 1), members.length));
  menus.member = places.find((place) => isEligible(members[place])) ?? menus.member;
}

/** One tick of the windows. The open one follows the arrows if `listening`. */
export function updateMenus(game: Game, menus: Menus, listening: boolean): void {
  if (isSliding(menus)) menus.slide.ticks++;
  const count = Math.max(1, game.state.battleControl.options.length);
  if (count !== menus.options.count) menus.options = createList(count, { rows: Math.min(count, ROWS) });
  if (!listening) return;
  const { open } = menus;
  if (open === 'party' || open === 'ally') {
    moveMemberCursor(game, menus, (actor) => open === 'ally' || actor.combat.gauge === FULL_GAUGE);
    return;
  }
  if (open === 'enemy') resizeList(menus.enemies, standing(game, 'enemy').length);
  updateList(game, open === 'command' ? menus.commands : open === 'enemy' ? menus.enemies : menus[open]);
}

/** All that the party carries, and what this actor wears that can be used. */
export function openItems(game: Game, menus: Menus, actor: ActorState): void {
  const worn = actor.equipped.filter((id) => itemById(game, id)?.useSkill);
  menus.itemIds = [...new Set([...game.state.party.itemIds, ...worn])].sort((a, b) => a - b);
  resizeList(menus.items, entryCount(menus.itemIds));
  menus.open = 'items';
}

/** With `type`, only the skills of that type. */
export function openSkills(game: Game, menus: Menus, actor: ActorState, type?: number): void {
  menus.skillIds = actor.skills.filter((id) => type === undefined || skillById(game, id)?.type === type);
  const cursor = menus.skillCursors[partyMembers(game).indexOf(actor)] ?? 0;
  menus.skills = createList(entryCount(menus.skillIds), { rows: ROWS, columns: 2 }, cursor);
  menus.open = 'skills';
}

/** Asks for the target of an action, among one side. */
export function openTargets(game: Game, menus: Menus, draft: ChosenAction, side: Side): void {
  const { gaugeBattles } = game.content.rules;
  menus.origin = menus.open === 'items' || menus.open === 'skills' ? menus.open : 'command';
  menus.draft = draft;
  menus.open = side === 'enemy' ? 'enemy' : 'ally';
  if (side === 'enemy') {
    menus.enemies = createList(standing(game, side).length, { rows: ROWS, stepsSideways: gaugeBattles });
  } else if (!gaugeBattles) {
    menus.member = 0;
  }
}

function chooseSkill(game: Game, menus: Menus, actor: ActorState, skill: Skill, itemId = 0): ChosenAction | undefined {
  const aim = isOrdinarySkill(skill) ? fixedAim(actor, skill) : keyOf(actor);
  const action = createAction('skill', aim ?? keyOf(actor), { skillId: skill.id, itemId });
  if (aim !== undefined) return action;
  openTargets(game, menus, action, isHostileSkill(skill) ? 'enemy' : 'actor');
  return undefined;
}

function handleSkills(game: Game, menus: Menus, actor: ActorState): ChosenAction | undefined {
  const skill = skillById(game, menus.skillIds[menus.skills.index] ?? 0);
  const isUsable = accepts(game, skill !== undefined && canUseSkill(game, actor, skill));
  return skill && isUsable ? chooseSkill(game, menus, actor, skill) : undefined;
}

function handleItems(game: Game, menus: Menus, actor: ActorState): ChosenAction | undefined {
  const item = itemById(game, menus.itemIds[menus.items.index] ?? 0);
  if (!accepts(game, item !== undefined && canUseItem(game, item, actor)) || !item) return undefined;
  const skill = skillOfItem(game, item);
  if (skill) return chooseSkill(game, menus, actor, skill, item.id);
  const action = createAction('item', keyOf(actor), { itemId: item.id });
  if (item.type === ItemType.values.switch) return action;
  if (item.entireParty) return { ...action, aim: 'actor' };
  openTargets(game, menus, action, 'actor');
  return undefined;
}

/** The battler under the cursor while a target is being chosen. */
export function pointedTarget(game: Game, menus: Menus): Battler | undefined {
  return menus.open === 'enemy' ? standing(game, 'enemy')[menus.enemies.index] : partyMembers(game)[menus.member];
}

/** Reads the buttons in the menus below an actor's commands. Returns the action once it is complete. */
export function handleSubmenu(game: Game, menus: Menus, actor: ActorState): ChosenAction | undefined {
  const { open, draft } = menus;
  const place = partyMembers(game).indexOf(actor);
  if (open === 'skills') {
    menus.skillCursors = partyMembers(game).map((_, each) =>
      each === place ? menus.skills.index : (menus.skillCursors[each] ?? 0),
    );
  }
  if (confirms(game)) {
    if (open === 'skills') return handleSkills(game, menus, actor);
    if (open === 'items') return handleItems(game, menus, actor);
    const target = pointedTarget(game, menus);
    return draft && target && accepts(game) ? { ...draft, aim: keyOf(target) } : undefined;
  }
  if (cancels(game)) {
    menus.open = open === 'items' || open === 'skills' ? 'command' : menus.origin;
    menus.member = place;
  }
  return undefined;
}
