// The common event that Set Message Hook names. The patch does not say what it passes, so Koma passes what it has.
import { callCommonEvent, runThread } from '../../script';
import type { Game } from '../../state/game';
import type { Token } from '../../state/message';
import { setString } from '../../state/strings';
import { clearThread, isRunning } from '../../state/thread';
import type { MessageCodes } from '../../state/wiring';
import { setVariables } from './screen-operands';

const CODE = /\\e(?:\[((?:"[^"]*"|[^\]"])*)\])?/iy;
const ARGUMENT = /"([^"]*)"|[^,\s"][^,]*/g;

/** `\e[1,"two"]`. Variables in it have been put in already. */
function readHookCode(line: string, at: number): { token: Token; end: number } | undefined {
  CODE.lastIndex = at;
  const match = CODE.exec(line);
  if (!match) return undefined;
  const given = [...(match[1] ?? '').matchAll(ARGUMENT)];
  const isNumber = ([text]: RegExpExecArray): boolean => /^-?\d+\s*$/.test(text);
  const numbers = given.filter(isNumber).map(([text]) => Number(text) | 0);
  const strings = given.filter((argument) => !isNumber(argument)).map(([text, quoted]) => quoted ?? text);
  return { token: { kind: 'hook', numbers, strings }, end: CODE.lastIndex };
}

/** Returns whether it is still waiting, for time or an image. Any other wait could be for the window, and ends it. */
function runHook(game: Game): boolean {
  const { scripted, awaitedImages } = game.state;
  const thread = scripted.messageHookThread;
  if (!isRunning(thread)) return false;
  if (runThread(game, thread) !== 'wait' && game.state.awaitedImages === awaitedImages) clearThread(thread);
  return isRunning(thread);
}

function notify(game: Game, event: number, token?: Token): void {
  const { scripted, message } = game.state;
  const { messageHook: hook, messageHookThread: thread } = scripted;
  if ((hook.events & event) === 0 || isRunning(thread)) return;
  if (hook.systemVariable > 0) setVariables(game, hook.systemVariable, [Math.log2(event), message.penX, message.line]);
  setString(game, hook.systemString, token?.kind === 'glyph' ? token.char : '');
  if (token?.kind === 'hook') {
    if (hook.codeVariable > 0) setVariables(game, hook.codeVariable, token.numbers);
    if (hook.codeString > 0) token.strings.forEach((text, place) => setString(game, hook.codeString + place, text));
  }
  callCommonEvent(game, thread, hook.commonEventId);
  runHook(game);
}

export function withMessageHook(codes: MessageCodes): MessageCodes {
  return {
    ...codes,
    readToken: (game, line, at) =>
      (game.state.scripted.messageHook.commonEventId > 0 ? readHookCode(line, at) : undefined) ??
      codes.readToken?.(game, line, at),
    notify,
    holdsWindow: runHook,
  };
}
