import type { EventPage, MoveRoute } from '../../../formats/lcf';
import { AnimationType, createCharacter, isStill, Trigger, type Character } from '../state/character';
import type { Game } from '../state/game';
import { clamp } from '../state/numbers';
import { clearThread } from '../state/thread';
import { markEvents, watchersOf } from '../state/watchers';
import { lockFacing } from './directions';
import { currentMap, gridOf } from './grid';
import { restFor } from './move-types';
import { occupancyOf } from './occupancy';
import { choosePage } from './page-conditions';

const TRANSLUCENT = 3;

/** RPG_RT keeps an event's place in its route when the next page has the same moves, whatever their parameters. */
function hasSameMoves({ moveCommands: a }: MoveRoute, { moveCommands: b }: MoveRoute): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index].commandId !== b[index].commandId) return false;
  return true;
}

function wearPage(game: Game, event: Character, page: EventPage, old: EventPage | undefined): void {
  const facing = page.characterDirection & 3;
  const newPose = old?.characterDirection !== page.characterDirection || old.characterPattern !== page.characterPattern;
  if (newPose && isStill(event)) event.facing = event.direction = facing;
  event.trigger = page.trigger;
  event.spriteName = page.characterName;
  event.spriteId = page.characterIndex;
  event.transparency = page.translucent ? TRANSLUCENT : 0;
  event.layer = page.layer;
  event.overlapForbidden = page.overlapForbidden;
  event.through = event.moveRouteThrough;
  event.moveSpeed = clamp(page.moveSpeed, 1, 6);
  event.moveFrequency = event.ownFrequency = page.moveFrequency;
  event.maxStopCount = restFor(game, event, page.moveType);
  if (!old || !hasSameMoves(old.moveRoute, page.moveRoute)) event.originalMoveRouteIndex = 0;

  event.animationType = page.animationType;
  lockFacing(event, false);
  if (event.lockFacing) event.facing = facing;
  if (page.animationType === AnimationType.fixedGraphic || page.animationType === AnimationType.spinning) {
    event.animFrame = page.characterPattern;
  }
}

function refreshEvent(game: Game, event: Character, pages: readonly EventPage[]): void {
  const page = choosePage(game, pages);
  if (page === event.page) return;
  const old = event.page > 0 ? pages[event.page - 1] : undefined;
  event.page = page;
  event.waitingExecution = event.pause = false;
  if (page === 0) {
    // RPG_RT: a parallel script that leaves its event without a page still finishes its turn.
    event.trigger = Trigger.none;
    event.through = true;
    return;
  }
  wearPage(game, event, pages[page - 1], old);
  // The priority scheduler lets the old script see out the tick, and drops it itself.
  if (event.thread && game.state.options.scheduler === 'rpg-rt') clearThread(event.thread);
}

/** Looks again at the events whose conditions may have changed. */
export function refreshPages(game: Game): void {
  const { map } = game.state;
  map.needsRefresh = false;
  if (map.id === 0) return;
  game.wiring.probe?.refreshStarts();
  const watchers = watchersOf(game);
  markEvents(watchers, watchers.always);
  const { marked, markedCount, isMarked } = watchers;
  // New pages roll dice, so the order must not depend on what the cache remembers.
  for (let at = 1; at < markedCount; at++) {
    if (marked[at - 1] > marked[at]) marked.subarray(0, markedCount).sort();
  }
  const sources = gridOf(game).data.events;
  for (let at = 0; at < markedCount; at++) {
    const index = marked[at];
    isMarked[index] = 0;
    refreshEvent(game, map.events[index], sources[index].pages);
  }
  watchers.markedCount = 0;
  game.wiring.probe?.refreshEnds(markedCount);
}

export function refreshPagesIfNeeded(game: Game): void {
  if (game.state.map.needsRefresh) refreshPages(game);
}

/** Puts the events of the map named in the state at their starting places, on the pages that hold now. */
export function loadEvents(game: Game): void {
  const { map } = game.state;
  for (const cache of [gridOf, occupancyOf, watchersOf]) cache.drop(game);
  map.needsRefresh = true;
  map.events = currentMap(game).events.map(({ id, x, y, pages }, index) => {
    const event = createCharacter('event', id);
    event.index = index;
    event.mapId = map.id;
    event.x = x;
    event.y = y;
    event.through = true;
    refreshEvent(game, event, pages);
    return event;
  });
}
