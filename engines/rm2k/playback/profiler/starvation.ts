import { Trigger } from '../../state/character';
import type { Game } from '../../state/game';
import { Source } from '../../state/thread';
import { activePage, isSwitchedOn } from '../../world';
import { placeOf } from './places';
import type { EventCost, ScriptPlace } from '../../../../playback/profiler/report';
import { placeKey } from '../../../../playback/profiler/wording';

/** An autorun that has started this often in one report is going round, not playing a scene. */
const REPEATS = 2;

/** Notes, on each event that hogs its class, the events that qualify to run and got no step. */
export function noteStarvation(game: Game, events: readonly EventCost[], ticks: number): void {
  const ran = new Set(events.map((event) => placeKey(event.place)));
  const unserved = (trigger: number): ScriptPlace[] =>
    qualifying(game, trigger).filter((place) => !ran.has(placeKey(place)));
  const sharesBudget = game.state.options.scheduler === 'priority';
  for (const event of events) {
    const { budget = 0 } = event.stops;
    if (event.trigger === 'autorun' && startsOf(event) + budget >= REPEATS)
      event.starves.push(...unserved(Trigger.autorun));
    if (sharesBudget && budget >= Math.max(ticks, REPEATS)) event.starves.push(...unserved(Trigger.parallel));
  }
}

function startsOf({ place, lines }: EventCost): number {
  return lines.find((line) => line.line === 1 && placeKey(line.place) === placeKey(place))?.runs ?? 0;
}

function qualifying(game: Game, trigger: number): ScriptPlace[] {
  const { map, commonThreads } = game.state;
  const waitingCommons = new Set(
    commonThreads.filter((thread) => thread.waitTicks > 0).map((thread) => thread.ownerId),
  );
  const onMap = map.events
    .filter((event) => event.active && event.trigger === trigger && activePage(game, event)?.eventCommands.length)
    .filter((event) => !event.thread?.waitTicks)
    .map((event) => ({ sourceMap: map.id, sourceId: event.id, sourcePage: event.page }));
  const common = game.content.database.commonevents
    .filter((event) => event.trigger === trigger && event.eventCommands.length > 0 && isSwitchedOn(game, event))
    .filter((event) => !waitingCommons.has(event.id))
    .map((event) => ({ sourceMap: Source.commonEvent, sourceId: event.id, sourcePage: 0 }));
  return [...onMap, ...common].map((source) => placeOf(game.content, source));
}
