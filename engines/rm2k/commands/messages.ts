import * as Command from '../../../formats/commands';
import { unpackPages } from '../../../formats/commands/pages';
import { showMessage, type MessageRequest } from '../message';
import { implement, takeOption, type Behaviour, type CommandContext, type CommandHandler } from '../script';
import type { Game } from '../state/game';
import { canShowMessage, MESSAGE_LINES } from '../state/message';
import { isForeground, replyTo, type Thread } from '../state/thread';
import { markers } from './flow';
import { simpleHandler } from './operands';

type Script = Pick<CommandContext, 'commands' | 'rules'>;

/** A choice or a number entry, which can share the window with the message before it. */
type Prompt = (thread: Thread) => Pick<MessageRequest, 'choices' | 'numberEntry'>;

function whenWindowIsFree(handler: CommandHandler): CommandHandler {
  return (game, thread, frame) =>
    canShowMessage(game.state.message, isForeground(thread)) ? handler(game, thread, frame) : 'retry';
}

export function speak(game: Game, thread: Thread, request: Omit<MessageRequest, 'fromForeground'>): void {
  showMessage(game, { ...request, fromForeground: isForeground(thread) });
  thread.waitsForMessage = true;
}

/** The options of the Show Choices at `start`, without its cancel branch. Nested choices are indented further. */
function choiceTexts({ commands, rules }: Script, start: number): string[] {
  const indent = commands.at(start + 1)?.indent;
  const siblings = commands.slice(start + 1).filter((command) => command.indent === indent);
  const end = siblings.findIndex(({ code }) => code === Command.EndChoices.code);
  return siblings
    .slice(0, end < 0 ? undefined : end)
    .filter(({ code }) => code === Command.ChoiceOption.code)
    .map((command) => Command.ChoiceOption.decode(command))
    .filter(({ index }) => index < Command.CANCEL_OPTION || (index > Command.CANCEL_OPTION && rules.hasLongChoices))
    .slice(0, rules.hasLongChoices ? undefined : MESSAGE_LINES)
    .map(({ text }) => text);
}

function choicePrompt(context: CommandContext, texts: string[], cancel: number): Prompt {
  return (thread) => ({
    choices: { texts, cancelOption: cancel - 1, reply: replyTo(thread, context.indent), innPrice: null },
  });
}

function numberPrompt({ digits, variable }: Command.ParamsOf<typeof Command.InputNumber>): Prompt {
  return () => ({ numberEntry: { digits, variableId: variable } });
}

/** The prompt at `at`, if there is one and it fits in the lines that a message leaves. */
function promptThatFits(context: CommandContext, at: number, room: number): Prompt | undefined {
  const command = context.commands.at(at);
  if (command?.code === Command.InputNumber.code && room > 0) return numberPrompt(Command.InputNumber.decode(command));
  if (command?.code !== Command.ShowChoices.code || unpackPages(command.string)) return undefined;
  const texts = choiceTexts(context, at);
  return texts.length <= room ? choicePrompt(context, texts, Command.ShowChoices.decode(command).cancel) : undefined;
}

/** For a message at `index`, the place of the last command that runs with it. Otherwise `index`. */
export function lastOfMessage({ commands, rules }: Script, index: number): number {
  if (commands.at(index)?.code !== Command.ShowMessage.code) return index;
  let next = index + 1;
  while (commands.at(next)?.code === Command.MessageLine.code) next++;
  const code = commands.at(next)?.code;
  const choices = code === Command.ShowChoices.code ? choiceTexts({ commands, rules }, next).length : Infinity;
  return next - index + (code === Command.InputNumber.code ? 1 : choices) <= MESSAGE_LINES ? next : next - 1;
}

/** Shows a page on each run; only a translation has several. The last takes the prompt, and goes on to `next`. */
function showPages(pages: readonly string[][], prompt: Prompt | undefined, next: number): CommandHandler {
  return whenWindowIsFree((game, thread, frame) => {
    const at = Math.min(frame.messagePage ?? 0, pages.length - 1);
    const isLast = at === pages.length - 1;
    const lines = pages[at];
    if (lines.length > 0) game.out.push({ kind: 'message', text: lines.join('\n') });
    speak(game, thread, { lines, ...(isLast && prompt?.(thread)) });
    if (frame.messagePage || !isLast) frame.messagePage = isLast ? 0 : at + 1;
    if (isLast) frame.pc = next;
    return 'jumped';
  });
}

export const messageCommands: Behaviour[] = [
  ...markers(Command.MessageLine, Command.EndChoices),

  implement(Command.ShowMessage, ({ text }, context) => {
    const lines = [text];
    let next = context.index + 1;
    while (context.commands[next]?.code === Command.MessageLine.code) {
      lines.push(Command.MessageLine.decode(context.commands[next++]).text);
    }
    const pages = unpackPages(text) ?? [lines];
    const last = pages.at(-1);
    if (!last) return simpleHandler(() => undefined);
    const prompt = promptThatFits(context, next, MESSAGE_LINES - last.length);
    return showPages(pages, prompt, prompt ? next + 1 : next);
  }),

  implement(Command.ShowChoices, ({ cancel }, context) => {
    const texts = choiceTexts(context, context.index);
    const [prompt, linesPerPage] = [choicePrompt(context, texts, cancel), Math.max(MESSAGE_LINES, texts.length)];
    const before = unpackPages(context.commands[context.index].string);
    if (before) {
      const fits = texts.length + (before.at(-1)?.length ?? Infinity) <= MESSAGE_LINES;
      return showPages(fits ? before : [...before, []], prompt, context.index + 1);
    }
    return whenWindowIsFree((game, thread) => {
      speak(game, thread, { lines: [], linesPerPage, ...prompt(thread) });
      return 'yield';
    });
  }),

  implement(Command.ChoiceOption, ({ index }, context) =>
    takeOption(index, context, Command.ChoiceOption, Command.EndChoices),
  ),

  implement(Command.InputNumber, (parameters) => {
    const prompt = numberPrompt(parameters);
    return whenWindowIsFree(simpleHandler((game, thread) => speak(game, thread, { lines: [], ...prompt(thread) })));
  }),

  implement(Command.MessageOptions, ({ transparent, position, avoidHero, eventsContinue }) =>
    whenWindowIsFree(
      simpleHandler(({ state: { system } }) => {
        system.messageTransparent = transparent;
        system.messagePosition = position;
        system.messagePreventOverlap = avoidHero;
        system.messageContinueEvents = eventsContinue;
      }),
    ),
  ),

  implement(Command.ChangeFace, ({ file, index, onRight, flipped }) =>
    whenWindowIsFree(
      simpleHandler(({ state: { system } }) => {
        system.faceName = file;
        system.faceId = index;
        system.faceRight = onRight;
        system.faceFlip = flipped;
      }),
    ),
  ),
];
