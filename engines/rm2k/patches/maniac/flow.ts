import * as Command from '../../../../formats/commands';
import * as Maniac from '../../../../formats/commands/maniac';
import { sameValue, type EventCommand } from '../../../../formats/lcf';
import { BEHAVIOURS } from '../../commands';
import { afterMessages, simpleHandler } from '../../commands/operands';
import { abandonRunaway, callCommonEvent, DEEPEST_CALL, implement, NOTHING, pushFrame } from '../../script';
import { thisEventId, waitTicksFor, type CommandHandler } from '../../script';
import type { Game } from '../../state/game';
import { getVariable } from '../../state/memory';
import { isForeground, Source, type Thread } from '../../state/thread';
import { findCharacter } from '../../world';
import { replace, type PatchCommands } from '../command-set';
import { readRun } from './arrays';
import { compileExpression } from './expressions';
import { numberOf, textOf, usableCount } from './operands';

const wait = replace(Maniac.ManiacWait, ({ time, inTicks }) => (game, thread) => {
  const amount = numberOf(game, time);
  thread.waitTicks = Math.max(0, inTicks ? amount || 1 : waitTicksFor(amount));
  return 'next';
});

const eraseEvent = replace(Maniac.ManiacEraseEvent, ({ event: operand, restore }) => (game, thread) => {
  const id = numberOf(game, operand);
  const event = findCharacter(game, id === 0 || id === Command.CharacterId.thisEvent ? thisEventId(game, thread) : id);
  if (event?.role !== 'event') return 'next';
  event.active = restore;
  return isForeground(thread) ? 'next' : 'yield';
});

function calling(call: (game: Game, thread: Thread) => void): CommandHandler {
  return (game, thread) => {
    if (thread.depth >= DEEPEST_CALL) {
      abandonRunaway(game, thread);
      return 'jumped';
    }
    call(game, thread);
    return 'next';
  };
}

const callEvent = replace(Maniac.ManiacCallEvent, ({ commonEvent }) =>
  calling((game, thread) => callCommonEvent(game, thread, numberOf(game, commonEvent))),
);

type Numbers = Exclude<Command.ParamsOf<typeof Maniac.CallCommand>['numbers'], { kind: 'unknown' }>;

function numbersOf(numbers: Numbers): (game: Game, thread: Thread) => number[] {
  if ('list' in numbers) {
    const readers = numbers.list.map(compileExpression);
    return (game, thread) => readers.map((read) => read(game, thread));
  }
  return (game) => {
    const first = numbers.kind === 'indirect' ? getVariable(game, numbers.first) : numbers.first;
    return readRun(game, first, usableCount(first, numberOf(game, numbers.count)));
  };
}

const callCommand = implement(Maniac.CallCommand, ({ command, text, numbers }) => {
  if (numbers.kind === 'unknown') return NOTHING;
  const readNumbers = numbersOf(numbers);
  // Kept while it stays the same, so that it is not compiled again.
  let script: EventCommand[] = [];
  return calling((game, thread) => {
    const code = numberOf(game, command);
    if (code < 1 || code === Maniac.CallCommand.code) return;
    const called = { code, indent: 0, string: textOf(game, text), parameters: readNumbers(game, thread) };
    if (!sameValue(script[0], called)) script = [called];
    pushFrame(thread, Source.save, 0, 0).savedCommands = script;
  });
});

const SYSTEM_COMMANDS: Partial<Record<string, Command.Layout>> = {
  load: Command.OpenLoadMenu,
  menu: Command.OpenMainMenu,
  fullscreen: Command.ToggleFullscreen,
  options: Command.OpenVideoOptions,
  title: Command.ReturnToTitle,
};

const systemFunction = replace(Maniac.SystemFunction, (parameters, context) => {
  const command = SYSTEM_COMMANDS[parameters.function]?.encode();
  const compiled = command && BEHAVIOURS.get(command.code)?.compile(command, context);
  return afterMessages(typeof compiled === 'function' ? compiled : () => 'next');
});

const forbidFunctions = replace(Maniac.ForbidFunctions, ({ save, menu }) =>
  simpleHandler(({ state: { system } }) => {
    system.saveAllowed = !save;
    system.menuAllowed = !menu;
  }),
);

export const flowCommands: PatchCommands = {
  added: [callCommand],
  replaced: [wait, eraseEvent, callEvent, systemFunction, forbidFunctions],
};
