import * as Command from '../../../formats/commands';
import { phrase } from '../../../locale/phrase';
import {
  abandonRunaway,
  callEventPage,
  DEEPEST_CALL,
  ELSE_OPTION,
  implement,
  NOTHING,
  Op,
  takeOption,
} from '../script';
import {
  thisEventId,
  waitTicksFor,
  warn,
  type Behaviour,
  type Instruction,
  type CommandContext,
  type CommandHandler,
} from '../script';
import { row } from '../state/content';
import { getVariable } from '../state/memory';
import { isForeground } from '../state/thread';
import { findCharacter, gridOf } from '../world';
import { afterMessages, characterFor, simpleHandler, type Value } from './operands';

/** Commands that only mark a place. Each still spends its step. */
export function markers(...layouts: Command.Layout[]): Behaviour[] {
  return layouts.map((layout) => implement(layout, () => NOTHING));
}

export function jumpTo(target: number): Instruction {
  return { op: Op.jump, target };
}

function loopBack({ commands, index }: CommandContext): Instruction | CommandHandler {
  const { indent } = commands[index];
  for (let at = index; at >= 0; at--) {
    // RPG_RT: an End Loop outside any loop of its depth holds the script there for good.
    if (commands[at].indent < indent) return () => 'retry';
    if (commands[at].indent === indent && commands[at].code === Command.Loop.code) return jumpTo(at + 1);
  }
  return NOTHING;
}

/** RPG_RT: Break Loop goes past the next End Loop of any depth, even that of a loop inside its own. */
function breakOut({ commands, index }: CommandContext): Instruction {
  let at = index;
  while (at < commands.length && commands[at].code !== Command.EndLoop.code) at++;
  return jumpTo(Math.min(at + 1, commands.length));
}

function callCommon(id: number, { content }: CommandContext): Instruction | CommandHandler {
  const common = row(content.database.commonevents, id);
  if (!common) return simpleHandler((game, thread) => warn(game, thread, phrase('script.noCommonEvent', { id })));
  return common.eventCommands.length > 0 ? { op: Op.callCommon, id } : NOTHING;
}

function callMapEvent(eventId: Value, pageNumber: Value): CommandHandler {
  return (game, thread) => {
    const event = characterFor(game, thread, eventId(game));
    if (event?.role !== 'event') return 'next';
    const page = pageNumber(game);
    if (!row(gridOf(game).data.events[event.index].pages, page)) {
      warn(game, thread, phrase('script.noPage', { event: event.id, page }));
    } else if (thread.depth >= DEEPEST_CALL) {
      abandonRunaway(game, thread);
      return 'jumped';
    } else {
      callEventPage(game, thread, event, page, false);
    }
    return 'next';
  };
}

export const flowCommands: Behaviour[] = [
  ...markers(Command.EndOfBody, Command.EndIf, Command.Label, Command.Loop, Command.Comment, Command.CommentLine),
  implement(Command.Else, (_, context) => takeOption(ELSE_OPTION, context, Command.EndIf)),
  implement(Command.EndLoop, (_, context) => loopBack(context)),
  implement(Command.BreakLoop, (_, context) => breakOut(context)),
  implement(Command.JumpToLabel, ({ label }, context) => jumpTo(context.labelAt(label) ?? context.index + 1)),
  implement(Command.ExitEvent, (_, { commands }) => jumpTo(commands.length)),

  implement(Command.Wait, ({ tenths, untilKey }, { rules }) => {
    if (untilKey && rules.canWaitForKey) {
      // The turn ends here, so that a press from before the command does not count.
      return afterMessages((_game, thread) => {
        thread.waitsForConfirm = true;
        return 'yield';
      });
    }
    const ticks = waitTicksFor(tenths);
    return (_game, thread) => {
      thread.waitTicks = ticks;
      return 'next';
    };
  }),

  implement(Command.EraseEvent, () => (game, thread) => {
    const event = findCharacter(game, thisEventId(game, thread));
    if (!event) return 'next';
    event.active = false;
    return isForeground(thread) ? 'next' : 'yield';
  }),

  implement(Command.CallEvent, ({ target }, context) => {
    switch (target.kind) {
      case 'commonEvent':
        return callCommon(target.id, context);
      case 'mapEvent':
        return callMapEvent(
          () => target.id,
          () => target.page,
        );
      case 'variables':
        return callMapEvent(
          (game) => getVariable(game, target.event),
          (game) => getVariable(game, target.page),
        );
      default:
        return NOTHING;
    }
  }),
];
