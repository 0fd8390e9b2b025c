import { TICK_MS } from '../pacing/pacer';
import { costliest } from './frames';
import { elapsedMs, pluginCosts, total } from './merge';
import type { EventCost, ProfileReport } from './report';
import {
  ENGLISH,
  eventName,
  formatMs,
  formatRate,
  formatShare,
  functionName,
  placeKey,
  scriptName,
  type ProfilerText,
} from './wording';

export interface Advice {
  kind: 'noWait' | 'budget' | 'starves' | 'picture' | 'plugin' | 'timer' | 'garbage' | 'draw' | 'gpu';
  text: string;
}

/** Too few ticks show no habit. A game that crawls has no more to show, so there two will do. */
const LEAST_TICKS = { usual: 10, crawling: 2 };
/** "On every tick" allows for the odd tick spent in a menu or a transition. */
const NEARLY_ALWAYS = 0.9;
/** A parallel that only polls a key or two is how the editor is meant to be used. */
const HARMLESS_STEPS = 10;
const HARMLESS_MS = 0.05;
const STARVED_NAMES = 3;
const GARBAGE_SUSPECTS = 3;
/** Shares of all the time that passed. */
const HEAVY_SHARE = { plugin: 0.2, garbage: 0.1, graphics: 0.5 };

/** Plain advice for the habits that slow games down. */
export function adviceFor(report: ProfileReport, text = ENGLISH): Advice[] {
  const { events, ticks } = report;
  const isCrawling = elapsedMs(report) > 2 * TICK_MS * ticks;
  const least = isCrawling ? LEAST_TICKS.crawling : LEAST_TICKS.usual;
  if (ticks < least) return [];
  return [
    ...graphics(report, text),
    ...plugins(report, text),
    ...garbage(report, text),
    ...events.flatMap((event) => [
      ...noWait(event, ticks, least, text),
      ...budget(event, text),
      ...starves(event, text),
      ...pictures(event, ticks, text),
    ]),
  ];
}

function graphics(report: ProfileReport, { advice }: ProfilerText): Advice[] {
  const { frames, ticks } = report;
  // Scripts that cannot keep up by themselves are the first thing to mend.
  const scriptMs = total(frames, ({ updateMs, otherMs }) => updateMs + otherMs);
  if (scriptMs > Math.max(ticks * TICK_MS, HEAVY_SHARE.plugin * elapsedMs(report))) return [];
  return (['gpu', 'draw'] as const).flatMap((kind) => {
    const ms = total(frames, (frame) => frame[`${kind}Ms`]);
    // One long frame is a stutter, which the list of worst frames shows.
    const isUsual = frames.filter((frame) => frame[`${kind}Ms`] > TICK_MS).length > frames.length / 2;
    return isUsual && ms > HEAVY_SHARE.graphics * elapsedMs(report)
      ? [{ kind, text: advice[kind](formatMs(ms / frames.length)) }]
      : [];
  });
}

function plugins(report: ProfileReport, text: ProfilerText): Advice[] {
  const elapsed = elapsedMs(report);
  return pluginCosts(report.functions).flatMap(({ name, ms }): Advice[] => {
    const own = report.functions.filter(({ plugin }) => plugin === name);
    const outsideMs = total(own, (cost) => cost.outsideMs);
    if (ms < HEAVY_SHARE.plugin * elapsed) return [];
    if (outsideMs > ms / 2) return [{ kind: 'timer', text: text.advice.timer(name, formatShare(outsideMs, elapsed)) }];
    return [
      {
        kind: 'plugin',
        text: text.advice.plugin(name, formatShare(ms, elapsed), functionName(costliest(own)[0], text)),
      },
    ];
  });
}

function garbage(report: ProfileReport, { advice }: ProfilerText): Advice[] {
  const [ms, elapsed] = [total(report.functions, ({ collectMs }) => collectMs), elapsedMs(report)];
  if (ms < HEAVY_SHARE.garbage * elapsed) return [];
  const suspects = pluginCosts(report.functions)
    .slice(0, GARBAGE_SUSPECTS)
    .map(({ name }) => name);
  return [{ kind: 'garbage', text: advice.garbage(formatShare(ms, elapsed), suspects.join(', ')) }];
}

function noWait(
  { place, trigger, stops, steps, ms }: EventCost,
  ticks: number,
  least: number,
  text: ProfilerText,
): Advice[] {
  const turns = total(Object.values(stops), (count) => count);
  const neverWaits = turns >= least && (stops.ended ?? 0) + (stops.budget ?? 0) === turns;
  if (trigger !== 'parallel' || !neverWaits || (steps / turns < HARMLESS_STEPS && ms / ticks < HARMLESS_MS)) return [];
  return [
    {
      kind: 'noWait',
      text: text.advice.noWait(eventName(place, text), formatRate(steps / turns), formatMs(ms / turns)),
    },
  ];
}

function budget({ place, stops }: EventCost, text: ProfilerText): Advice[] {
  if (!stops.budget) return [];
  return [{ kind: 'budget', text: text.advice.budget(eventName(place, text), formatRate(stops.budget)) }];
}

function starves({ place, starves: victims, trigger }: EventCost, text: ProfilerText): Advice[] {
  if (victims.length === 0) return [];
  const { advice } = text;
  const named = victims.slice(0, STARVED_NAMES).map((victim) => eventName(victim, text));
  const sentence = trigger === 'autorun' ? advice.starvesAutorun : advice.starves;
  return [
    {
      kind: 'starves',
      text: sentence(eventName(place, text), advice.more(named.join(', '), victims.length - named.length)),
    },
  ];
}

function pictures({ place, lines }: EventCost, ticks: number, text: ProfilerText): Advice[] {
  const repeated = lines.filter((line) => line.showsPicture && line.runs >= ticks * NEARLY_ALWAYS);
  if (repeated.length === 0) return [];
  const [first] = repeated;
  const script = placeKey(first.place) === placeKey(place) ? '' : `${scriptName(first.place, text)}, `;
  const where = text.advice.more(script + text.places.line(first.line), repeated.length - 1);
  return [{ kind: 'picture', text: text.advice.picture(eventName(place, text), where) }];
}
