import { total } from './merge';
import type { EventCost, ProfileReport, ScriptPlace } from './report';
import { eventName, formatMs, formatRate, placeKey, scriptName } from './wording';

export interface Advice {
  kind: 'noWait' | 'budget' | 'starves' | 'picture';
  place: ScriptPlace;
  text: string;
}

/** Too few ticks show no habit. */
const LEAST_TICKS = 10;
/** "On every tick" allows for the odd tick spent in a menu or a transition. */
const NEARLY_ALWAYS = 0.9;
/** A parallel that only polls a key or two is how the editor is meant to be used. */
const HARMLESS_STEPS = 10;
const HARMLESS_MS = 0.05;
const STARVED_NAMES = 3;

/** Plain advice for the habits that slow games down, in the order of the report's events. */
export function adviceFor({ events, ticks }: ProfileReport): Advice[] {
  if (ticks < LEAST_TICKS) return [];
  return events.flatMap((event) => [
    ...noWait(event, ticks),
    ...budget(event),
    ...starves(event),
    ...pictures(event, ticks),
  ]);
}

function noWait({ place, trigger, stops, steps, ms }: EventCost, ticks: number): Advice[] {
  const turns = total(Object.values(stops), (count) => count);
  const neverWaits = turns >= LEAST_TICKS && (stops.ended ?? 0) + (stops.budget ?? 0) === turns;
  if (trigger !== 'parallel' || !neverWaits || (steps / turns < HARMLESS_STEPS && ms / ticks < HARMLESS_MS)) return [];
  const text =
    `${eventName(place)} is a parallel event with no wait, so it takes ${formatRate(steps / turns)} steps and ` +
    `${formatMs(ms / turns)} ms on every tick. Add a Wait, or switch it off when there is nothing to do.`;
  return [{ kind: 'noWait', place, text }];
}

function budget({ place, stops }: EventCost): Advice[] {
  if (!stops.budget) return [];
  const text =
    `${eventName(place)} used up the step budget on ${formatRate(stops.budget)} ${stops.budget === 1 ? 'tick' : 'ticks'}. ` +
    'Look for a loop, or an autorun that repeats, with no Wait inside it.';
  return [{ kind: 'budget', place, text }];
}

function starves({ place, starves: victims, trigger }: EventCost): Advice[] {
  if (victims.length === 0) return [];
  const more = victims.length > STARVED_NAMES ? ` and ${victims.length - STARVED_NAMES} more` : '';
  const names = victims.slice(0, STARVED_NAMES).map(eventName).join(', ') + more;
  const cure =
    trigger === 'autorun'
      ? 'Only one autorun runs at a time: end it with a switch or Erase Event.'
      : 'It leaves no steps for them: add a Wait.';
  return [{ kind: 'starves', place, text: `${eventName(place)} starves ${names}. ${cure}` }];
}

function pictures({ place, lines }: EventCost, ticks: number): Advice[] {
  const repeated = lines.filter((line) => line.showsPicture && line.runs >= ticks * NEARLY_ALWAYS);
  if (repeated.length === 0) return [];
  const [first] = repeated;
  const script = placeKey(first.place) === placeKey(place) ? '' : ` of ${scriptName(first.place)}`;
  const more = repeated.length > 1 ? ` and ${repeated.length - 1} more` : '';
  const text =
    `${eventName(place)} shows a picture again on every tick (line ${first.line}${script}${more}). ` +
    'Show it once and use Move Picture, or show it only when it changes.';
  return [{ kind: 'picture', place, text }];
}
