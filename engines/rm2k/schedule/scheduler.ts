// What a scheduler is, and the parts of a tick that both have.
import { callCommonEvent, callEventPage } from '../script';
import { Trigger, type Character } from '../state/character';
import type { Game } from '../state/game';
import { createThread, isRunning, type Thread } from '../state/thread';
import { moveHero, moveVehicle, updatePictures, updateScreen, updateTimers } from '../world';

/**
 * Each function runs until it is done or a script sets `state.interlude`. Calling it again, with that
 * cleared, goes on from `state.cursor`.
 */
export interface Scheduler {
  tick(game: Game): void;
  /** Runs on entering a map, before it is shown. */
  enterMap(game: Game): void;
  /** Runs once the map is shown, if it was the foreground script that teleported there. */
  afterTeleport(game: Game): void;
  /** Gives an event that is in someone's way its turn early. */
  nudgeEvent(game: Game, event: Character): void;
}

/** One thread for each parallel common event, ready at its first command. */
export function startCommonThreads(game: Game): void {
  game.state.commonThreads = game.content.database.commonevents.flatMap(({ trigger }, index) => {
    if (trigger !== Trigger.parallel) return [];
    const thread = createThread('commonParallel', index + 1);
    callCommonEvent(game, thread, thread.ownerId);
    return [thread];
  });
}

/** An event's parallel thread, started on its page's script if it is idle. */
export function readyParallel(game: Game, event: Character): Thread {
  const thread = (event.thread ??= createThread('mapParallel', event.id));
  if (!isRunning(thread)) callEventPage(game, thread, event, event.page, event.triggeredByDecisionKey);
  return thread;
}

export function startForegroundEvent(game: Game, event: Character): void {
  callEventPage(game, game.state.foreground, event, event.page, event.triggeredByDecisionKey);
  event.waitingExecution = false;
}

export function renewEventTurns({ state }: Game): void {
  const { events } = state.map;
  for (let index = 0; index < events.length; index++) events[index].processed = false;
}

export function renewPartyTurns({ state }: Game): void {
  state.hero.processed = false;
  for (const vehicle of state.vehicles) if (vehicle.mapId === state.map.id) vehicle.processed = false;
}

export function moveParty(game: Game): void {
  moveHero(game);
  for (const vehicle of game.state.vehicles) if (vehicle.mapId === game.state.map.id) moveVehicle(game, vehicle);
}

export function updateEffects(game: Game): void {
  updateTimers(game);
  updateScreen(game);
  updatePictures(game, false);
}
