import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { adviceFor } from '../../../playback/profiler/advice';
import { addStutters, type Stutter } from '../../../playback/profiler/frames';
import { elapsedMs, latestReports, mergeReports } from '../../../playback/profiler/merge';
import type { ProfileReport, ProfileSource, SlowFrame } from '../../../playback/profiler/report';
import { pageStrings } from '../../page-language';
import { Section } from '../section';
import { EventTable, PluginTable } from './cost-tables';
import { FramePlot, PLOT_SECONDS } from './frame-plot';
import './profiler.css';
import { ScheduleChart } from './schedule-chart';
import { Vitals } from './vitals';
import { WorstFrames } from './worst-frames';

const TABLE_MS = 2000;
const VITALS_MS = 1000;

export function ProfilerPanel({ source }: { source: ProfileSource }): JSX.Element {
  const text = pageStrings().profiler;
  const [reports, setReports] = useState<ProfileReport[]>([]);
  const [stutters, setStutters] = useState<Stutter[]>([]);
  const [chosen, setChosen] = useState<SlowFrame>();
  const [held, setHeld] = useState(false);
  const isHeld = useRef(held);
  isHeld.current = held;
  useEffect(
    () =>
      source((report) => {
        if (isHeld.current) return;
        setReports((before) => latestReports([...before, report], PLOT_SECONDS * 1000));
        setStutters((before) => addStutters(before, report.slowFrames));
      }),
    [source],
  );

  if (reports.length === 0) return <p class="tools-empty">{text.waiting}</p>;
  const recent = mergeReports(latestReports(reports, TABLE_MS));
  const advice = adviceFor(recent, text);
  const period = <small>{text.perTick((elapsedMs(recent) / 1000).toFixed(0))}</small>;
  const hold = (
    <button aria-pressed={held} title={text.holdHint} onClick={() => setHeld(!held)}>
      {held ? text.held : text.hold}
    </button>
  );
  const clear = (): void => {
    setStutters([]);
    setChosen(undefined);
  };
  return (
    <div class="tools-body" data-tool="profiler">
      <Vitals reports={latestReports(reports, VITALS_MS)} />
      <Section title={text.frames} aside={hold}>
        <FramePlot reports={reports} onChoose={setChosen} />
      </Section>
      <WorstFrames stutters={stutters} chosen={chosen} onChoose={setChosen} onClear={clear} />
      {advice.length > 0 && (
        <Section title={text.adviceTitle}>
          <ul class="advice">
            {advice.map(({ kind, text: sentence }, index) => (
              <li key={index} data-advice={kind}>
                {sentence}
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Section title={text.eventsByCost} aside={period}>
        <EventTable report={recent} />
      </Section>
      {recent.functions.some(({ plugin }) => plugin) && (
        <Section title={text.pluginsByCost} aside={period}>
          <PluginTable report={recent} />
        </Section>
      )}
      {recent.schedule && <ScheduleChart schedule={recent.schedule} />}
    </div>
  );
}
