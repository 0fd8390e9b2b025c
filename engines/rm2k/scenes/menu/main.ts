import { drawFace, drawText, fillSystemBackground, TextColour, type Painter } from '../../draw';
import { canAct, nextLevelExp, partyMembers } from '../../rules';
import { BACK_ROW, FRONT_ROW, type ActorState } from '../../state/actor';
import type { Game } from '../../state/game';
import { popScene, pushScene } from '../../state/stage';
import {
  accepts,
  box,
  cancels,
  confirms,
  createList,
  drawCommands,
  drawCondition,
  drawInside,
  drawLevel,
  drawPanel,
  drawPurse,
  heightFor,
  LINE,
  NO_CURSOR,
  selectEntry,
  SHORT_TERM,
  TEXT_TOP,
  updateList,
  type List,
} from '../../widgets';
import type { SceneBehaviour } from '../behaviour';
import { createFilesScene } from '../files';
import { createEndGameScene } from './end-game';
import { createEquipmentScene } from './equipment';
import { createItemsScene } from './items';
import { drawMemberCursor, drawMemberPoints, MEMBER_PITCH } from './members';
import { createOrderScene } from './order';
import { createSkillsScene } from './skills';
import { createStatusScene } from './status';

export interface MainMenu {
  kind: 'menu';
  commands: List;
  /** Has a cursor only while a command is waiting for a party member. */
  members: List;
}

/** As a 2003 database numbers them, from 1. */
const OPTIONAL_COMMANDS = ['items', 'skills', 'equipment', 'save', 'status', 'row', 'order', 'wait'] as const;
type Command = (typeof OPTIONAL_COMMANDS)[number] | 'quit';
const FIXED_COMMANDS: readonly Command[] = ['items', 'skills', 'equipment', 'save', 'quit'];
const ATB_WAIT = 1;

const COMMANDS_WIDTH = 88;
const GOLD_BOX = box(0, 208, COMMANDS_WIDTH, 32);
const MEMBERS_BOX = box(COMMANDS_WIDTH, 0, 232, 240);
/** Faces of the front row reach into the window's left padding. */
const MEMBERS_CONTENT = box(COMMANDS_WIDTH - 4, 0, 236, 240);
const Column = { face: 4, rowShift: 4, name: 60, condition: 102, title: 148, right: 220 } as const;
const MEMBER_CURSOR = { x: 148, width: 168 };

export function createMainMenu(game: Game): MainMenu {
  return {
    kind: 'menu',
    commands: createList(commandsOf(game).length),
    members: createList(game.state.party.party.length, {}, NO_CURSOR),
  };
}

function commandsOf({ content }: Game): readonly Command[] {
  if (!content.rules.hasCustomMenu) return FIXED_COMMANDS;
  const listed = content.database.system.menuCommands.flatMap((id) => OPTIONAL_COMMANDS[id - 1] ?? []);
  return [...listed.filter((command) => command !== 'row' || content.rules.hasRows), 'quit'];
}

function labelOf(game: Game, command: Command): string {
  const { terms } = game.content.database;
  return {
    items: terms.commandItem,
    skills: terms.commandSkill,
    equipment: terms.menuEquipment,
    save: terms.menuSave,
    status: terms.status,
    row: terms.row,
    order: terms.order,
    wait: game.state.system.atbMode === ATB_WAIT ? terms.waitOn : terms.waitOff,
    quit: terms.menuQuit,
  }[command];
}

function isEnabled({ state }: Game, command: Command): boolean {
  if (command === 'save') return state.system.saveAllowed;
  if (command === 'wait' || command === 'quit') return true;
  return state.party.party.length >= (command === 'order' ? 2 : 1);
}

function chooseCommand(game: Game, scene: MainMenu, command: Command): void {
  if (!accepts(game, isEnabled(game, command))) return;
  const { system } = game.state;
  if (command === 'items') pushScene(game, createItemsScene(game));
  else if (command === 'save') pushScene(game, createFilesScene(game, 'save'));
  else if (command === 'order') pushScene(game, createOrderScene(game));
  else if (command === 'quit') pushScene(game, createEndGameScene());
  else if (command === 'wait') system.atbMode = system.atbMode === ATB_WAIT ? 0 : ATB_WAIT;
  else selectEntry(scene.members, 0);
}

function chooseMember(game: Game, scene: MainMenu, command: Command): void {
  const place = scene.members.index;
  const actor = partyMembers(game)[place];
  if (!accepts(game, command !== 'skills' || canAct(game, actor))) return;
  if (command === 'skills') pushScene(game, createSkillsScene(game, place));
  else if (command === 'equipment') pushScene(game, createEquipmentScene(game, place));
  else if (command === 'status') pushScene(game, createStatusScene(place));
  else switchRow(game, actor);
  selectEntry(scene.members, NO_CURSOR);
}

/** Someone has to stay in front. */
function switchRow(game: Game, actor: ActorState): void {
  const hasCover = partyMembers(game).some((other) => other !== actor && other.row === FRONT_ROW);
  actor.row = actor.row === FRONT_ROW && hasCover ? BACK_ROW : FRONT_ROW;
}

function drawMember(paint: Painter, actor: ActorState, top: number): void {
  const { game } = paint;
  const shift = game.content.rules.hasRows ? (actor.row === BACK_ROW ? 1 : -1) * Column.rowShift : 0;
  const y = top + TEXT_TOP;
  drawFace(paint, actor.faceName, actor.faceId, Column.face + shift, top);
  drawText(paint, actor.name, Column.name, y);
  drawText(paint, actor.title, Column.title, y);
  drawLevel(paint, actor, Column.name, y + LINE);
  drawCondition(paint, actor, Column.condition, y + LINE);
  drawExperience(paint, actor, y + 2 * LINE);
  drawMemberPoints(paint, actor, Column.right, top);
}

/** Seven digits leave no room for the term. */
function drawExperience(paint: Painter, actor: ActorState, y: number): void {
  const { database, rules } = paint.game.content;
  const digits = String(rules.maxExp).length;
  const hasTerm = digits < 7;
  const next = String(nextLevelExp(paint.game, actor) ?? '-'.repeat(digits));
  if (hasTerm) drawText(paint, database.terms.expShort, Column.name, y, TextColour.label);
  const figures = `${String(actor.exp).padStart(digits)}/${next.padStart(digits)}`;
  drawText(paint, figures, Column.name + (hasTerm ? SHORT_TERM : 0), y);
}

export const mainMenuScene: SceneBehaviour<MainMenu> = {
  kind: 'menu',
  name: 'menu',
  update(game, scene) {
    const wantsMember = scene.members.index !== NO_CURSOR;
    updateList(game, wantsMember ? scene.members : scene.commands);
    if (cancels(game)) {
      if (wantsMember) selectEntry(scene.members, NO_CURSOR);
      else popScene(game);
    } else if (confirms(game)) {
      (wantsMember ? chooseMember : chooseCommand)(game, scene, commandsOf(game)[scene.commands.index]);
    }
  },
  draw(paint, game, { commands, members }) {
    const offered = commandsOf(game);
    const labels = offered.map((command) => labelOf(game, command));
    fillSystemBackground(paint);
    const frame = box(0, 0, COMMANDS_WIDTH, heightFor(labels.length));
    drawCommands(paint, frame, commands, labels, (index) => isEnabled(game, offered[index]));
    drawPurse(paint, GOLD_BOX);
    drawPanel(paint, MEMBERS_BOX);
    if (members.index !== NO_CURSOR) drawMemberCursor(paint, MEMBER_CURSOR, members.index, 1, members.cursorBlink);
    drawInside(paint, MEMBERS_CONTENT, () => {
      partyMembers(game).forEach((actor, place) => drawMember(paint, actor, place * MEMBER_PITCH));
    });
  },
};
