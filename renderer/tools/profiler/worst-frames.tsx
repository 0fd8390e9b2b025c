import type { JSX } from 'preact';
import { culpritOf, type Stutter } from '../../../playback/profiler/frames';
import type { SlowFrame } from '../../../playback/profiler/report';
import {
  culpritName,
  eventName,
  formatMs,
  formatRate,
  functionName,
  lineName,
  mapName,
} from '../../../playback/profiler/wording';
import { pageStrings } from '../../page-language';
import { Section } from '../section';
import { FrameParts } from './frame-plot';

const MOST_STUTTERS = 6;
/** Less than this of a slow frame is not why it was slow. */
const LEAST_SHARE = 0.01;

interface ListProps {
  stutters: Stutter[];
  chosen: SlowFrame | undefined;
  onChoose: (frame: SlowFrame | undefined) => void;
  onClear: () => void;
}

/** The worst frame of each culprit, since the panel was opened. */
export function WorstFrames({ stutters, chosen, onChoose, onClear }: ListProps): JSX.Element {
  const text = pageStrings().profiler;
  return (
    <Section title={text.worstFrames} aside={stutters.length > 0 && <button onClick={onClear}>{text.clear}</button>}>
      {stutters.length === 0 && <p class="tools-note">{text.noSlowFrames}</p>}
      <ol class="stutters">
        {stutters.slice(0, MOST_STUTTERS).map(({ key, culprit, count, worst }) => (
          <li key={key} data-stutter={key}>
            <button aria-pressed={worst === chosen} onClick={() => onChoose(worst === chosen ? undefined : worst)}>
              <span>{culpritName(culprit, text)}</span>
              <small>{text.times(count)}</small>
              <b>{formatMs(worst.frame.interval)} ms</b>
            </button>
          </li>
        ))}
      </ol>
      {chosen && <FrameDetail slow={chosen} onClose={() => onChoose(undefined)} />}
    </Section>
  );
}

interface Row {
  name: string;
  note?: string;
  ms: number;
}

function FrameDetail({ slow, onClose }: { slow: SlowFrame; onClose: () => void }): JSX.Element {
  const text = pageStrings().profiler;
  const { frame, tick, events, plugins, functions, loads, collectMs } = slow;
  const lists: Record<'event' | 'plugin' | 'function' | 'file', Row[]> = {
    event: events.map(({ place, steps, line, ms }) => ({
      name: eventName(place, text),
      note: [mapName(place, text), text.steps(formatRate(steps)), line && lineName(line, place, text)]
        .filter(Boolean)
        .join(' · '),
      ms,
    })),
    plugin: plugins,
    function: functions.map((cost) => ({
      name: functionName(cost, text),
      note: [!cost.plugin && cost.source && text.engine, cost.source, cost.outsideMs > 0 && text.outside]
        .filter(Boolean)
        .join(' · '),
      ms: cost.ms,
    })),
    file: loads,
  };
  return (
    <div class="frame-detail">
      <header>
        <p>
          <b>{culpritName(culpritOf(slow), text)}</b>
          <small>{text.frameTitle(tick, formatMs(frame.interval))}</small>
        </p>
        <button onClick={onClose}>{text.close}</button>
      </header>
      <FrameParts frames={[frame]}>
        {collectMs > 0 && <li class="collect">{`${text.culprits.collect} ${formatMs(collectMs)} ms`}</li>}
      </FrameParts>
      {(Object.keys(lists) as (keyof typeof lists)[]).map((kind) => (
        <Rows key={kind} kind={kind} title={text.heads[kind]} rows={lists[kind]} whole={frame.interval} />
      ))}
    </div>
  );
}

function Rows({
  kind,
  title,
  rows,
  whole,
}: {
  kind: string;
  title: string;
  rows: Row[];
  whole: number;
}): JSX.Element | null {
  const shown = rows.filter(({ ms }) => ms >= LEAST_SHARE * whole);
  if (shown.length === 0) return null;
  return (
    <table class="costs" data-list={kind}>
      <thead>
        <tr>
          <th>{title}</th>
          <th class="number">ms</th>
        </tr>
      </thead>
      <tbody>
        {shown.map(({ name, note, ms }, index) => (
          <tr key={index}>
            <td>
              {name}
              {note && <small>{note}</small>}
            </td>
            <td class="number cost">
              {formatMs(ms)}
              <i style={{ width: `${Math.min(100, (100 * ms) / whole)}%` }} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
