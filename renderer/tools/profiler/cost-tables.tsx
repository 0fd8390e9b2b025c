import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { EventCost, ProfileReport } from '../../../playback/profiler/report';
import {
  eventName,
  formatMs,
  formatRate,
  mapName,
  placeKey,
  scriptName,
  TRIGGER_WORDS,
} from '../../../playback/profiler/wording';

const MOST_EVENTS = 12;
const MOST_LINES = 5;
const MOST_PLUGINS = 10;

/** Milliseconds per tick, over a bar that shows their share of the whole update. */
function Cost({ ms, report }: { ms: number; report: ProfileReport }): JSX.Element {
  const share = Math.min(100, (100 * ms) / (report.updateMs || 1));
  return (
    <td class="number cost" title={`${share.toFixed(0)}% of the update`}>
      {formatMs(ms / (report.ticks || 1))}
      <i style={{ width: `${share}%` }} />
    </td>
  );
}

function Head({ subject, count }: { subject: string; count: string }): JSX.Element {
  return (
    <thead>
      <tr>
        <th>{subject}</th>
        <th class="number">{count}</th>
        <th class="number">ms</th>
      </tr>
    </thead>
  );
}

export function EventTable({ report }: { report: ProfileReport }): JSX.Element {
  // The slowest event shows its lines until the reader chooses otherwise.
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  if (report.events.length === 0) return <p class="tools-note">No event is running.</p>;
  return (
    <>
      <table class="costs">
        <Head subject="Event and hottest lines" count="Steps" />
        {report.events.slice(0, MOST_EVENTS).map((event, rank) => {
          const key = `${placeKey(event.place)}:${event.trigger}`;
          const open = chosen[key] ?? rank === 0;
          return (
            <EventRows
              key={key}
              event={event}
              report={report}
              open={open}
              onToggle={() => setChosen({ ...chosen, [key]: !open })}
            />
          );
        })}
      </table>
      {report.events.length > MOST_EVENTS && (
        <p class="tools-note">and {report.events.length - MOST_EVENTS} cheaper ones</p>
      )}
    </>
  );
}

interface RowsProps {
  event: EventCost;
  report: ProfileReport;
  open: boolean;
  onToggle: () => void;
}

function EventRows({ event, report, open, onToggle }: RowsProps): JSX.Element {
  const { place } = event;
  const ticks = report.ticks || 1;
  const details = [
    mapName(place),
    place.page > 0 && `page ${place.page}`,
    TRIGGER_WORDS[event.trigger],
    event.refreshes > 0 &&
      `${formatRate(event.refreshes / ticks)} page refreshes, ${formatMs(event.refreshMs / ticks)} ms`,
  ];
  return (
    <tbody data-event={placeKey(place)}>
      <tr class="event">
        <td>
          <button class="disclosure" aria-expanded={open} onClick={onToggle}>
            <b>{eventName(place)}</b>
            <small>{details.filter(Boolean).join(' · ')}</small>
          </button>
        </td>
        <td class="number">{formatRate(event.steps / ticks)}</td>
        <Cost ms={event.ms} report={report} />
      </tr>
      {event.lines.slice(0, open ? MOST_LINES : 0).map((line) => (
        <tr class="line" key={`${placeKey(line.place)}:${line.line}`} data-line={line.line}>
          <td title={line.text}>
            {placeKey(line.place) !== placeKey(place) && <small>{scriptName(line.place)}</small>}
            <span class="line-number">{line.line}</span>
            <code>{line.text}</code>
          </td>
          <td class="number">{formatRate(line.runs / ticks)}</td>
          <Cost ms={line.ms} report={report} />
        </tr>
      ))}
    </tbody>
  );
}

export function PluginTable({ report }: { report: ProfileReport }): JSX.Element {
  return (
    <table class="costs">
      <Head subject="Plugin" count="Share" />
      <tbody>
        {report.plugins.slice(0, MOST_PLUGINS).map(({ name, ms }) => (
          <tr key={name} data-plugin={name}>
            <td>{name}</td>
            <td class="number">{Math.round((100 * ms) / (report.updateMs || 1))}%</td>
            <Cost ms={ms} report={report} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
