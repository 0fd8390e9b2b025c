import type { JSX } from 'preact';
import { TICK_MS, type PacerMode } from '../../../playback/pacing/pacer';
import { total } from '../../../playback/profiler/merge';
import type { ProfileReport } from '../../../playback/profiler/report';

const MODE_WORDS: Record<PacerMode, string> = {
  accumulating: 'follows the clock',
  locked: 'locked to the display',
  smoothed: 'smoothed',
  overloaded: 'overloaded: 1 tick a frame',
};
const SLOW_PERCENT = 95;
const CHOPPY_FPS = 28;

function Vital({
  label,
  value,
  unit,
  alarming,
}: {
  label: string;
  value: string;
  unit: string;
  alarming?: boolean;
}): JSX.Element {
  return (
    <div class={alarming ? 'alarming' : ''} data-vital={label}>
      <dt>{label}</dt>
      <dd>
        {value} <small>{unit}</small>
      </dd>
    </div>
  );
}

export function Vitals({ reports }: { reports: ProfileReport[] }): JSX.Element {
  const frames = reports.flatMap((report) => report.frames);
  const elapsed = total(frames, (frame) => frame.interval) || 1;
  const speed = (100 * total(frames, (frame) => frame.ticks) * TICK_MS) / elapsed;
  const fps = (1000 * frames.length) / elapsed;
  const loop = reports.at(-1)?.loop;
  return (
    <dl class="vitals">
      <Vital label="Game speed" value={speed.toFixed(0)} unit="%" alarming={speed < SLOW_PERCENT} />
      <Vital label="Frames" value={fps.toFixed(0)} unit="/s" alarming={fps < CHOPPY_FPS} />
      <Vital label="Display" value={loop?.displayHz ? loop.displayHz.toFixed(1) : '–'} unit="Hz" />
      {loop && (
        <Vital label="Pacer" value={loop.name} unit={MODE_WORDS[loop.mode]} alarming={loop.mode === 'overloaded'} />
      )}
    </dl>
  );
}
