// How time and memory grow with ten times the events, pages or script length. Run with --expose-gc.
import { block, cmd, move } from '../../formats/commands';
import { projectWith, Run, type EventSpec, type ProjectSpec } from '../support/engine';
import { add, wait } from '../support/scripts';
import { usedBytes } from './figures';

const ROUNDS = 15;
const TICKS = 60;

const many = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, index) => make(index));
const square = [move.right, move.down, move.left, move.up];

/** A map that grows with its crowd, so that it is as dense at every size. */
function crowd(count: number, event: (index: number) => EventSpec): ProjectSpec {
  const events = many(count, (index): EventSpec => ({
    at: [(index % 50) * 2, Math.floor(index / 50) * 2],
    ...event(index),
  }));
  return { width: 100, height: Math.ceil(count / 25), events };
}

const WORKLOADS: [name: string, size: number, project: (size: number) => ProjectSpec][] = [
  ['Walking events', 400, (size) => crowd(size, () => ({ route: square, moveFrequency: 8 }))],
  ['Parallel events, `rpg-rt`', 200, (size) => crowd(size, () => ({ trigger: 'parallel', run: [add(1), wait(0)] }))],
  [
    'Parallel events, `priority`',
    200,
    (size) => ({ ...crowd(size, () => ({ trigger: 'parallel', run: [add(1), wait(0)] })), scheduler: 'priority' }),
  ],
  [
    'Pages watching a changing variable',
    10,
    (size) => {
      const pages = many(size, (page) => ({
        needs: { flags: { variable: true }, variableId: 1, variableValue: -1 - page, compareOperator: 0 },
      }));
      return { ...crowd(100, () => ({ pages })), commonEvents: [{ trigger: 'parallel', run: add(1) }] };
    },
  ],
  [
    'Script length, in branches and labels',
    100,
    (size) => {
      const lap = (label: number) => [
        block.if({ kind: 'switch', id: 1, is: 'on' }, add(1), add(2)),
        [cmd.jumpToLabel({ label }), cmd.label({ label })],
      ];
      return { commonEvents: many(20, () => ({ trigger: 'parallel', run: many(size, lap) })) };
    },
  ],
];

/** Processor time, which other programs disturb less than they do the clock. */
function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Ten small games against one large, so that both measurements are of a like size. */
function measure(small: ProjectSpec, large: ProjectSpec) {
  const sides = [many(10, () => small), [large]].map((specs) => {
    const before = usedBytes();
    const runs = specs.map((spec) => new Run(projectWith(spec)).ticks(TICKS * 3));
    return { runs, bytes: (usedBytes() - before) / runs.length, ms: Infinity };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const side of sides) {
      const ms = cpuMs(() => side.runs.forEach((run) => run.ticks(TICKS)));
      side.ms = Math.min(side.ms, ms / side.runs.length / TICKS);
    }
  }
  return sides;
}

console.log(
  '| Workload | Size | ms a tick | Time at ten times | Memory at ten times |\n| --- | --- | --- | --- | --- |',
);
for (const [name, size, project] of WORKLOADS) {
  const [small, large] = measure(project(size), project(size * 10));
  const ratios = [large.ms / small.ms, large.bytes / small.bytes].map((ratio) => `${ratio.toFixed(1)}x`);
  console.log(`| ${name} | ${size} | ${small.ms.toFixed(3)} | ${ratios.join(' | ')} |`);
}
