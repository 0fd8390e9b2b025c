import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { slowest } from '../../../playback/profiler/frames';
import { total } from '../../../playback/profiler/merge';
import type { FrameSample, ProfileReport, SlowFrame } from '../../../playback/profiler/report';
import { formatMs, formatRate } from '../../../playback/profiler/wording';
import { pageStrings } from '../../page-language';

export const PLOT_SECONDS = 5;

/** The parts of a frame, from the bottom of the plot up. */
const PARTS = {
  update: { colour: '#f0a050', ms: (frame: FrameSample) => frame.updateMs },
  draw: { colour: '#5cb8f0', ms: (frame: FrameSample) => frame.drawMs },
  other: { colour: '#e8d868', ms: (frame: FrameSample) => frame.otherMs },
  load: { colour: '#b48cf0', ms: (frame: FrameSample) => frame.loadMs },
  gpu: { colour: '#e0708c', ms: (frame: FrameSample) => frame.gpuMs },
  idle: {
    colour: '#323a52',
    ms: ({ interval, updateMs, drawMs, otherMs, loadMs, gpuMs }: FrameSample) =>
      Math.max(0, interval - updateMs - drawMs - otherMs - loadMs - gpuMs),
  },
};
const COLOURS = { ticks: '#8fd49a', grid: '#262c3d', label: '#8f98b0' };
/** A spike is thin and on the move, so a click this near counts. */
const CLICK_PIXELS = 20;
const LEAST_MS = 20;
const LEAST_TICKS = 2;

interface PlotProps {
  data: UPlot.AlignedData;
  /** Tallest first, since each is filled down to zero. */
  fills: string[];
  height: number;
  least: number;
  unit: string;
  /** With the time under the pointer, and how much of it a pixel is, in seconds. */
  onClick?: (seconds: number, perPixel: number) => void;
}

function optionsFor({ fills, height, least, unit }: PlotProps, width: number): UPlot.Options {
  const paths = UPlot.paths.stepped?.({ align: 1 });
  return {
    width,
    height,
    padding: [6, 0, 6, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: [-PLOT_SECONDS, 0] },
      y: { range: (_plot, _low, high) => [0, Math.max(least, high)] },
    },
    axes: [
      { show: false },
      {
        size: 52,
        space: 20,
        incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 100_000],
        font: '10px system-ui, sans-serif',
        stroke: COLOURS.label,
        grid: { stroke: COLOURS.grid, width: 1 },
        ticks: { show: false },
        values: (_plot, splits) => splits.map((value) => `${value}${unit}`),
      },
    ],
    series: [{}, ...fills.map((fill) => ({ fill, paths, width: 0, points: { show: false } }))],
  };
}

function Plot(props: PlotProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot | undefined>(undefined);
  useLayoutEffect(() => () => plot.current?.destroy(), []);
  useLayoutEffect(() => {
    if (!box.current) return;
    const width = box.current.clientWidth;
    plot.current ??= new UPlot(optionsFor(props, width), props.data, box.current);
    if (plot.current.width !== width) plot.current.setSize({ width, height: props.height });
    plot.current.setData(props.data);
  });
  const click = ({ clientX }: MouseEvent): void => {
    if (!plot.current) return;
    const { left, width } = plot.current.over.getBoundingClientRect();
    props.onClick?.(plot.current.posToVal(clientX - left, 'x'), PLOT_SECONDS / width);
  };
  return <div class="plot" ref={box} onClick={click} />;
}

/** The mean time of each part of these frames. Parts that took none are left out. */
export function FrameParts({ frames, children }: { frames: FrameSample[]; children?: ComponentChildren }): JSX.Element {
  const { parts } = pageStrings().profiler;
  return (
    <ul class="legend">
      {(Object.keys(PARTS) as (keyof typeof PARTS)[]).map((part) => {
        const ms = total(frames, PARTS[part].ms) / (frames.length || 1);
        return (
          (ms > 0 || part === 'update' || part === 'draw') && (
            <li key={part} data-part={part} style={{ '--colour': PARTS[part].colour }}>
              {`${parts[part]} ${formatMs(ms)} ms`}
            </li>
          )
        );
      })}
      {children}
    </ul>
  );
}

export function FramePlot({
  reports,
  onChoose,
}: {
  reports: ProfileReport[];
  onChoose: (frame: SlowFrame) => void;
}): JSX.Element {
  const text = pageStrings().profiler;
  const frames = reports.flatMap((report) => report.frames);
  const last = frames.at(-1);
  const now = last ? last.at + last.interval : 0;
  // A step runs to the next point, so the last frame needs one after it.
  const seconds = [...frames.map((frame) => (frame.at - now) / 1000), 0];
  const heights = (height: (frame: FrameSample) => number): number[] => [...frames.map(height), 0];
  const parts = Object.values(PARTS);
  const stacked = parts.map((_, top) => heights((frame) => total(parts.slice(0, top + 1), ({ ms }) => ms(frame))));
  const choose = (clicked: number, perPixel: number): void => {
    const [at, reach] = [now + clicked * 1000, CLICK_PIXELS * perPixel * 1000];
    const near = reports
      .flatMap((report) => report.slowFrames)
      .filter(({ frame }) => at > frame.at - reach && at < frame.at + frame.interval + reach);
    if (near.length > 0) onChoose(slowest(near)[0]);
  };
  return (
    <>
      <div class="spikes" title={text.plotHint}>
        <Plot
          data={[seconds, ...stacked.reverse()]}
          fills={parts.map(({ colour }) => colour).reverse()}
          height={104}
          least={LEAST_MS}
          unit=" ms"
          onClick={choose}
        />
      </div>
      <Plot
        data={[seconds, heights((frame) => frame.ticks)]}
        fills={[COLOURS.ticks]}
        height={40}
        least={LEAST_TICKS}
        unit=""
      />
      <FrameParts frames={frames}>
        <li style={{ '--colour': COLOURS.ticks }}>
          {`${text.ticksPerFrame} ${formatRate(total(frames, (frame) => frame.ticks) / (frames.length || 1))}`}
        </li>
      </FrameParts>
    </>
  );
}
