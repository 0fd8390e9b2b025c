import { TILE_PIXELS } from '../state/character';
import type { Game } from '../state/game';
import { closeWindow, openWindow, type MessageState, type Token } from '../state/message';
import { MessagePosition } from '../state/system';
import { screenY } from '../world';

export const LINE_HEIGHT = 16;
export const TEXT_TOP = 2;
/** Beside a face, with the face's own width. */
const FACE_MARGINS = 24;
const CHOICE_INDENT = 12;
const Colour = { usual: 0, disabled: 3 } as const;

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

/** The gold window keeps clear of the message, and does not change sides while it is on screen. */
export function showGold(game: Game): void {
  const { message, party, battle } = game.state;
  if (battle) return;
  const { visible, closing } = message.gold;
  message.goldShown = party.gold;
  if (!visible) message.goldAtBottom = message.position === MessagePosition.top;
  if (!visible || closing) openWindow(message.gold, true);
}

export function canAfford(game: Game): boolean {
  return game.state.party.gold >= (game.state.message.choices?.innPrice ?? 0);
}

/** Which choice a line holds. Negative for a line of text. */
function choiceOn({ choices }: MessageState, line: number): number {
  return choices ? line - choices.firstLine : -1;
}

function indentOf({ state: { message, scripted } }: Game, line: number): number {
  const besideFace = message.face !== null && !message.face.right;
  return (besideFace ? scripted.faceWidth + FACE_MARGINS : 0) + (choiceOn(message, line) >= 0 ? CHOICE_INDENT : 0);
}

/** Colour carries over from line to line, except into an inn's choices. */
function colourOf(game: Game, line: number): number {
  const { message } = game.state;
  const choice = choiceOn(message, line);
  if (choice < 0 || message.choices?.innPrice === null) return message.colour;
  return choice === 0 && !canAfford(game) ? Colour.disabled : Colour.usual;
}

export function startLine(game: Game, line: number): void {
  const { message } = game.state;
  const pen = { line, penX: indentOf(game, line), colour: colourOf(game, line), cells: 0, lastWasGlyph: false };
  Object.assign(message, pen satisfies Partial<MessageState>);
}

/** How the window looks for a page that starts now. */
function pageLook(game: Game): Pick<MessageState, 'position' | 'transparent' | 'face'> {
  const { system, battle, message } = game.state;
  const { faceName: name, faceId: id, faceRight: right, faceFlip: flip } = system;
  const isAlwaysOpaque = battle !== null && !game.content.rules.gaugeBattles;
  return {
    position: choosePosition(game),
    transparent: system.messageTransparent && !isAlwaysOpaque,
    face: message.showsFace && name !== '' ? { name, id, right, flip } : null,
  };
}

/** In the middle of a page, and for those that follow. What has been typed stays where it is. */
export function changeFace(game: Game, { name, id, flip }: Extract<Token, { kind: 'face' }>): void {
  const { system, message } = game.state;
  Object.assign(system, { faceName: name ?? system.faceName, faceId: id, faceFlip: flip } satisfies Partial<
    typeof system
  >);
  message.face = pageLook(game).face;
  if (message.cells === 0) message.penX = indentOf(game, message.line);
}

/** What codes can change, as it is at the top of each page. */
const PLAIN_STYLE = {
  colour: Colour.usual,
  speed: 1,
  instant: false,
  autoClose: false,
} satisfies Partial<MessageState>;

export function startPage(game: Game): void {
  const { message } = game.state;
  Object.assign(message, pageLook(game), PLAIN_STYLE);
  message.glyphs = [];
  message.waitsFor = message.numberEntry?.line === 0 ? 'number' : 'nothing';
  startLine(game, 0);
  if (message.showsGold || message.tokens[message.nextToken]?.kind === 'gold') showGold(game);
}

function questionOf({ choices, numberEntry, autoClose, waitsFor }: MessageState): MessageState['waitsFor'] {
  if (choices) return 'choice';
  if (numberEntry) return 'number';
  return autoClose ? waitsFor : 'key';
}

export function endPage(message: MessageState): void {
  Object.assign(message, { waitsFor: questionOf(message), choiceIndex: 0, autoClose: false });
}

/** The last page stays in the window while it closes. */
export function closeMessage({ state: { message, battle } }: Game): void {
  for (const window of [message.window, message.gold]) closeWindow(window, !battle);
  Object.assign(message, {
    tokens: [],
    nextToken: 0,
    waitsFor: 'nothing',
    choices: null,
    numberEntry: null,
    fromForeground: false,
    closeStarted: true,
  } satisfies Partial<MessageState>);
}
