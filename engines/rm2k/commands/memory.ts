import { SetSwitch, SetVariable, type ParamsOf, type Target } from '../../../formats/commands';
import { changeSwitches, changeVariables, implement, NOTHING, Op, rollVariables } from '../script';
import {
  COMPUTED_OPERAND,
  INDIRECT_ID,
  INDIRECT_OPERAND,
  RANDOM_OPERAND,
  type Behaviour,
  type Instruction,
  type CommandHandler,
} from '../script';
import { getVariable, HIGHEST_MEMORY_ID } from '../state/memory';
import { operandOf } from './operands';
import { readerOf } from './look-ups';

type Operand = Exclude<ParamsOf<typeof SetVariable>['value'], { kind: 'unknown' }>;

export const OPERATORS = {
  set: Op.set,
  add: Op.add,
  subtract: Op.subtract,
  multiply: Op.multiply,
  divide: Op.divide,
  modulo: Op.modulo,
};

/** The part of a range that can be written. It is empty if `from` is above `to`. */
function writable(range: Extract<Target, { kind: 'range' }>): { from: number; to: number } {
  return { from: Math.max(1, range.from), to: Math.min(range.to, HIGHEST_MEMORY_ID) };
}

function ordered({ min, max }: Extract<Operand, { kind: 'random' }>): [low: number, high: number] {
  return [Math.min(min, max), Math.max(min, max)];
}

function changeOne(op: number, id: number, mode: number, operand: Operand): Instruction {
  switch (operand.kind) {
    case 'constant':
    case 'variable':
      return { op, id, mode, ...operandOf(operand) };
    case 'indirect':
      return { op, id, mode: mode | INDIRECT_OPERAND, operandId: operand.id };
    case 'random': {
      const [constant, extra] = ordered(operand);
      return { op, id, mode: mode | RANDOM_OPERAND, constant, extra };
    }
    default:
      return { op, id, mode: mode | COMPUTED_OPERAND, call: readerOf(operand) };
  }
}

/** The operand is read anew for each variable, so the range is cut after any variable that it is read from. */
function changeByVariable(op: number, from: number, to: number, id: number, isIndirect: boolean): CommandHandler {
  return (game) => {
    for (let first = from, last = to; first <= to; first = last + 1, last = to) {
      const source = isIndirect ? getVariable(game, id) : id;
      if (id >= first && id < last) last = id;
      if (source >= first && source < last) last = source;
      changeVariables(game, op, first, last, getVariable(game, source));
    }
    return 'next';
  };
}

function changeRange(op: number, from: number, to: number, operand: Operand): CommandHandler {
  switch (operand.kind) {
    case 'variable':
    case 'indirect':
      return changeByVariable(op, from, to, operand.id, operand.kind === 'indirect');
    case 'random': {
      const [low, high] = ordered(operand);
      return (game) => {
        rollVariables(game, op, from, to, low, high);
        return 'next';
      };
    }
    case 'constant': {
      const { value } = operand;
      return (game) => {
        changeVariables(game, op, from, to, value);
        return 'next';
      };
    }
    default: {
      const read = readerOf(operand);
      return (game, thread) => {
        changeVariables(game, op, from, to, read(game, thread));
        return 'next';
      };
    }
  }
}

export const memoryCommands: Behaviour[] = [
  implement(SetSwitch, ({ target, to: change }) => {
    if (target.kind === 'unknown') return NOTHING;
    if (target.kind !== 'range') {
      const mode = target.kind === 'indirect' ? INDIRECT_ID : 0;
      return {
        op: Op.setSwitch,
        id: target.id,
        mode,
        extra: Number(change === 'toggle'),
        constant: Number(change !== 'off'),
      };
    }
    const { from, to } = writable(target);
    if (from > to) return NOTHING;
    return (game) => {
      changeSwitches(game, from, to, change);
      return 'next';
    };
  }),

  implement(SetVariable, ({ target, operation, value }) => {
    if (target.kind === 'unknown' || operation === 'unknown' || value.kind === 'unknown') return NOTHING;
    const op = OPERATORS[operation];
    if (target.kind !== 'range') return changeOne(op, target.id, target.kind === 'indirect' ? INDIRECT_ID : 0, value);
    const { from, to } = writable(target);
    return from > to ? NOTHING : changeRange(op, from, to, value);
  }),
];
