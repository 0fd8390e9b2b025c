import { TILE_PIXELS } from '../state/character';
import type { Game } from '../state/game';
import type { MessageState } from '../state/message';
import { MessagePosition } from '../state/system';
import { screenY } from '../world';
import { closeShutter, openShutter } from './shutter';

export const LINE_HEIGHT = 16;
export const TEXT_TOP = 2;
const FACE_COLUMN = 72;
const CHOICE_INDENT = 12;
const DISABLED_COLOUR = 3;

/** A hero above the first line is under a window at the top; one below the second, under one at the bottom. */
const UPPER_LINE = 7 * TILE_PIXELS;
const LOWER_LINE = 10 * TILE_PIXELS;

function choosePosition(game: Game): number {
  const { battle, system, hero } = game.state;
  const { top, middle, bottom } = MessagePosition;
  if (battle) return game.content.rules.gaugeBattles ? top : bottom;
  const wanted = system.messagePosition;
  if (!system.messagePreventOverlap) return wanted;
  const y = screenY(game, hero);
  if (y <= UPPER_LINE) return bottom;
  if (y >= LOWER_LINE) return top;
  return wanted === top || wanted === middle ? wanted : bottom;
}

export function showGold(game: Game): void {
  const { message, battle, party } = game.state;
  if (battle) return;
  if (!message.gold.visible) message.goldAtBottom = message.position === MessagePosition.top;
  if (!message.gold.visible || message.gold.closing) openShutter(message.gold, true);
  message.goldShown = party.gold;
}

export function canAfford(game: Game): boolean {
  return game.state.party.gold >= (game.state.message.choices?.innPrice ?? 0);
}

export function startLine(game: Game, line: number): void {
  const { message } = game.state;
  const { choices, face } = message;
  const isChoice = choices !== null && line >= choices.firstLine;
  message.line = line;
  message.penX = (face && !face.right ? FACE_COLUMN : 0) + (isChoice ? CHOICE_INDENT : 0);
  if (isChoice && choices.innPrice !== null) {
    message.colour = line === choices.firstLine && !canAfford(game) ? DISABLED_COLOUR : 0;
  }
  message.cells = 0;
  message.lastWasGlyph = false;
  message.lastWaited = true;
}

export function startPage(game: Game): void {
  const { message, system, battle } = game.state;
  const { faceName: name, faceId: id, faceRight: right, faceFlip: flip } = system;
  message.position = choosePosition(game);
  message.transparent = system.messageTransparent && (!battle || game.content.rules.gaugeBattles);
  message.face = message.showsFace && name !== '' ? { name, id, right, flip } : null;
  message.glyphs = [];
  message.waitsFor = message.numberEntry?.line === 0 ? 'number' : 'nothing';
  message.colour = 0;
  message.speed = 1;
  message.instant = message.autoClose = false;
  startLine(game, 0);
  // A leading \$ opens the gold window along with the message's own.
  if (message.showsGold || message.tokens[message.nextToken]?.kind === 'gold') showGold(game);
}

export function endPage(message: MessageState): void {
  if (message.choices) message.waitsFor = 'choice';
  else if (message.numberEntry) message.waitsFor = 'number';
  else if (!message.autoClose) message.waitsFor = 'key';
  message.choiceIndex = 0;
  message.autoClose = false;
}

export function closeMessage(game: Game): void {
  const { message, battle } = game.state;
  message.tokens = [];
  message.nextToken = 0;
  message.waitsFor = 'nothing';
  message.choices = message.numberEntry = null;
  message.fromForeground = false;
  message.closeStarted = true;
  closeShutter(message.window, !battle);
  closeShutter(message.gold, !battle);
}
