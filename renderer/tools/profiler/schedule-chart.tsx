import type { JSX } from 'preact';
import type { Schedule } from '../../../playback/profiler/report';
import { eventName, formatMs, formatRate, placeName } from '../../../playback/profiler/wording';
import { pageStrings } from '../../page-language';
import { Section } from '../section';

const MOST_TURNS = 40;

/** One tick's schedule: who ran, in what order, and why each stopped. */
export function ScheduleChart({ schedule: { tick, ms, turns } }: { schedule: Schedule }): JSX.Element {
  const text = pageStrings().profiler;
  const percent = (part: number): string => `${(100 * part) / (ms || 1)}%`;
  return (
    <Section title={text.slowestTick} aside={<small>{text.frameTitle(tick, formatMs(ms))}</small>}>
      {turns.length === 0 && <p class="tools-note">{text.noTurns}</p>}
      <ol class="timeline">
        {turns.slice(0, MOST_TURNS).map((turn, index) => (
          <li
            key={index}
            data-stop={turn.stop}
            title={`${placeName(turn.place, text)}: ${text.triggers[turn.trigger]}, ${formatMs(turn.ms)} ms`}
          >
            <b>{eventName(turn.place, text)}</b>
            <small>{`${text.steps(formatRate(turn.steps))}, ${text.stops[turn.stop]}`}</small>
            <span class="track">
              <i style={{ left: percent(turn.startMs), width: percent(turn.ms) }} />
            </span>
          </li>
        ))}
      </ol>
      {turns.length > MOST_TURNS && <p class="tools-note">{text.moreTurns(turns.length - MOST_TURNS)}</p>}
    </Section>
  );
}
