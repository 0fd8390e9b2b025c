import type { Layout } from '../../../formats/commands';
import type { EventCommand } from '../../../formats/lcf';
import type { Content } from '../state/content';
import type { Game } from '../state/game';
import type { Rules } from '../state/rules';
import type { CallFrame, Thread } from '../state/thread';
import type { Instruction } from './bytecode';
import * as Op from './opcodes';

/** What the runner does after a command. */
export type CommandResult =
  /** On to the next command, unless the thread now has something to wait for. */
  | 'next'
  /** The command has set `frame.pc` itself. */
  | 'jumped'
  /** The turn ends, and the next one starts after this command. */
  | 'yield'
  /** The turn ends, and the next one tries this command again. */
  | 'retry';

/** Runs a command. It is made once, and called on every step. */
export type CommandHandler = (game: Game, thread: Thread, frame: CallFrame) => CommandResult;

export type Predicate = (game: Game, thread: Thread, frame: CallFrame) => boolean;
export type Reader = (game: Game, thread: Thread) => number;

/** Where a command stands, for the decisions that are taken once and not on every run. */
export interface CommandContext {
  content: Content;
  rules: Rules;
  commands: readonly EventCommand[];
  index: number;
  indent: number;
  /** The index of the next command of one of these kinds that is nested no deeper; else the script's end. */
  nextOf(...kinds: { code: number }[]): number;
  /** The index of the first label with this number, if there is one. */
  labelAt(label: number): number | undefined;
}

export interface Behaviour {
  code: number;
  compile(command: EventCommand, context: CommandContext): CommandHandler | Instruction;
}

export function implement<P>(
  layout: Layout<P>,
  compile: (parameters: P, context: CommandContext) => CommandHandler | Instruction,
): Behaviour {
  return { code: layout.code, compile: (command, context) => compile(layout.decode(command), context) };
}

/** Commands of the other kind of scene reach a script through common events, and do nothing there. */
export function onMap(handler: CommandHandler): CommandHandler {
  return (game, thread, frame) => (thread.kind === 'battle' ? 'next' : handler(game, thread, frame));
}

export function inBattle(handler: CommandHandler): CommandHandler {
  return (game, thread, frame) => (thread.kind === 'battle' ? handler(game, thread, frame) : 'next');
}

/** The head of an option's body, which runs if `option` was chosen. Otherwise the script skips to one of `next`. */
export function takeOption(option: number, context: CommandContext, ...next: { code: number }[]): Instruction {
  return { op: Op.option, constant: option, target: context.nextOf(...next) };
}

/** A conditional branch. A failed test lands on the Else or the end marker, which spends a step of its own. */
export function branchOn(test: Predicate, context: CommandContext, ...ends: { code: number }[]): Instruction {
  return { op: Op.test, call: test, target: context.nextOf(...ends) };
}
