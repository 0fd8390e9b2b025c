import { phrase } from '../../locale/phrase';
import { FormatError, type ByteReader, type ByteWriter } from '../binary';
import type { TextCodec } from '../text';
import type { EventCommand, MoveCommand } from './nodes';

/** A script ends with an empty command: code, indent, text length and parameter count, all zero. */
const END_OF_SCRIPT = new Uint8Array(4);

const SWITCH_ON = 32;
const SWITCH_OFF = 33;
const CHANGE_GRAPHIC = 34;
const PLAY_SOUND = 35;

function readText(input: ByteReader, codec: TextCodec): string {
  const length = input.varint();
  return length === 0 ? '' : codec.decode(input.bytes, input.skip(length), input.position);
}

/** A count, then that many varints. */
export function readVarints(input: ByteReader): number[] {
  const count = input.varint();
  if (count < 0 || count > input.remaining) {
    throw new FormatError(phrase('lcf.badNumberCount', { position: input.position, count: count >>> 0 }));
  }
  const values = new Array<number>(count);
  for (let i = 0; i < count; i++) values[i] = input.varint();
  return values;
}

export function writeVarints(output: ByteWriter, values: readonly number[]): void {
  output.varint(values.length);
  for (const value of values) output.varint(value);
}

export function readCommands(input: ByteReader, codec: TextCodec): EventCommand[] {
  const commands: EventCommand[] = [];
  while (input.position < input.end) {
    const code = input.varint();
    if (code === 0) break;
    commands.push({ code, indent: input.varint(), string: readText(input, codec), parameters: readVarints(input) });
  }
  return commands;
}

export function writeCommands(output: ByteWriter, commands: readonly EventCommand[], codec: TextCodec): void {
  for (const command of commands) {
    output.varint(command.code);
    output.varint(command.indent);
    output.sized(codec.encode(command.string));
    writeVarints(output, command.parameters);
  }
  output.bytes(END_OF_SCRIPT);
}

function hasName(commandId: number): boolean {
  return commandId === CHANGE_GRAPHIC || commandId === PLAY_SOUND;
}

function hasNumber(commandId: number): boolean {
  return commandId === SWITCH_ON || commandId === SWITCH_OFF || hasName(commandId);
}

export function readMoves(input: ByteReader, codec: TextCodec): MoveCommand[] {
  const moves: MoveCommand[] = [];
  while (input.position < input.end) {
    const commandId = input.varint();
    moves.push({
      commandId,
      parameterString: hasName(commandId) ? readText(input, codec) : '',
      parameterA: hasNumber(commandId) ? input.varint() : 0,
      parameterB: commandId === PLAY_SOUND ? input.varint() : 0,
      parameterC: commandId === PLAY_SOUND ? input.varint() : 0,
    });
  }
  return moves;
}

export function writeMoves(output: ByteWriter, moves: readonly MoveCommand[], codec: TextCodec): void {
  for (const move of moves) {
    output.varint(move.commandId);
    if (hasName(move.commandId)) output.sized(codec.encode(move.parameterString));
    if (hasNumber(move.commandId)) output.varint(move.parameterA);
    if (move.commandId === PLAY_SOUND) {
      output.varint(move.parameterB);
      output.varint(move.parameterC);
    }
  }
}
