// The pacers on simulated displays. With --plot, also redraws docs/images/pacing.svg.
import { writeFileSync } from 'node:fs';
import { createPacer, LOOP_NAMES, type LoopName } from '../../playback/pacing';
import {
  between,
  framesPerSecond,
  recoveryMs,
  simulate,
  ticksPerSecond,
  unevenFrames,
} from '../support/simulated-display';

const RATES = [30, 35, 45, 50, 59.94, 60, 75, 90, 119.88, 120, 144, 165, 240];
const LOAD = { fromSecond: 2, toSecond: 12, tickMs: 25 };
const LOAD_RUN_SECONDS = 16;

function underLoad(name: LoopName, hz = 60) {
  const tickMs = (nowMs: number) =>
    nowMs >= LOAD.fromSecond * 1000 && nowMs < LOAD.toSecond * 1000 ? LOAD.tickMs : 0.2;
  return simulate(createPacer(name), { hz, seconds: LOAD_RUN_SECONDS, tickMs });
}

function printTable(head: string[], rows: (string | number)[][]) {
  for (const row of [head, head.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}

function plot(): string {
  const [left, top, width, height] = [48, 40, 640, 220];
  const x = (ms: number) => (left + (ms / 1000 / LOAD_RUN_SECONDS) * width).toFixed(1);
  const y = (fps: number) => (top + height - (fps / 64) * height).toFixed(1);
  const lines = (
    [
      ['accumulator', '#c2410c'],
      ['adaptive', '#0f766e'],
    ] as const
  ).map(([name, colour], index) => {
    const frames = underLoad(name);
    const rates = frames.slice(1).map(({ atMs }, i) => [x(frames[i].atMs), y(1000 / (atMs - frames[i].atMs))]);
    const steps = rates.filter(([, level], i) => level !== rates[i - 1]?.[1]).map(([at, level]) => `H${at}V${level}`);
    const path = `M${left} ${rates[0][1]}${steps.join('')}H${left + width}`;
    return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="2"/>
<text x="${x(7000)}" y="${y([6, 33][index])}" fill="${colour}" font-weight="bold" text-anchor="middle">${name}</text>`;
  });
  const grid = [0, 20, 40, 60].map(
    (fps) =>
      `<path d="M${left} ${y(fps)}h${width}" stroke="#ddd"/><text x="${left - 8}" y="${y(fps)}" dy="4" text-anchor="end">${fps}</text>`,
  );
  const seconds = [0, 4, 8, 12, 16].map(
    (s) => `<text x="${x(s * 1000)}" y="${top + height + 18}" text-anchor="middle">${s} s</text>`,
  );
  const loadWidth = ((LOAD.toSecond - LOAD.fromSecond) / LOAD_RUN_SECONDS) * width;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 292" font-family="sans-serif" font-size="13" fill="#333">
<rect width="720" height="292" fill="#fff"/>
<rect x="${x(LOAD.fromSecond * 1000)}" y="${top}" width="${loadWidth}" height="${height}" fill="#f5f1e8"/>
<text x="${left}" y="24">Frames per second on a 60 Hz display; in the shaded span each tick takes ${LOAD.tickMs} ms</text>
${[...grid, ...seconds, ...lines].join('\n')}
</svg>
`;
}

console.log('Ticks a second (uneven frames) over a minute, after two seconds, with ±1 ms of timestamp noise\n');
printTable(
  ['Display, Hz', ...LOOP_NAMES],
  RATES.map((hz) => [
    hz,
    ...LOOP_NAMES.map((name) => {
      const frames = between(simulate(createPacer(name), { hz, seconds: 62 }), 2);
      return `${ticksPerSecond(frames).toFixed(2)} (${unevenFrames(frames, hz)})`;
    }),
  ]),
);

console.log('Ticks a second of `adaptive` on a clock of whole milliseconds, and the display that it reports\n');
printTable(
  ['Display, Hz', 'No trouble', '5% dropped', '20% dropped', 'Ticks of 5 ms', 'Variable refresh'],
  [30, 60, 165, 240, 360, 500].map((hz) => [
    hz,
    ...[{}, { dropped: 0.05 }, { dropped: 0.2 }, { tickMs: () => 5 }, { variableMs: 4 }].map((trouble) => {
      const pacer = createPacer('adaptive');
      const frames = between(simulate(pacer, { hz, seconds: 62, noiseMs: 0, clockStepMs: 1, ...trouble }), 2);
      return `${ticksPerSecond(frames).toFixed(2)} (${pacer.displayHz.toFixed(0)} Hz)`;
    }),
  ]),
);

console.log(`Ten seconds of ${LOAD.tickMs} ms ticks at 60 Hz, measured over the last eight\n`);
printTable(
  ['Pacer', 'Frames a second', 'Ticks a second', 'Full speed again after, ms'],
  LOOP_NAMES.map((name) => {
    const frames = underLoad(name);
    const loaded = between(frames, LOAD.fromSecond + 2, LOAD.toSecond);
    const recovery = recoveryMs(frames, LOAD.toSecond * 1000);
    return [name, framesPerSecond(loaded).toFixed(1), ticksPerSecond(loaded).toFixed(1), recovery.toFixed(0)];
  }),
);

if (process.argv.includes('--plot')) writeFileSync('docs/images/pacing.svg', plot());
