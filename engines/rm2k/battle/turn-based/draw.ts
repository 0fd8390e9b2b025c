import { drawText, type Painter, STANDARD_HEIGHT, STANDARD_WIDTH } from '../../draw';
import { actorById } from '../../rules/party';
import { skillCommandName } from '../../rules/skills';
import { battleOf } from '../../rules/troop';
import { drawCommands, drawCondition, drawPanel, LINE, TEXT_TOP } from '../../widgets';
import { drawBattlefield } from '../draw/field';
import {
  drawBothPoints,
  drawEnemyNames,
  drawOptions,
  drawPartyList,
  drawItemsOrSkills,
  stripBox,
  underlyingMenu,
} from '../draw/menus';
import { type Menus, OPTIONS_WIDTH, slideOffset } from '../menus';
import { LOG_LINES, type TurnBattle } from './state';

const CONDITION_LEFT = 86;
const TARGETS_WIDTH = 136;

function drawLog(paint: Painter, log: string[]): void {
  drawPanel(paint, stripBox(0, STANDARD_WIDTH), () => {
    log.slice(-LOG_LINES).forEach((line, index) => drawText(paint, line, 0, TEXT_TOP + index * LINE));
  });
}

function drawParty(paint: Painter, menus: Menus): void {
  const frame = stripBox(OPTIONS_WIDTH - slideOffset(menus), STANDARD_WIDTH - OPTIONS_WIDTH);
  drawPartyList(paint, frame, menus, (actor, y) => {
    drawCondition(paint, actor, CONDITION_LEFT, y);
    drawBothPoints(paint, actor, y);
  });
}

function drawOrderStrip(paint: Painter, menus: Menus): void {
  const { game } = paint;
  const { commandAttack, commandSkill, commandDefend, commandItem } = game.content.database.terms;
  const actor = actorById(game, menus.actorId);
  const labels = [commandAttack, actor ? skillCommandName(game, actor) : commandSkill, commandDefend, commandItem];
  const offset = slideOffset(menus);
  drawOptions(paint, stripBox(-offset, OPTIONS_WIDTH), menus, battleOf(game).canEscape);
  drawParty(paint, menus);
  drawCommands(paint, stripBox(STANDARD_WIDTH - offset, OPTIONS_WIDTH), menus.commands, labels);
}

function drawMenus(paint: Painter, menus: Menus): void {
  const under = underlyingMenu(menus);
  if (under === 'items' || under === 'skills') drawItemsOrSkills(paint, stripBox(0, STANDARD_WIDTH), menus);
  else drawOrderStrip(paint, menus);
  if (menus.open === 'enemy') drawEnemyNames(paint, stripBox(0, TARGETS_WIDTH), menus);
  if (menus.open === 'ally') drawParty(paint, menus);
}

export function drawTurnBattle(paint: Painter, scene: TurnBattle): void {
  drawBattlefield(paint, () => {
    paint.clip(0, 0, STANDARD_WIDTH, STANDARD_HEIGHT);
    if (scene.choosing) drawMenus(paint, scene.menus);
    else drawLog(paint, scene.log);
    paint.unclip();
  });
}
