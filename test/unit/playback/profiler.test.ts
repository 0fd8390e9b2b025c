import { expect, test } from 'vitest';
import { Inspector } from '../../../engines/rm2k/playback/profiler/inspector';
import { cmd, type Steps } from '../../../formats/commands';
import { createPacer, TICK_MS } from '../../../playback/pacing';
import { adviceFor } from '../../../playback/profiler/advice';
import { addStutters } from '../../../playback/profiler/frames';
import { hottestLines, latestReports, mergeReports } from '../../../playback/profiler/merge';
import type { ProfileReport, SpanSink } from '../../../playback/profiler/report';
import { culpritName } from '../../../playback/profiler/wording';
import { start, type ProjectSpec } from '../../support/engine';

const count = cmd.setVariable({ target: 1, operation: 'add', value: 1 });
const times = (number: number): Steps => Array.from({ length: number }, () => count);

/** A game on a clock that costs something to read, and where adding to variable 1 takes `addMs`. */
function profiled(spec: ProjectSpec, addMs: number) {
  const run = start(spec);
  const clock = { idleMs: 0, script: undefined as SpanSink | undefined };
  const now = () => (clock.idleMs += 0.0001) + addMs * run.variable(1);
  const inspector = new Inspector(run.game, { now, watchScripts: (sink) => ((clock.script = sink), () => undefined) });
  const reports: ProfileReport[] = [];
  inspector.profile((report) => reports.push(report));
  const pacer = createPacer('adaptive');
  function frames(number: number, waitMs = 0): void {
    for (let frame = 0; frame < number; frame++) {
      const at = now();
      inspector.step(0);
      const updateMs = now() - at;
      inspector.frameEnded(updateMs, 0, 1, pacer);
      clock.idleMs += Math.max(waitMs, TICK_MS - updateMs);
    }
  }
  const stutters = () =>
    addStutters([], mergeReports(reports).slowFrames).map(({ culprit, count, worst }) => [
      culpritName(culprit),
      count,
      Math.round(worst.frame.interval),
    ]);
  return { inspector, clock, now, frames, stutters, recent: () => mergeReports(latestReports(reports, 2000)) };
}

test('an event that stalls now and then stays among the worst frames after it has left the table', () => {
  const stalls = { trigger: 'parallel', run: [cmd.wait({ tenths: 60 }), times(150)] } as const;
  const { frames, stutters, recent } = profiled({ commonEvents: [{ ...stalls, run: [...stalls.run] }] }, 1);
  frames(1000);
  expect(recent().events).toEqual([]);
  expect(stutters()).toEqual([['Common event 1', 2, 150]]);
});

test('a wait for a file, a script between frames and a wait for the GPU are each named', async () => {
  const { inspector, clock, now, frames, stutters } = profiled({}, 0);
  const slowDisk = async () => void (clock.idleMs += 300);
  frames(5);
  await inspector.timed({ supply: slowDisk, supplyImage: slowDisk }).supplyImage('Picture', 'Sky');
  frames(5);
  const scriptStart = now();
  clock.idleMs += 200;
  const scriptEnd = now();
  frames(1);
  clock.script!('timer', scriptStart, scriptEnd);
  frames(1, 100);
  frames(5);
  clock.idleMs += 60_000;
  inspector.interrupted();
  frames(40);
  expect(stutters()).toEqual([
    ['Loading Picture/Sky', 1, 317],
    ['Scripts between frames', 1, 217],
    ['Waiting for the GPU', 1, 100],
  ]);
});

test('frames that the browser holds back are the GPU’s time, not idle time', () => {
  const { frames, recent } = profiled({}, 0);
  frames(10, 2000);
  expect(recent().frames.at(-1)!.gpuMs).toBeCloseTo(2000, 1);
  expect(adviceFor(recent()).map(({ kind }) => kind)).toEqual(['gpu']);
});

test('the GPU is not called the limit while an event is too slow by itself', () => {
  const { frames, recent } = profiled({ commonEvents: [{ trigger: 'parallel', run: times(40) }] }, 1);
  frames(30, 60);
  expect(adviceFor(recent()).map(({ kind }) => kind)).toEqual(['noWait']);
});

test('advice is still given at two frames a second', () => {
  const commonEvents: ProjectSpec['commonEvents'] = [
    { trigger: 'parallel', run: times(100) },
    { trigger: 'autorun', run: [cmd.wait({ tenths: 0 })] },
    { trigger: 'autorun', run: [count] },
  ];
  const { frames, recent } = profiled({ commonEvents }, 5);
  frames(20);
  expect(adviceFor(recent()).map(({ kind }) => kind)).toEqual(['noWait', 'starves']);
});

test('comments and the ends of blocks get none of an event’s time', () => {
  const run = [cmd.comment({ text: 'Count' }), cmd.endIf({}), count];
  const { frames, recent } = profiled({ commonEvents: [{ trigger: 'parallel', run }] }, 0.1);
  frames(200);
  const [event] = recent().events;
  expect(hottestLines(event, 5).map(({ line, ms }) => [line, (ms / event.ms).toFixed(3)])).toEqual([[3, '1.000']]);
});
