import { BreakLoop, EndLoop, Loop, type ParamsOf } from '../../../../formats/commands';
import { ManiacBreakLoop, ManiacLoop } from '../../../../formats/commands/maniac';
import { maskOf } from '../../commands/conditions';
import { jumpTo } from '../../commands/flow';
import type { CommandContext } from '../../script';
import type { Game } from '../../state/game';
import { setVariable } from '../../state/memory';
import { compares } from '../../state/numbers';
import type { CallFrame } from '../../state/thread';
import { replace, type PatchCommands, type Replacement } from '../command-set';
import { numberOf } from './operands';

type Repeat = Exclude<ParamsOf<typeof ManiacLoop>['repeat'], { kind: 'forever' | 'unknown' }>;

/** The frame's counters, long enough for this indent: the index is at twice the indent, and the last index after it. */
function countersOf(frame: CallFrame, indent: number): number[] {
  const loops = (frame.loops ??= []);
  while (loops.length < 2 * indent + 2) loops.push(0);
  return loops;
}

function boundsOf(game: Game, repeat: Repeat): [first: number, last: number] {
  if (repeat.kind === 'times') return [0, numberOf(game, repeat.count) - 1];
  return 'from' in repeat ? [numberOf(game, repeat.from), numberOf(game, repeat.to)] : [0, 0];
}

/** Whether the pass with this index takes place. */
function passTest(repeat: Repeat): (game: Game, index: number, last: number) => boolean {
  if (repeat.kind === 'countDown') return (_game, index, last) => index >= last;
  if (!('is' in repeat)) return (_game, index, last) => index <= last;
  const mask = maskOf(repeat.is);
  return (game) => compares(numberOf(game, repeat.a), mask, numberOf(game, repeat.b));
}

const loop = replace(ManiacLoop, ({ repeat, indexVariable }, context, fallback) => {
  if (repeat.kind === 'forever') return fallback();
  const after = Math.min(context.nextOf(EndLoop) + 1, context.commands.length);
  if (repeat.kind === 'unknown') return jumpTo(after);
  const { indent } = context;
  const takesPlace = passTest(repeat);
  return (game, _thread, frame) => {
    const [first, last] = boundsOf(game, repeat);
    countersOf(frame, indent).splice(2 * indent, 2, first, last);
    setVariable(game, indexVariable, first);
    if (repeat.kind === 'doWhile' || takesPlace(game, first, last)) return 'next';
    frame.pc = after;
    return 'jumped';
  };
});

const endLoop: Replacement = {
  code: EndLoop.code,
  compile(command, { commands, index, indent }, fallback) {
    const { repeat, indexVariable } = ManiacLoop.decode(command);
    let head = index - 1;
    while (head >= 0 && commands[head].indent > command.indent) head--;
    if (repeat.kind === 'forever' || commands[head]?.code !== Loop.code) return fallback();
    if (repeat.kind === 'unknown') return jumpTo(index + 1);
    const [takesPlace, stride] = [passTest(repeat), repeat.kind === 'countDown' ? -1 : 1];
    return (game, _thread, frame) => {
      const counters = countersOf(frame, indent);
      const next = counters[2 * indent] + stride;
      if (!takesPlace(game, next, counters[2 * indent + 1])) return 'next';
      setVariable(game, indexVariable, (counters[2 * indent] = next | 0));
      frame.pc = head + 1;
      return 'jumped';
    };
  },
};

/** The ends of the loops that a command is inside, from the innermost. */
function enclosingEnds({ commands, index }: CommandContext): number[] {
  const ends: number[] = [];
  for (let at = index + 1, { indent } = commands[index]; at < commands.length; at++) {
    if (commands[at].indent >= indent) continue;
    ({ indent } = commands[at]);
    if (commands[at].code === EndLoop.code) ends.push(at);
  }
  return ends;
}

/** Unlike the stock one, a plain break also leaves its own loop rather than the next that ends. */
const breakLoop: Replacement = {
  code: BreakLoop.code,
  compile(command, context) {
    const { continues, outerLoops } = ManiacBreakLoop.decode(command);
    const ends = enclosingEnds(context);
    const end = ends.at(Math.min(Math.max(0, outerLoops), ends.length - 1));
    return jumpTo(end === undefined ? context.commands.length : continues ? end : end + 1);
  },
};

export const loopCommands: PatchCommands = { replaced: [loop, endLoop, breakLoop] };
