import type { Layout } from '../../../formats/commands';
import type { EventCommand } from '../../../formats/lcf';
import type { Behaviour, Instruction, CommandContext, CommandHandler } from '../script';
import type { MessageCodes } from '../state/wiring';

/** Compiles the command, or another of its code, as the game would without this replacement. */
export type Fallback = (command?: EventCommand) => CommandHandler | Instruction;

export interface Replacement {
  code: number;
  compile(command: EventCommand, context: CommandContext, fallback: Fallback): CommandHandler | Instruction;
}

/** What one patch does to scripts and messages. */
export interface PatchCommands {
  added?: readonly Behaviour[];
  replaced?: readonly Replacement[];
  messageCodes?: MessageCodes;
}

/** The commands and message codes of one game. */
export interface CommandSet {
  behaviours: ReadonlyMap<number, Behaviour>;
  messageCodes: MessageCodes;
}

/** Like `implement`, for a code that has a behaviour. A longer form leaves it the commands that it does not apply to. */
export function replace<P>(
  layout: Layout<P>,
  compile: (parameters: P, context: CommandContext, fallback: Fallback) => CommandHandler | Instruction,
): Replacement {
  return {
    code: layout.code,
    compile: (command, context, fallback) =>
      layout.appliesTo?.(command.parameters) === false
        ? fallback()
        : compile(layout.decode(command), context, fallback),
  };
}

export function withPatch(set: CommandSet, { added = [], replaced = [], messageCodes }: PatchCommands): CommandSet {
  const behaviours = new Map(set.behaviours);
  for (const behaviour of added) behaviours.set(behaviour.code, behaviour);
  for (const replacement of replaced) {
    const { code } = replacement;
    const before = behaviours.get(code);
    if (!before) throw new RangeError(`There is no command ${code} to replace`);
    behaviours.set(code, {
      code,
      compile: (command, context) =>
        replacement.compile(command, context, (other = command) => before.compile(other, context)),
    });
  }
  return { behaviours, messageCodes: { ...set.messageCodes, ...messageCodes } };
}
