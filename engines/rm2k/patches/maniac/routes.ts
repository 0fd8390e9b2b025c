import { move, MOVE_NAMES, MoveCode, MoveEvent, type MoveName, type ParamsOf } from '../../../../formats/commands';
import { AddMoves, ManiacMoveEvent } from '../../../../formats/commands/maniac';
import type { NumberOperand } from '../../../../formats/commands/maniac/operands';
import type { MoveCommand } from '../../../../formats/lcf';
import { textCodec, type CodePage } from '../../../../formats/text';
import { markers } from '../../commands/flow';
import type { Game } from '../../state/game';
import { clamp } from '../../state/numbers';
import type { PatchCommands, Replacement } from '../command-set';
import { resolving } from './indirect';
import { numberOf } from './operands';

type Moves = ParamsOf<typeof AddMoves>['moves'];

const MOST_REPEATS = 10_000;

function repeated(name: MoveName | undefined, times: number = 1): MoveCommand[] {
  if (name === undefined) return [];
  return Array.from({ length: clamp(times, 0, MOST_REPEATS) }, () => ({ ...move.wait, commandId: MoveCode[name] }));
}

/** The step that ends each mode, and the one that begins it. */
const MODES = {
  jump: ['endJump', 'beginJump'],
  lockedFacing: ['unlockFacing', 'lockFacing'],
  through: ['throughOff', 'throughOn'],
  stoppedAnimation: ['startAnimation', 'stopAnimation'],
} as const;

/** A route can only nudge these, in steps that take no time: so it goes down to `lowest`, and then up. */
const SETTINGS = {
  speed: { down: 'speedDown', up: 'speedUp', lowest: -3, span: 5 },
  frequency: { down: 'frequencyDown', up: 'frequencyUp', lowest: 0, span: 7 },
  transparency: { down: 'lessTransparent', up: 'moreTransparent', lowest: 0, span: 7 },
} as const;

function stepsOf(game: Game, moves: Moves): MoveCommand[] {
  const read = (operand: NumberOperand): number => numberOf(game, operand);
  switch (moves.kind) {
    case 'step':
      return repeated(MOVE_NAMES.slice(0, MoveCode.faceUp)[read(moves.direction)], read(moves.times));
    case 'turn':
      return repeated(MOVE_NAMES.slice(MoveCode.faceUp, MoveCode.wait)[read(moves.direction)]);
    case 'wait':
      return [move.wait];
    case 'jump': {
      const [x, y] = [read(moves.x), read(moves.y)];
      const steps = [repeated('right', x), repeated('left', -x), repeated('down', y), repeated('up', -y)];
      return [move.beginJump, ...steps.flat(), move.endJump];
    }
    case 'mode':
      return moves.of === 'unknown' ? [] : repeated(MODES[moves.of][Number(read(moves.on) !== 0)]);
    case 'set': {
      if (moves.of === 'unknown') return [];
      const { down, up, lowest, span } = SETTINGS[moves.of];
      return [...repeated(down, span), ...repeated(up, Math.min(read(moves.to) - lowest, span))];
    }
    case 'switch':
      return [(read(moves.on) ? move.switchOn : move.switchOff)(read(moves.id))];
    case 'graphic':
      return [move.changeGraphic(moves.file, read(moves.index))];
    case 'sound':
      return [move.playSound(moves.file, read(moves.volume), read(moves.tempo), read(moves.balance))];
    case 'unknown':
      return [];
  }
}

const moveEvent: Replacement = {
  code: MoveEvent.code,
  compile(command, { commands, index, content }, fallback) {
    const added: Moves[] = [];
    for (let at = index + 1; commands[at]?.code === AddMoves.code; at++)
      added.push(AddMoves.decode(commands[at]).moves);
    if (added.length === 0 && !ManiacMoveEvent.appliesTo?.(command.parameters)) return fallback();
    const text = textCodec(content.codePage as CodePage);
    const route = ManiacMoveEvent.decode(command, text);
    return resolving(fallback, (game) => {
      const moves = [...route.moves, ...added.flatMap((more) => stepsOf(game, more))];
      return MoveEvent.encode({ ...route, character: numberOf(game, route.character), moves }, text);
    });
  },
};

export const routeCommands: PatchCommands = { added: markers(AddMoves), replaced: [moveEvent] };
