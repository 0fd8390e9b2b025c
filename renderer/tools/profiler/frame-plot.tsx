import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { total } from '../../../playback/profiler/merge';
import type { FrameSample } from '../../../playback/profiler/report';
import { formatMs, formatRate } from '../../../playback/profiler/wording';

export const PLOT_SECONDS = 5;

/** The same as in profiler.css: a canvas cannot read them from there. */
const COLOURS = {
  update: '#f0a050',
  draw: '#5cb8f0',
  idle: '#323a52',
  ticks: '#8fd49a',
  grid: '#262c3d',
  label: '#8f98b0',
};
const LEAST_MS = 20;
const LEAST_TICKS = 2;

interface PlotProps {
  data: UPlot.AlignedData;
  /** Tallest first, since each is filled down to zero. */
  fills: string[];
  height: number;
  least: number;
  unit: string;
}

function optionsFor({ fills, height, least, unit }: PlotProps, width: number): UPlot.Options {
  const paths = UPlot.paths.stepped?.({ align: -1 });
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
        size: 44,
        space: 20,
        incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 10_000],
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
  return <div class="plot" ref={box} />;
}

export function FramePlot({ frames: all }: { frames: FrameSample[] }): JSX.Element {
  const now = all.at(-1)?.at ?? 0;
  const frames = all.filter((frame) => now - frame.at <= PLOT_SECONDS * 1000);
  const seconds = frames.map((frame) => (frame.at - now) / 1000);
  const busy = (frame: FrameSample): number => frame.updateMs + frame.drawMs;
  const whole = (frame: FrameSample): number => Math.max(frame.interval, busy(frame));
  const mean = (amount: (frame: FrameSample) => number): number => total(frames, amount) / (frames.length || 1);
  const times: UPlot.AlignedData = [
    seconds,
    frames.map(whole),
    frames.map(busy),
    frames.map((frame) => frame.updateMs),
  ];
  return (
    <>
      <Plot
        data={times}
        fills={[COLOURS.idle, COLOURS.draw, COLOURS.update]}
        height={104}
        least={LEAST_MS}
        unit=" ms"
      />
      <Plot
        data={[seconds, frames.map((frame) => frame.ticks)]}
        fills={[COLOURS.ticks]}
        height={40}
        least={LEAST_TICKS}
        unit=""
      />
      <ul class="legend">
        <li class="update">update {formatMs(mean((frame) => frame.updateMs))}</li>
        <li class="draw">draw {formatMs(mean((frame) => frame.drawMs))}</li>
        <li class="idle">idle {formatMs(mean((frame) => whole(frame) - busy(frame)))} ms</li>
        <li class="ticks">ticks a frame {formatRate(mean((frame) => frame.ticks))}</li>
      </ul>
    </>
  );
}
