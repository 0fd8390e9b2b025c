import type { CommonEvent, EventPage } from '../../../formats/lcf';
import { defineCache } from '../state/caches';
import { Layer, Trigger, type Character } from '../state/character';
import type { Game } from '../state/game';
import { Vehicle } from '../state/map';
import { getSwitch } from '../state/memory';
import { isRunning } from '../state/thread';
import { aheadX, aheadY, canTurn, directionToHero } from './directions';
import { gridOf } from './grid';
import { eventAt } from './occupancy';
import { isCounter } from './tiles';

/** Sets of triggers, as bits. */
export const BY_ACTION = 1 << Trigger.action;
export const BY_EVENT_TOUCH = 1 << Trigger.eventTouch;
export const BY_ANY_TOUCH = (1 << Trigger.playerTouch) | BY_EVENT_TOUCH;

const MOST_COUNTERS = 3;

export function activePage(game: Game, event: Character): EventPage | undefined {
  return event.page > 0 ? gridOf(game).data.events[event.index].pages[event.page - 1] : undefined;
}

/** Puts an event in line for the foreground. False if it is there already or has nothing to run. */
export function queueEvent(game: Game, event: Character, byKey: boolean, facesHero: boolean): boolean {
  event.triggeredByDecisionKey = byKey;
  if (!event.active || event.waitingExecution || !activePage(game, event)?.eventCommands.length) return false;
  if (facesHero && canTurn(event)) event.facing = directionToHero(game, event);
  event.waitingExecution = event.pause = true;
  return true;
}

function triggerAt(game: Game, x: number, y: number, level: boolean, triggers: number, byKey: boolean): boolean {
  const { travel } = game.state;
  if (travel.vehicle === Vehicle.airship) return false;
  let started = false;
  for (let event = eventAt(game, x, y); event; event = eventAt(game, x, y, event)) {
    const listens = event.active && event.page > 0 && (triggers >> event.trigger) & 1;
    if (!listens || (event.layer === Layer.same) !== level) continue;
    travel.encounterCalling = false;
    if (queueEvent(game, event, byKey, true)) started = true;
  }
  return started;
}

/** Events under or over the hero. */
export function triggerUnderfoot(game: Game, triggers: number, byKey: boolean = false): void {
  const { hero } = game.state;
  triggerAt(game, hero.x, hero.y, false, triggers, byKey);
}

/** Events that the hero is up against. */
export function triggerAhead(game: Game, triggers: number, byKey: boolean = false): void {
  const { x, y, direction } = game.state.hero;
  triggerAt(game, aheadX(game, x, direction), aheadY(game, y, direction), true, triggers, byKey);
}

export function triggerByActionKey(game: Game): void {
  const { hero } = game.state;
  if (hero.flying) return;
  triggerAhead(game, BY_ANY_TOUCH, true);
  triggerUnderfoot(game, BY_ACTION, true);
  let { x, y } = hero;
  for (let counters = 0; counters <= MOST_COUNTERS; counters++) {
    x = aheadX(game, x, hero.direction);
    y = aheadY(game, y, hero.direction);
    if (triggerAt(game, x, y, true, BY_ACTION, true) || !isCounter(game, x, y)) return;
  }
}

/** An "event touch" event fires on reaching the hero's tile, which is `x`, `y` to it. */
export function touchHero(game: Game, event: Character, x: number, y: number): void {
  const { hero, foreground } = game.state;
  if (hero.x !== x || hero.y !== y || isRunning(foreground)) return;
  queueEvent(game, event, false, true);
  event.stopCount = 0;
}

export function isSwitchedOn(game: Game, common: CommonEvent): boolean {
  return !common.switchFlag || getSwitch(game, common.switchId);
}

const commonAutoruns = defineCache(({ content }: Game): CommonEvent[] =>
  content.database.commonevents.filter(
    ({ trigger, eventCommands }) => trigger === Trigger.autorun && eventCommands.length > 0,
  ),
);

/** The common autorun with the lowest id whose switch is on. */
export function dueCommonAutorun(game: Game): CommonEvent | undefined {
  for (const common of commonAutoruns(game)) if (isSwitchedOn(game, common)) return common;
  return undefined;
}

export function isAnyEventDue(game: Game): boolean {
  for (const event of game.state.map.events) if (event.waitingExecution && event.active) return true;
  return dueCommonAutorun(game) !== undefined;
}
