import type { MoveCommand } from '../lcf';
import { MoveCode } from './moves';

/** A code page. A route inside an event command spells its file names one byte to a parameter. */
export interface RouteText {
  decode(bytes: Uint8Array): string;
  encode(text: string): Uint8Array;
}

export const UTF8_ROUTE_TEXT: RouteText = {
  decode: (bytes) => new TextDecoder().decode(bytes),
  encode: (text) => new TextEncoder().encode(text),
};

const DIGIT_BITS = 7;
const DIGIT_MASK = 0x7f;
const MORE_DIGITS = 0x80;

function hasName(commandId: number): boolean {
  return commandId === MoveCode.changeGraphic || commandId === MoveCode.playSound;
}

function numberCount(commandId: number): number {
  if (commandId === MoveCode.playSound) return 3;
  return hasName(commandId) || commandId === MoveCode.switchOn || commandId === MoveCode.switchOff ? 1 : 0;
}

/** A route that is cut short ends in zeros. */
export function unpackRoute(parameters: readonly number[], from: number, text: RouteText): MoveCommand[] {
  let at = from;
  const readNumber = (): number => {
    let value = 0;
    while (at < parameters.length) {
      const digit = parameters[at++];
      value = (value << DIGIT_BITS) | (digit & DIGIT_MASK);
      if ((digit & MORE_DIGITS) === 0) break;
    }
    return value;
  };
  const readName = (): string => {
    const length = Math.max(0, readNumber());
    at += length;
    return text.decode(Uint8Array.from(parameters.slice(at - length, at)));
  };

  const moves: MoveCommand[] = [];
  while (at < parameters.length) {
    const commandId = parameters[at++];
    const numbers = numberCount(commandId);
    moves.push({
      commandId,
      parameterString: hasName(commandId) ? readName() : '',
      parameterA: numbers > 0 ? readNumber() : 0,
      parameterB: numbers > 1 ? readNumber() : 0,
      parameterC: numbers > 2 ? readNumber() : 0,
    });
  }
  return moves;
}

export function packRoute(moves: readonly MoveCommand[], text: RouteText): number[] {
  return moves.flatMap(({ commandId, parameterString, parameterA, parameterB, parameterC }) => {
    const name = hasName(commandId) ? text.encode(parameterString) : undefined;
    const numbers = [parameterA, parameterB, parameterC].slice(0, numberCount(commandId));
    return [commandId, ...(name ? [...digitsOf(name.length), ...name] : []), ...numbers.flatMap(digitsOf)];
  });
}

function digitsOf(value: number): number[] {
  const digits = [value & DIGIT_MASK];
  for (let rest = value >>> DIGIT_BITS; rest > 0; rest >>>= DIGIT_BITS)
    digits.unshift((rest & DIGIT_MASK) | MORE_DIGITS);
  return digits;
}
