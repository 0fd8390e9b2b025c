import type { Game } from '../state/game';
import { MessageEvent } from '../state/game-options';
import {
  advanceWindow,
  MESSAGE_LINES,
  openWindow,
  type Choices,
  type MessageState,
  type Token,
} from '../state/message';
import { clamp } from '../state/numbers';
import { substitute } from './codes';
import { LINE_HEIGHT, startPage } from './page';
import { handlePromptArrows, takeAnswer } from './prompts';
import { plainText, tokenise, wrapLine } from './tokens';
import { typeOn } from './typewriter';

const WRAP_WIDTH = 296;
const MOST_DIGITS = 10;
const CURSOR_PERIOD = 21;
const ARROW_PERIOD = 40;

export interface MessageRequest {
  /** With escape codes. A line that ends in a form feed ends its page. */
  lines: readonly string[];
  fromForeground: boolean;
  choices?: Omit<Choices, 'firstLine' | 'count'> & { texts: readonly string[] };
  numberEntry?: { variableId: number; digits: number };
  showsFace?: boolean;
  showsGold?: boolean;
  wraps?: boolean;
  linesPerPage?: number;
}

/** A window that a script has resized holds more lines, or fewer. */
function linesThatFit({ state: { scripted } }: Game): number {
  return scripted.messageHeight === 0
    ? MESSAGE_LINES
    : Math.max(1, Math.floor(scripted.messageHeight / LINE_HEIGHT) - 1);
}

function paginate(
  game: Game,
  lines: readonly string[],
  { wraps, linesPerPage = linesThatFit(game) }: MessageRequest,
): Token[] {
  const tokens: Token[] = [];
  let onPage = 0;
  for (const raw of lines) {
    const text = substitute(game, raw);
    const pieces = wraps ? wrapLine(game, text, WRAP_WIDTH) : [text];
    pieces.forEach((piece, index) => {
      for (const token of tokenise(game, piece)) tokens.push(token);
      tokens.push({ kind: 'lineEnd' });
      if (++onPage < linesPerPage && !(raw.endsWith('\f') && index === pieces.length - 1)) return;
      tokens.push({ kind: 'pageEnd' });
      onPage = 0;
    });
  }
  if (tokens.at(-1)?.kind !== 'pageEnd') tokens.push({ kind: 'pageEnd' });
  return tokens;
}

/** Hands the window something to say. With nothing in the request, nothing happens. */
export function showMessage(game: Game, request: MessageRequest): void {
  const { message, battle } = game.state;
  const { lines, choices, numberEntry } = request;
  const texts = choices?.texts ?? [];
  if (lines.length === 0 && texts.length === 0 && !numberEntry) return;

  message.tokens = paginate(game, [...lines, ...texts], request);
  message.nextToken = 0;
  message.fromForeground = request.fromForeground;
  message.showsFace = request.showsFace ?? true;
  message.showsGold = request.showsGold ?? false;
  message.choices = message.numberEntry = null;
  if (choices && texts.length > 0) {
    const { cancelOption, reply, innPrice } = choices;
    message.choices = { firstLine: lines.length, count: texts.length, cancelOption, reply, innPrice };
  }
  if (numberEntry) {
    const digits = Array.from({ length: clamp(numberEntry.digits, 1, MOST_DIGITS) }, () => 0);
    message.numberEntry = { line: lines.length, variableId: numberEntry.variableId, digits, cursor: digits.length - 1 };
  }
  const wasShut = !message.window.visible;
  openWindow(message.window, !battle);
  startPage(game);
  handlePromptArrows(game, message);
  const text = plainText(message.tokens);
  if (text !== '') game.out.push({ kind: 'dialogue', text });
  if (wasShut) game.wiring.messageCodes.notify?.(game, MessageEvent.open);
}

/** What moves whatever the window is doing. */
function animate(message: MessageState): void {
  const { window, gold } = message;
  const wasClosing = window.closing;
  advanceWindow(window);
  advanceWindow(gold);
  message.closeStarted = false;
  message.closeFinished = wasClosing && !window.closing;
  message.cursorTicks = (message.cursorTicks + 1) % CURSOR_PERIOD;
  message.arrowTicks = message.waitsFor === 'key' ? (message.arrowTicks + 1) % ARROW_PERIOD : 0;
}

function type(game: Game, message: MessageState): void {
  typeOn(game, message);
  // Digits react to the arrows on the very tick that they appear.
  if (message.numberEntry) handlePromptArrows(game, message);
}

/** Typing goes on in the same tick as the answer. */
function ask(game: Game, message: MessageState): void {
  if (!takeAnswer(game, message)) return;
  message.waitsFor = 'nothing';
  message.arrowTicks = 0;
  type(game, message);
}

function pause(_game: Game, message: MessageState): void {
  message.waitTicks--;
}

/** What a fully open window spends this tick on. */
function activityOf({ waitTicks, waitsFor }: MessageState): (game: Game, message: MessageState) => void {
  if (waitTicks > 0) return pause;
  return waitsFor === 'nothing' ? type : ask;
}

export function updateMessage(game: Game): void {
  const { message } = game.state;
  if (game.wiring.messageCodes.holdsWindow?.(game)) return;
  animate(message);
  handlePromptArrows(game, message);
  if (message.window.visible && message.window.ticksLeft === 0) activityOf(message)(game, message);
}
