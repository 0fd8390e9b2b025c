import { SetSwitch, SetVariable, type Amount, type ParamsOf, type Target } from '../../../formats/commands';
import { implement, NOTHING, Op, type Behaviour, type LaneOp, type Site, type Step } from '../script';
import type { Game } from '../state/game';
import { getSwitch, getVariable, HIGHEST_MEMORY_ID, setSwitch, setVariable } from '../state/memory';
import type { Thread } from '../state/thread';
import { readerOf } from './readings';

type Operation = Exclude<ParamsOf<typeof SetVariable>['operation'], 'unknown'>;

/** RPG_RT: dividing by zero leaves a variable alone, but the remainder of it is zero. */
const OPERATIONS: Record<Operation, { op: number; apply: (value: number, operand: number) => number }> = {
  set: { op: Op.set, apply: (_value, operand) => operand },
  add: { op: Op.add, apply: (value, operand) => value + operand },
  subtract: { op: Op.subtract, apply: (value, operand) => value - operand },
  multiply: { op: Op.multiply, apply: (value, operand) => value * operand },
  divide: { op: Op.divide, apply: (value, operand) => (operand === 0 ? value : Math.trunc(value / operand)) },
  modulo: { op: Op.modulo, apply: (value, operand) => (operand === 0 ? 0 : value % operand) },
};

/** Sums of a variable and a constant this size stay within 32 bits. */
const LARGEST_LANE_CONSTANT = 2 ** 29;

export function isLaneSwitch(id: number, { content }: Site): boolean {
  return id >= 1 && id <= content.database.switches.length;
}

export function isLaneVariable(id: number, { content }: Site): boolean {
  return id >= 1 && id <= content.database.variables.length;
}

/** An operand in the lane's terms, if it has any. */
export function laneOperand(amount: Amount, site: Site): Pick<LaneOp, 'operandId' | 'constant'> | undefined {
  if (amount.kind === 'variable' && isLaneVariable(amount.id, site)) return { operandId: amount.id };
  if (amount.kind === 'constant' && Math.abs(amount.value) <= LARGEST_LANE_CONSTANT) return { constant: amount.value };
  return undefined;
}

function forEachId(
  target: Exclude<Target, { kind: 'unknown' }>,
  write: (game: Game, id: number, thread: Thread) => void,
): Step {
  return (game, thread) => {
    if (target.kind !== 'range') {
      write(game, target.kind === 'single' ? target.id : getVariable(game, target.id), thread);
      return 'next';
    }
    const last = Math.min(target.to, HIGHEST_MEMORY_ID);
    for (let id = Math.max(1, target.from); id <= last; id++) write(game, id, thread);
    return 'next';
  };
}

export const memoryCommands: Behaviour[] = [
  implement(SetSwitch, ({ target, to }, site) => {
    if (target.kind === 'unknown') return NOTHING;
    if (target.kind === 'single' && isLaneSwitch(target.id, site)) {
      return { op: Op.setSwitch, id: target.id, mask: Number(to === 'toggle'), constant: Number(to !== 'off') };
    }
    return forEachId(target, (game, id) => setSwitch(game, id, to === 'toggle' ? !getSwitch(game, id) : to === 'on'));
  }),

  implement(SetVariable, ({ target, operation, value }, site) => {
    if (target.kind === 'unknown' || operation === 'unknown' || value.kind === 'unknown') return NOTHING;
    const { op, apply } = OPERATIONS[operation];
    const operand = (value.kind === 'constant' || value.kind === 'variable') && laneOperand(value, site);
    if (operand && target.kind === 'single' && isLaneVariable(target.id, site))
      return { op, id: target.id, ...operand };
    // The operand is read anew for each of a range: every one gets its own random number.
    const read = readerOf(value);
    return forEachId(target, (game, id, thread) =>
      setVariable(game, id, apply(getVariable(game, id), read(game, thread))),
    );
  }),
];
