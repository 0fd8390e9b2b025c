// Each token has a gap, the ticks from it to the next, and an effect. Gaps are worked out before effects are applied.
import { NARROW, WIDE } from '../state/char-width';
import { isSkippingMessages } from '../state/devices';
import type { Game } from '../state/game';
import { MessageEvent } from '../state/game-options';
import { isRunning } from '../state/thread';
import type { MessageState, Token } from '../state/message';
import { clamp } from '../state/numbers';
import { changeFace, closeMessage, endPage, LINE_HEIGHT, showGold, startLine, startPage, TEXT_TOP } from './page';

const COLOURS = 20;
const SLOWEST_SPEED = 20;
/** A finished page stands this long before it takes a key or closes. */
const PAGE_GAP = 2;

/** Values of `cells`. At speed 1, two narrow tokens share a tick. Older states count on, so only parity is read. */
const Pair = { lineIsBlank: 0, halfFull: 1, full: 2 } as const;

type CodeKind = Exclude<Token['kind'], 'glyph' | 'halfSpace' | 'lineEnd' | 'pageEnd' | 'ignored' | 'face' | 'hook'>;

interface Code {
  gap(speed: number, value: number): number;
  apply?(message: MessageState, value: number, game: Game): void;
}

const free = (): number => 0;
const oneStep = (speed: number): number => speed;

function isColour({ content }: Game, value: number): boolean {
  return value >= 0 && (value < COLOURS || content.rules.hasMoreTextColours);
}

const CODES: Record<CodeKind, Code> = {
  colour: { gap: free, apply: (message, value, game) => (message.colour = isColour(game, value) ? value : 0) },
  speed: { gap: free, apply: (message, value) => (message.speed = clamp(value, 1, SLOWEST_SPEED)) },
  pause: { gap: free, apply: (message) => (message.waitsFor = 'key') },
  instantOn: { gap: free, apply: (message) => (message.instant = true) },
  instantOff: { gap: oneStep, apply: (message) => (message.instant = false) },
  autoClose: { gap: oneStep, apply: (message) => (message.autoClose = true) },
  gold: { gap: oneStep, apply: (_message, _value, game) => showGold(game) },
  unknown: { gap: oneStep },
  // RPG_RT: a tick more than the quarter second and the second that these are said to last.
  shortWait: { gap: (speed) => Math.max(16, speed) },
  longWait: { gap: () => 61 },
  wait: { gap: (_speed, value) => Math.max(0, value) },
};

function isWide(token: Token | undefined): boolean {
  return token?.kind === 'glyph' && token.width >= WIDE;
}

/** Whether the token now being typed is the second of a pair. */
function completesPair({ cells, speed }: MessageState): boolean {
  return speed === 1 && cells % 2 === 1;
}

function joinPair(message: MessageState, takesWholeTick: boolean): void {
  message.cells = takesWholeTick || message.cells % 2 === 1 ? Pair.full : Pair.halfFull;
}

/** Whether what comes next can be the second of a pair. */
function hasPartner({ tokens, nextToken }: MessageState): boolean {
  let at = nextToken;
  while (tokens[at]?.kind === 'ignored') at++;
  return tokens[nextToken]?.kind !== 'lineEnd' && !isWide(tokens[at]);
}

function characterGap(message: MessageState, wide: boolean): number {
  const { tokens, nextToken, speed } = message;
  if (tokens[nextToken]?.kind === 'lineEnd' && tokens[nextToken + 1]?.kind === 'pageEnd') return PAGE_GAP;
  if (speed > 1) return 1 + (wide ? speed : Math.floor(speed / 2));
  return wide || completesPair(message) || !hasPartner(message) ? 1 : 0;
}

function typeCharacter(message: MessageState, token: Token): number {
  const wide = isWide(token);
  const gap = message.instant ? 0 : characterGap(message, wide);
  if (token.kind === 'glyph') {
    const { penX: x, line, colour } = message;
    message.glyphs.push({ char: token.char, symbol: token.symbol, x, y: TEXT_TOP + line * LINE_HEIGHT, colour });
  }
  message.penX += token.kind === 'glyph' ? token.width : NARROW / 2;
  joinPair(message, wide || message.speed > 1);
  message.lastWasGlyph = true;
  return gap;
}

function typeCode(game: Game, message: MessageState, kind: CodeKind, value: number): number {
  const code = CODES[kind];
  const isInstant = message.instant && kind !== 'instantOff';
  const gap = isInstant ? 0 : code.gap(message.speed, value) + Number(completesPair(message));
  if (message.cells !== Pair.lineIsBlank) joinPair(message, message.speed > 1);
  message.lastWasGlyph = false;
  code.apply?.(message, value, game);
  return gap;
}

/** By how the line finishes. A character's own gap has covered the line end already. */
const LINE_END_GAPS = {
  instant: { midPage: 0, endOfPage: PAGE_GAP },
  character: { midPage: 0, endOfPage: 0 },
  codeOrNothing: { midPage: 1, endOfPage: PAGE_GAP },
};

function endLine(game: Game, message: MessageState): number {
  const gaps = LINE_END_GAPS[message.instant ? 'instant' : message.lastWasGlyph ? 'character' : 'codeOrNothing'];
  message.instant = false;
  startLine(game, message.line + 1);
  if (message.tokens[message.nextToken]?.kind !== 'pageEnd') return gaps.midPage;
  endPage(message);
  return gaps.endOfPage;
}

/** Nothing shares a tick with a new page or with closing. */
function turnPage(game: Game, { tokens, nextToken }: MessageState): number {
  if (nextToken < tokens.length) {
    startPage(game);
  } else {
    closeMessage(game);
    game.wiring.messageCodes.notify?.(game, MessageEvent.close);
  }
  return 1;
}

/** Types the next token and returns its gap. */
function typeToken(game: Game, message: MessageState): number {
  const token = message.tokens.at(message.nextToken++) ?? { kind: 'pageEnd' };
  switch (token.kind) {
    case 'glyph':
      game.wiring.messageCodes.notify?.(game, MessageEvent.character, token);
      return typeCharacter(message, token);
    case 'halfSpace':
      return typeCharacter(message, token);
    case 'lineEnd':
      return endLine(game, message);
    case 'pageEnd':
      return turnPage(game, message);
    case 'hook':
      game.wiring.messageCodes.notify?.(game, MessageEvent.code, token);
      return 0;
    case 'face':
      changeFace(game, token);
      return 0;
    case 'ignored':
      return 0;
    default:
      return typeCode(game, message, token.kind, 'value' in token ? token.value : 0);
  }
}

/** Types all that belongs to this tick: up to the first token that takes time or asks the player for something. */
export function typeOn(game: Game, message: MessageState): void {
  let gap = 0;
  const hook = game.state.scripted.messageHookThread;
  while (gap === 0 && message.waitsFor === 'nothing' && !isRunning(hook)) {
    message.instant ||= isSkippingMessages(game);
    gap = typeToken(game, message);
  }
  message.waitTicks = Math.max(gap - 1, 0);
}
