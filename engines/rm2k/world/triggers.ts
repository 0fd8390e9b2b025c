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
import { isPresent } from './passage';
import { isCounter } from './tiles';

/** A way for the hero to set events off. */
interface Contact {
  /** Events on the hero's layer are met ahead, and those on the others underfoot. */
  where: 'ahead' | 'underfoot';
  triggers: readonly number[];
  byKey: boolean;
  /** How many counters in a row it reaches across. */
  counters: number;
}

const TOUCHES = [Trigger.playerTouch, Trigger.eventTouch];

const CONTACTS = {
  standing: { where: 'underfoot', triggers: [Trigger.eventTouch], byKey: false, counters: 0 },
  arriving: { where: 'underfoot', triggers: TOUCHES, byKey: false, counters: 0 },
  bumping: { where: 'ahead', triggers: TOUCHES, byKey: false, counters: 0 },
  pushing: { where: 'ahead', triggers: TOUCHES, byKey: true, counters: 0 },
  searching: { where: 'underfoot', triggers: [Trigger.action], byKey: true, counters: 0 },
  talking: { where: 'ahead', triggers: [Trigger.action], byKey: true, counters: 3 },
} satisfies Record<string, Contact>;

export function activePage(game: Game, event: Character): EventPage | undefined {
  return event.page > 0 ? gridOf(game).data.events[event.index].pages[event.page - 1] : undefined;
}

/** Puts an event in line for the foreground. Returns false if it is there already, or has nothing to run. */
export function queueEvent(game: Game, event: Character, byKey: boolean, facesHero: boolean): boolean {
  const isReady = event.active && !event.waitingExecution && !!activePage(game, event)?.eventCommands.length;
  event.triggeredByDecisionKey = byKey;
  if (isReady) {
    event.waitingExecution = event.pause = true;
    if (facesHero && canTurn(event)) event.facing = directionToHero(game, event);
  }
  return isReady;
}

/** Returns whether any event on the tile got in line. */
function triggerTile(game: Game, { where, triggers, byKey }: Contact, x: number, y: number, facesHero = true): boolean {
  let queued = false;
  for (let event = eventAt(game, x, y); event; event = eventAt(game, x, y, event)) {
    const isOnLayer = (event.layer === Layer.same) === (where === 'ahead');
    if (!isOnLayer || !isPresent(event) || !triggers.includes(event.trigger)) continue;
    game.state.travel.encounterCalling = false;
    queued = queueEvent(game, event, byKey, facesHero) || queued;
  }
  return queued;
}

export function triggerByContact(game: Game, name: keyof typeof CONTACTS): void {
  const { hero, travel } = game.state;
  if (travel.vehicle === Vehicle.airship) return;
  const contact: Contact = CONTACTS[name];
  let { x, y } = hero;
  for (let counters = 0; counters <= contact.counters; counters++) {
    if (contact.where === 'ahead') {
      x = aheadX(game, x, hero.direction);
      y = aheadY(game, y, hero.direction);
    }
    if (triggerTile(game, contact, x, y) || !isCounter(game, x, y)) return;
  }
}

/** As if the hero had spoken to the events on any tile. */
export function triggerActionAt(game: Game, x: number, y: number, facesHero: boolean): void {
  if (game.state.travel.vehicle !== Vehicle.airship) triggerTile(game, CONTACTS.talking, x, y, facesHero);
}

export function triggerByConfirm(game: Game): void {
  if (game.state.hero.flying) return;
  for (const name of ['pushing', 'searching', 'talking'] as const) triggerByContact(game, name);
}

/** For an Event Touch event that has reached the hero by its own move. */
export function touchHero(game: Game, event: Character): void {
  if (isRunning(game.state.foreground)) return;
  event.stopCount = 0;
  queueEvent(game, event, false, true);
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
