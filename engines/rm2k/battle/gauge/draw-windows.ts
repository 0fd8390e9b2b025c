import { BattleCommandsTransparency, BattleCommandsWindowSize } from '../../../../formats/lcf';
import { drawText, type Painter, STANDARD_HEIGHT, STANDARD_WIDTH } from '../../draw';
import { battleCommandsOf } from '../../rules/classes';
import { actorById, partyMembers } from '../../rules/party';
import { statesOf } from '../../rules/status';
import type { ActorState } from '../../state/actor';
import type { Battler } from '../../state/battle';
import {
  box,
  type Box,
  DIGIT,
  drawCaption,
  drawCommands,
  drawCondition,
  drawPanel,
  pointsColour,
  pointsOf,
  TEXT_TOP,
} from '../../widgets';
import {
  drawBothPoints,
  drawEnemyNames,
  drawOptions,
  drawPartyList,
  drawItemsOrSkills,
  HELP_BOX,
  listOrBlank,
  SP_DIGITS,
  STRIP_HEIGHT,
  underlyingMenu,
} from '../draw/menus';
import { type Menu, type Menus, OPTIONS_WIDTH, pointedTarget, slideOffset } from '../menus';
import { drawPartyCards, drawTimeGauge } from './draw-meters';
import { canSlipAway, isCommandEnabled } from './orders';
import { type GaugeBattle, type WindowLayout, windowLayoutOf } from './state';

const SEE_THROUGH_BACKDROP = 160;
/** A time gauge that shares its place with text is only this opaque. */
const GAUGE_UNDER_TEXT = 96;
const SMALL_WINDOW = { height: 68, paddingY: 5, rowHeight: 14 };
const SHRINKAGE = STRIP_HEIGHT - SMALL_WINDOW.height;
const ENEMIES_WIDTH = 104;
/** The columns of the party's list, in the two layouts that have one. */
const TRADITIONAL_COLUMNS = { condition: 84, hpRight: 160, gauge: 156 };
const ALTERNATIVE_COLUMNS = { condition: 80, gauge: 192 };
/** The gauge layout puts its windows above the faces. */
const RAISED = { commands: 80, itemsOrSkills: 64, cards: 184, smallCards: 189 };
const SP_WINDOW = box(260, 136, 60, 32);
const SMALL_SP_WINDOW: Box = { ...box(260, 154, 60, 20), paddingY: 2 };
const STATES_SHOWN = 5;
const STATE_NAME_LENGTH = 9;

function hasSmallWindows({ game }: Painter): boolean {
  return game.content.database.battlecommands.windowSize === BattleCommandsWindowSize.values.small;
}

function isSeeThrough({ game }: Painter): boolean {
  return game.content.database.battlecommands.transparency === BattleCommandsTransparency.values.transparent;
}

/** A small window keeps its lower edge. */
function windowBox(paint: Painter, x: number, width: number, y = STANDARD_HEIGHT - STRIP_HEIGHT): Box {
  return hasSmallWindows(paint) ? { x, y: y + SHRINKAGE, width, ...SMALL_WINDOW } : box(x, y, width, STRIP_HEIGHT);
}

function drawTraditionalRow(paint: Painter, actor: ActorState, y: number): void {
  const { condition, hpRight, gauge } = TRADITIONAL_COLUMNS;
  drawCondition(paint, actor, condition, y);
  drawText(paint, String(actor.currentHp), hpRight, y, pointsColour(paint.game, actor, 'hp'), 'right');
  drawTimeGauge(paint, actor, gauge, y - TEXT_TOP);
}

function drawAlternativeRow(paint: Painter, actor: ActorState, y: number): void {
  const { opacity } = paint;
  drawCondition(paint, actor, ALTERNATIVE_COLUMNS.condition, y);
  if (!isSeeThrough(paint)) paint.opacity = GAUGE_UNDER_TEXT;
  drawTimeGauge(paint, actor, ALTERNATIVE_COLUMNS.gauge, y - TEXT_TOP);
  paint.opacity = opacity;
  drawBothPoints(paint, actor, y);
}

function drawParty(paint: Painter, layout: WindowLayout, menus: Menus): void {
  const left = layout === 'traditional' ? ENEMIES_WIDTH : OPTIONS_WIDTH - slideOffset(menus);
  if (layout === 'gauge') return drawPartyCards(paint, left, hasSmallWindows(paint) ? RAISED.smallCards : RAISED.cards);
  const width = STANDARD_WIDTH - (layout === 'traditional' ? ENEMIES_WIDTH : OPTIONS_WIDTH);
  const drawRow = layout === 'traditional' ? drawTraditionalRow : drawAlternativeRow;
  drawPartyList(paint, windowBox(paint, left, width), menus, (actor, y) => drawRow(paint, actor, y));
}

function drawActorCommands(paint: Painter, frame: Box, menus: Menus): void {
  const { game } = paint;
  const actor = actorById(game, menus.actorId) ?? partyMembers(game).at(0);
  const commands = actor ? battleCommandsOf(game, actor) : [];
  const labels = commands.map(({ name }) => name);
  if (game.state.battleControl.offersRow) labels.push(game.content.database.terms.row);
  const list = listOrBlank(menus.commands, menus.open !== 'ally', labels.length);
  drawCommands(paint, frame, list, labels, (index) => !commands[index] || isCommandEnabled(game, commands[index]));
}

function drawSpLeft(paint: Painter, actor: ActorState): void {
  const { current, max } = pointsOf(paint.game, actor, 'sp');
  const slash = SP_DIGITS * DIGIT;
  drawPanel(paint, hasSmallWindows(paint) ? SMALL_SP_WINDOW : SP_WINDOW, () => {
    drawText(paint, String(current), slash, TEXT_TOP, pointsColour(paint.game, actor, 'sp'), 'right');
    drawText(paint, `/${String(max).padStart(SP_DIGITS)}`, slash, TEXT_TOP);
  });
}

function drawEnemyStates(paint: Painter, enemy: Battler | undefined): void {
  const states = enemy ? statesOf(paint.game, enemy).sort((a, b) => b.priority - a.priority || b.id - a.id) : [];
  if (states.length === 0) return;
  drawPanel(paint, HELP_BOX, () => {
    let x = 0;
    for (const { name, color } of states.slice(0, STATES_SHOWN)) {
      x += drawText(paint, name.padEnd(STATE_NAME_LENGTH), x, TEXT_TOP, color);
    }
  });
}

function isItemsOrSkills(menu: Menu): boolean {
  return menu === 'items' || menu === 'skills';
}

/** Enemies on the left and the party on the right, with the other windows laid over them. */
function drawTraditional(paint: Painter, menus: Menus): void {
  const { open } = menus;
  const under = underlyingMenu(menus);
  if (isItemsOrSkills(under)) drawItemsOrSkills(paint, windowBox(paint, 0, STANDARD_WIDTH), menus);
  if (!isItemsOrSkills(under) || open === 'ally') drawParty(paint, 'traditional', menus);
  if (!isItemsOrSkills(under) || open === 'enemy') drawEnemyNames(paint, windowBox(paint, 0, ENEMIES_WIDTH), menus);
  if (under === 'skills') drawSpLeft(paint, paint.game.state.actors[menus.actorId - 1]);
  if (open === 'command')
    drawActorCommands(paint, windowBox(paint, ENEMIES_WIDTH - OPTIONS_WIDTH, OPTIONS_WIDTH), menus);
}

function drawSlidingOptions(paint: Painter, menus: Menus): void {
  if (menus.open !== 'options') return;
  drawOptions(paint, windowBox(paint, -slideOffset(menus), OPTIONS_WIDTH), menus, canSlipAway(paint.game));
}

function drawAlternative(paint: Painter, menus: Menus): void {
  if (isItemsOrSkills(menus.open)) return drawItemsOrSkills(paint, windowBox(paint, 0, STANDARD_WIDTH), menus);
  drawSlidingOptions(paint, menus);
  drawParty(paint, 'alternative', menus);
  drawActorCommands(paint, windowBox(paint, STANDARD_WIDTH - slideOffset(menus), OPTIONS_WIDTH), menus);
}

function drawWithCards(paint: Painter, menus: Menus): void {
  const { open, actorId } = menus;
  drawSlidingOptions(paint, menus);
  drawParty(paint, 'gauge', menus);
  if (isItemsOrSkills(open)) drawItemsOrSkills(paint, windowBox(paint, 0, STANDARD_WIDTH, RAISED.itemsOrSkills), menus);
  if (open === 'command' || (open === 'party' && actorId > 0)) {
    drawActorCommands(paint, windowBox(paint, 0, OPTIONS_WIDTH, RAISED.commands), menus);
  }
}

const LAYOUTS = { traditional: drawTraditional, alternative: drawAlternative, gauge: drawWithCards };

export function drawGaugeWindows(paint: Painter, { phase, menus, notice: text }: GaugeBattle): void {
  const layout = windowLayoutOf(paint.game);
  if (layout !== 'traditional' && isSeeThrough(paint)) paint.backdropOpacity = SEE_THROUGH_BACKDROP;
  paint.clip(0, 0, STANDARD_WIDTH, STANDARD_HEIGHT);
  if (phase !== 'opening') LAYOUTS[layout](paint, menus);
  if (menus.open === 'enemy') drawEnemyStates(paint, pointedTarget(paint.game, menus));
  if (text !== '') drawCaption(paint, HELP_BOX, text);
  paint.unclip();
}
