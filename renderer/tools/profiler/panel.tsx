import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { adviceFor } from '../../../playback/profiler/advice';
import { mergeReports } from '../../../playback/profiler/merge';
import { REPORT_INTERVAL_MS, type ProfileReport, type ProfileSource } from '../../../playback/profiler/report';
import { Section } from '../section';
import { EventTable, PluginTable } from './cost-tables';
import { FramePlot, PLOT_SECONDS } from './frame-plot';
import './profiler.css';
import { ScheduleChart } from './schedule-chart';
import { Vitals } from './vitals';

const REPORTS_PER_SECOND = 1000 / REPORT_INTERVAL_MS;
const TABLE_SECONDS = 2;

export function ProfilerPanel({ source }: { source: ProfileSource }): JSX.Element {
  const [reports, setReports] = useState<ProfileReport[]>([]);
  const [held, setHeld] = useState(false);
  const isHeld = useRef(held);
  isHeld.current = held;
  useEffect(
    () =>
      source((report) => {
        if (!isHeld.current) setReports((before) => [...before.slice(-PLOT_SECONDS * REPORTS_PER_SECOND), report]);
      }),
    [source],
  );

  if (reports.length === 0) return <p class="tools-empty">Waiting for the game to run…</p>;
  const recent = mergeReports(reports.slice(-TABLE_SECONDS * REPORTS_PER_SECOND));
  const advice = adviceFor(recent);
  const hold = (
    <button
      aria-pressed={held}
      title="Keep these figures on show while the game goes on"
      onClick={() => setHeld(!held)}
    >
      {held ? 'Held' : 'Hold'}
    </button>
  );
  return (
    <div class="tools-body" data-tool="profiler">
      <Vitals reports={reports.slice(-REPORTS_PER_SECOND)} />
      <Section title="Frames" aside={hold}>
        <FramePlot frames={reports.flatMap((report) => report.frames)} />
      </Section>
      <Section title="Events by cost" aside={<small>per tick, over the last {TABLE_SECONDS} s</small>}>
        <EventTable report={recent} />
      </Section>
      {advice.length > 0 && (
        <Section title="Advice">
          <ul class="advice">
            {advice.map(({ kind, text }, index) => (
              <li key={index} data-advice={kind}>
                {text}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {recent.plugins.length > 0 && (
        <Section title="Plugins by cost" aside={<small>per tick</small>}>
          <PluginTable report={recent} />
        </Section>
      )}
      {recent.schedule && <ScheduleChart schedule={recent.schedule} />}
    </div>
  );
}
