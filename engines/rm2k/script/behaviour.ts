import type { Layout } from '../../../formats/commands';
import type { EventCommand } from '../../../formats/lcf';
import type { Content } from '../state/content';
import type { Game } from '../state/game';
import type { Rules } from '../state/rules';
import type { CallFrame, Thread } from '../state/thread';
import type { Instruction } from './bytecode';
import * as Op from './opcodes';

/** What the runner does after a command. */
export type Flow =
  /** On to the next command, unless the thread now has something to wait for. */
  | 'next'
  /** The command has set `frame.pc` itself. */
  | 'jumped'
  /** The turn ends, and the next one starts after this command. */
  | 'yield'
  /** The turn ends, and the next one tries this command again. */
  | 'retry';

export type Step = (game: Game, thread: Thread, frame: CallFrame) => Flow;

export type Test = (game: Game, thread: Thread, frame: CallFrame) => boolean;
export type Reader = (game: Game, thread: Thread) => number;

/** Where a command stands, for the decisions that are taken once and not on every run. */
export interface Site {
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
  compile(command: EventCommand, site: Site): Step | Instruction;
}

export function implement<P>(layout: Layout<P>, compile: (parameters: P, site: Site) => Step | Instruction): Behaviour {
  return { code: layout.code, compile: (command, site) => compile(layout.decode(command), site) };
}

/** Commands of the other kind of scene reach a script through common events, and do nothing there. */
export function onMap(step: Step): Step {
  return (game, thread, frame) => (thread.kind === 'battle' ? 'next' : step(game, thread, frame));
}

export function inBattle(step: Step): Step {
  return (game, thread, frame) => (thread.kind === 'battle' ? step(game, thread, frame) : 'next');
}

/** The head of an option's body, which runs if `option` was chosen. Otherwise the script skips to one of `next`. */
export function takeOption(option: number, site: Site, ...next: { code: number }[]): Instruction {
  return { op: Op.option, constant: option, target: site.nextOf(...next) };
}

/** A conditional branch. A failed test lands on the Else or the end marker, which spends a step of its own. */
export function branchOn(test: Test, site: Site, ...ends: { code: number }[]): Instruction {
  return { op: Op.test, call: test, target: site.nextOf(...ends) };
}
