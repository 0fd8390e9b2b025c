import { callCommonEvent } from '../script';
import { Trigger, type Character } from '../state/character';
import type { Game } from '../state/game';
import { TURN_CLASSES, type TurnClass } from '../state/schedule';
import { clearThread, isRunning, type Thread } from '../state/thread';
import { dueCommonAutorun, findCharacter, isSwitchedOn } from '../world';
import { eventListsOf } from './event-lists';
import { startForegroundEvent } from './scheduler';

const TRIGGERS: Partial<Record<TurnClass, number>> = {
  mapAutorun: Trigger.autorun,
  eventTouch: Trigger.eventTouch,
  playerTouch: Trigger.playerTouch,
  action: Trigger.action,
};

const idOfEvent = ({ id }: Character): number => id;
const idOfOwner = ({ ownerId }: Thread): number => ownerId;

/** The place of the first entry whose id is above `served`. */
function firstAfter<T>(list: readonly T[], idOf: (entry: T) => number, served: number): number {
  let low = 0;
  for (let high = list.length; low < high;) {
    const middle = (low + high) >> 1;
    if (idOf(list[middle]) > served) high = middle;
    else low = middle + 1;
  }
  return low;
}

function wasCarriedOver({ state: { turns } }: Game, { kind, ownerId }: Thread): boolean {
  return turns.carried?.kind === kind && turns.carried.ownerId === ownerId;
}

function nextMapParallel(game: Game): Thread | undefined {
  const { served } = game.state.turns;
  const lists = eventListsOf(game);
  const { parallel, lastServed } = lists;
  const goesOn = parallel[lastServed]?.id === served.mapParallel;
  for (
    let at = goesOn ? lastServed + 1 : firstAfter(parallel, idOfEvent, served.mapParallel);
    at < parallel.length;
    at++
  ) {
    const { id, active, thread } = parallel[at];
    if (!active || !thread || !isRunning(thread) || wasCarriedOver(game, thread)) continue;
    served.mapParallel = id;
    lists.lastServed = at;
    return thread;
  }
  return undefined;
}

function nextCommonParallel(game: Game): Thread | undefined {
  const {
    commonThreads,
    turns: { served },
  } = game.state;
  for (let at = firstAfter(commonThreads, idOfOwner, served.commonParallel); at < commonThreads.length; at++) {
    const thread = commonThreads[at];
    const common = game.content.database.commonevents[thread.ownerId - 1];
    if (!isRunning(thread) || !isSwitchedOn(game, common) || wasCarriedOver(game, thread)) continue;
    served.commonParallel = thread.ownerId;
    return thread;
  }
  return undefined;
}

/** The map autorun that has had its turn keeps the others out for as long as it qualifies. */
function isStarving(game: Game): boolean {
  const { served, autorunPage } = game.state.turns;
  const event = served.mapAutorun > 0 ? findCharacter(game, served.mapAutorun) : undefined;
  return event !== undefined && event.active && event.page === autorunPage && event.trigger === Trigger.autorun;
}

/** Starts the foreground on the class's next event, and returns its id; 0 if there is none. */
function startNext(game: Game, turnClass: TurnClass): number {
  const { foreground, turns } = game.state;
  const served = turns.served[turnClass];
  if (turnClass === 'commonAutorun') {
    const id = dueCommonAutorun(game)?.id ?? 0;
    if (id <= served) return 0;
    callCommonEvent(game, foreground, id);
    return id;
  }
  if (turnClass === 'mapAutorun' && isStarving(game)) return 0;
  for (const event of eventListsOf(game).waiting) {
    const isDue = event.active && event.waitingExecution && event.trigger === TRIGGERS[turnClass];
    if (!isDue || event.id <= served) continue;
    if (turnClass === 'mapAutorun') turns.autorunPage = event.page;
    startForegroundEvent(game, event);
    return event.id;
  }
  return 0;
}

/** A foreground script that is under way keeps the place of its class, and no other starts. */
function nextForeground(game: Game, turnClass: TurnClass): Thread | undefined {
  const { foreground, turns } = game.state;
  if (!isRunning(foreground)) {
    clearThread(foreground);
    const id = startNext(game, turnClass);
    if (id === 0) return undefined;
    turns.foregroundClass = turnClass;
    turns.foregroundId = id;
  } else if (turns.foregroundServed || turns.foregroundClass !== turnClass) {
    return undefined;
  }
  return foreground;
}

/** The first event, in the order of the classes, that has not had its turn on this tick. */
export function chooseTurn(game: Game): Thread | undefined {
  for (const turnClass of TURN_CLASSES) {
    const thread =
      turnClass === 'mapParallel'
        ? nextMapParallel(game)
        : turnClass === 'commonParallel'
          ? nextCommonParallel(game)
          : nextForeground(game, turnClass);
    if (thread) return thread;
  }
  return undefined;
}
