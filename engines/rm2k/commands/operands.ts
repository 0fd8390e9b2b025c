import { CharacterId, type Amount, type Point } from '../../../formats/commands';
import { phrase } from '../../../locale/phrase';
import { thisEventId, warn, type Instruction, type CommandHandler } from '../script';
import type { Character } from '../state/character';
import type { Game } from '../state/game';
import { getVariable } from '../state/memory';
import { isMessageActive } from '../state/message';
import type { Thread } from '../state/thread';
import { findCharacter } from '../world';

export type Value = (game: Game) => number;

export function valueOf(amount: Amount): Value {
  if (amount.kind === 'variable') {
    const { id } = amount;
    return (game) => getVariable(game, id);
  }
  const value = amount.kind === 'constant' ? amount.value : -1;
  return () => value;
}

/** An amount as the operand of an instruction. */
export function operandOf(amount: Amount): Pick<Instruction, 'operandId' | 'constant'> {
  if (amount.kind === 'variable') return { operandId: amount.id };
  return { constant: amount.kind === 'constant' ? amount.value : -1 };
}

/** One of the numbers of a command that gives them all outright, or all through variables. */
export function coordinate(game: Game, kind: Point['kind'], number: number): number {
  return kind === 'variables' ? getVariable(game, number) : number;
}

/** Places of an unknown kind, which patched runtimes write, are off the map. */
export function known(point: Point): { kind: Point['kind']; x: number; y: number } {
  return point.kind === 'unknown' ? { kind: 'constant', x: -1, y: -1 } : point;
}

/** Whom a command means; nobody, with a warning, if there is no such event. */
export function characterFor(game: Game, thread: Thread, id: number): Character | undefined {
  const isThis = id === CharacterId.thisEvent;
  const character = findCharacter(game, isThis ? thisEventId(game, thread) : id);
  if (!character) warn(game, thread, isThis ? phrase('script.noThisEvent') : phrase('script.noEvent', { id }));
  return character;
}

/** For commands that hold back until the message window has closed. */
export function afterMessages(handler: CommandHandler): CommandHandler {
  return (game, thread, frame) => (isMessageActive(game.state.message) ? 'retry' : handler(game, thread, frame));
}

/** For commands that are one plain action. It needs no wrapper, which would cost a call: any other result means 'next'. */
export function simpleHandler(action: (game: Game, thread: Thread) => void): CommandHandler {
  return action as unknown as CommandHandler;
}
