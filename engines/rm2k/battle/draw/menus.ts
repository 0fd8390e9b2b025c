import { drawCursor, drawText, type Painter, STANDARD_HEIGHT, STANDARD_WIDTH } from '../../draw';
import { itemCount } from '../../rules/inventory';
import { partyMembers } from '../../rules/party';
import { itemById, skillById } from '../../rules/tables';
import { nameOf, standing } from '../../rules/troop';
import { canUseItem, canUseSkill } from '../../rules/usability';
import type { ActorState } from '../../state/actor';
import {
  box,
  type Box,
  createList,
  DIGIT,
  drawCommands,
  drawHelp,
  drawInside,
  drawItemList,
  drawPanel,
  drawPoints,
  drawSkillList,
  hpDigits,
  LINE,
  type List,
  NO_CURSOR,
  PADDING,
} from '../../widgets';
import { type Menu, type Menus } from '../menus';

// The windows that both battle systems have. Each is given its place.

export const STRIP_HEIGHT = 80;
export const HELP_BOX = box(0, 0, STANDARD_WIDTH, 32);
const PARTY_PADDING = 4;
export const SP_DIGITS = 3;
const SHIFT_JIS = 932;
const HP_LEFT = 160;
const SP_LEFT = 202;

/** A window in the strip along the bottom of the screen. */
export function stripBox(x: number, width: number): Box {
  return box(x, STANDARD_HEIGHT - STRIP_HEIGHT, width, STRIP_HEIGHT);
}

export function drawOptions(paint: Painter, frame: Box, menus: Menus, canEscape: boolean): void {
  const { battleFight, battleAuto, battleEscape } = paint.game.content.database.terms;
  const { options } = paint.game.state.battleControl;
  const [win, lose] = paint.game.content.codePage === SHIFT_JIS ? ['勝利', '敗北'] : ['Win', 'Lose'];
  const names = { fight: battleFight, auto: battleAuto, escape: battleEscape, win, lose };
  const labels = Array.from({ length: menus.options.count }, (_, index) => names[options[index] ?? 'fight']);
  drawCommands(paint, frame, menus.options, labels, (index) => options[index] !== 'escape' || canEscape);
}

/** The list as it is while open, or else one of the right length without a cursor. */
export function listOrBlank(list: List, isOpen: boolean, count: number): List {
  return isOpen && list.count === count ? list : createList(count, { rows: list.rows }, NO_CURSOR);
}

export function drawEnemyNames(paint: Painter, frame: Box, menus: Menus): void {
  const names = standing(paint.game, 'enemy').map((enemy) => nameOf(paint.game, enemy));
  drawCommands(paint, frame, listOrBlank(menus.enemies, menus.open === 'enemy', names.length), names);
}

/** The menu that lies under the choice of a target, or else the one that is open. */
export function underlyingMenu({ open, origin }: Menus): Menu {
  return open === 'enemy' || open === 'ally' ? origin : open;
}

/** The items or the skills, whichever is open, with the description of the one under the cursor. */
export function drawItemsOrSkills(paint: Painter, frame: Box, menus: Menus): void {
  const { game } = paint;
  const actor = game.state.actors[menus.actorId - 1];
  if (underlyingMenu(menus) === 'items') {
    const isEnabled = (id: number): boolean => canUseItem(game, game.content.database.items[id - 1], actor);
    const countOf = (id: number): number =>
      itemCount(game, id) + actor.equipped.filter((worn) => worn === id && itemById(game, id)?.useSkill).length;
    drawItemList(paint, frame, menus.items, menus.itemIds, isEnabled, countOf);
    drawHelp(paint, HELP_BOX, itemById(game, menus.itemIds[menus.items.shownIndex] ?? 0)?.description ?? '');
  } else {
    const isEnabled = (id: number): boolean => canUseSkill(game, actor, game.content.database.skills[id - 1]);
    drawSkillList(paint, frame, menus.skills, menus.skillIds, isEnabled, actor);
    drawHelp(paint, HELP_BOX, skillById(game, menus.skillIds[menus.skills.shownIndex] ?? 0)?.description ?? '');
  }
}

/** A row for each member, which starts with the name. */
export function drawPartyList(
  paint: Painter,
  frame: Box,
  menus: Menus,
  drawRow: (actor: ActorState, y: number) => void,
): void {
  const { paddingY = PADDING, rowHeight = LINE } = frame;
  drawPanel(paint, frame);
  if (menus.member !== NO_CURSOR) {
    const top = frame.y + paddingY + menus.member * rowHeight;
    drawCursor(paint, frame.x + PARTY_PADDING, top, frame.width - 2 * PARTY_PADDING, rowHeight, menus.memberBlink);
  }
  drawInside(paint, { ...frame, paddingX: PARTY_PADDING }, () => {
    partyMembers(paint.game).forEach((actor, place) => {
      const y = (rowHeight >> 3) + place * rowHeight;
      drawText(paint, actor.name, PARTY_PADDING, y);
      drawRow(actor, y);
    });
  });
}

/** Hit points with their maximum and then skill points, ending at the right of the party's list. */
export function drawBothPoints(paint: Painter, actor: ActorState, y: number): void {
  const digits = hpDigits(paint.game);
  drawPoints(paint, actor, 'hp', HP_LEFT - digits * DIGIT, y, digits);
  drawPoints(paint, actor, 'sp', SP_LEFT, y, SP_DIGITS, false);
}
