// How straight the scroll is that a session hands to the view, with and without smooth motion, and what that costs.
import { TICK_MS } from '../../playback/pacing';
import { distanceFromLine, ENDLESS, Screening, steps } from '../support/drawn-motion';
import { median, printHeadings, printRow } from './figures';

const RATES = [75, 90, 144, 165];
const SECONDS = 20;
const PIXELS_PER_MS = 2 / TICK_MS;
/** A window rounds positions to its own pixels. A 1080p screen shows the game at four times its size and a little more. */
const SCALES = [1, 2, 3, 4];
const CROWD = Array.from({ length: 30 }, (_, index) => ({ at: [index, 1] as [number, number], moveType: 3 }));

function walking(blends: boolean, hz: number): Screening {
  const screening = new Screening({ ...ENDLESS, events: CROWD }, blends);
  screening.held = ['right'];
  screening.frames(hz, 4 * hz, () => undefined);
  return screening;
}

/** How far the map has scrolled at each frame, read from the first tile's quad. Timestamps are whole milliseconds. */
function scroll(blends: boolean, hz: number): number[] {
  const screening = walking(blends, hz);
  const place = (): number => screening.placeOf('ChipSet/Tiles').x;
  const start = place();
  const places = screening.frames(hz, SECONDS * hz, place, () => -(screening.timeMs % 1));
  // Counted from the tick's own camera, which is the same with and without blending.
  let scrolled = -steps([-screening.run.state.camera.x / 16, start], 16)[0];
  return steps([start, ...places], 16).map((step) => (scrolled -= step));
}

function microsecondsPerFrame(screening: Screening, hz: number): number {
  const start = process.cpuUsage();
  screening.frames(hz, 2 * hz, () => undefined);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / (2 * hz);
}

printHeadings(
  'Display, Hz',
  'Off: px from the line (worst)',
  'On',
  'Share',
  `Share in a window at ${SCALES.join(', ')}x`,
  'Later by, ms',
  'µs a frame: off',
  'On',
);
for (const hz of RATES) {
  const [off, on] = [scroll(false, hz), scroll(true, hz)];
  const share = (values: number[]): string =>
    `${((100 * distanceFromLine(values).rms) / distances[0].rms).toFixed(0)}%`;
  const distances = [off, on].map(distanceFromLine);
  const behind = on.reduce((sum, value, frame) => sum + off[frame] - value, 0) / on.length;
  const pair = [walking(false, hz), walking(true, hz)];
  const rounds = Array.from({ length: 9 }, () => pair.map((screening) => microsecondsPerFrame(screening, hz)));
  printRow(
    hz,
    ...distances.map(({ rms, worst }) => `${rms.toFixed(3)} (${worst.toFixed(2)})`),
    share(on),
    SCALES.map((scale) => share(on.map((value) => Math.round(value * scale) / scale))).join(', '),
    (behind / PIXELS_PER_MS).toFixed(1),
    ...[0, 1].map((side) => median(rounds.map((round) => round[side])).toFixed(0)),
  );
}
