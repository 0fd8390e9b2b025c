import type { JSX } from 'preact';
import type { Schedule } from '../../../playback/profiler/report';
import {
  eventName,
  formatMs,
  formatRate,
  placeName,
  STOP_WORDS,
  TRIGGER_WORDS,
} from '../../../playback/profiler/wording';
import { Section } from '../section';

const MOST_TURNS = 40;

/** One tick's schedule: who ran, in what order, and why each stopped. */
export function ScheduleChart({ schedule: { tick, ms, turns } }: { schedule: Schedule }): JSX.Element {
  const percent = (part: number): string => `${(100 * part) / (ms || 1)}%`;
  return (
    <Section title="Slowest tick" aside={<small>{`tick ${tick}, ${formatMs(ms)} ms`}</small>}>
      {turns.length === 0 && <p class="tools-note">No event ran in it.</p>}
      <ol class="timeline">
        {turns.slice(0, MOST_TURNS).map((turn, index) => (
          <li
            key={index}
            data-stop={turn.stop}
            title={`${placeName(turn.place)}: ${TRIGGER_WORDS[turn.trigger]}, ${formatMs(turn.ms)} ms`}
          >
            <b>{eventName(turn.place)}</b>
            <small>{`${formatRate(turn.steps)} ${turn.steps === 1 ? 'step' : 'steps'}, ${STOP_WORDS[turn.stop]}`}</small>
            <span class="track">
              <i style={{ left: percent(turn.startMs), width: percent(turn.ms) }} />
            </span>
          </li>
        ))}
      </ol>
      {turns.length > MOST_TURNS && <p class="tools-note">and {turns.length - MOST_TURNS} more turns</p>}
    </Section>
  );
}
