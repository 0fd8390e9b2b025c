import type { EventPage, MapEvent, MoveRoute } from '../../../formats/lcf';
import { AnimationType, createCharacter, isStill, Trigger, type Character } from '../state/character';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { clamp } from '../state/numbers';
import { clearThread } from '../state/thread';
import { sortMarked, watchersOf } from '../state/watchers';
import { lockFacing } from './directions';
import { currentMap, gridOf } from './grid';
import { occupancyOf } from './occupancy';
import { conditionsOf, duePage, markPartyWatchers } from './page-conditions';
import { restFor } from './stepping';
import { getSwitch } from '../state/memory';
import { rearrangedMap } from '../state/current-map';

/** The transparency of a page marked translucent, out of 7. */
const TRANSLUCENT = 3;

function takeLook(event: Character, page: EventPage): void {
  const { animationType } = page;
  event.spriteName = page.characterName;
  event.spriteId = page.characterIndex;
  event.transparency = page.translucent ? TRANSLUCENT : 0;
  event.animationType = animationType;
  const keepsOneFrame = animationType === AnimationType.fixedGraphic || animationType === AnimationType.spinning;
  if (keepsOneFrame) event.animFrame = page.characterPattern;
  lockFacing(event, false);
}

/** Between pages drawn in the same pose, an event goes on looking where it was. */
function takePose(event: Character, page: EventPage, former: EventPage | undefined): void {
  const { characterDirection, characterPattern } = page;
  const isSame = former?.characterDirection === characterDirection && former.characterPattern === characterPattern;
  const turns = !isSame && isStill(event);
  if (turns) event.direction = characterDirection & 3;
  if (turns || event.lockFacing) event.facing = characterDirection & 3;
}

function haveSameCodes({ moveCommands: one }: MoveRoute, { moveCommands: other }: MoveRoute): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at].commandId !== other[at].commandId) return false;
  return true;
}

function takeMovement(game: Game, event: Character, page: EventPage, former: EventPage | undefined): void {
  event.layer = page.layer;
  event.overlapForbidden = page.overlapForbidden;
  event.moveSpeed = clamp(page.moveSpeed, 1, 6);
  event.moveFrequency = event.ownFrequency = page.moveFrequency;
  event.maxStopCount = restFor(game, event, page.moveType);
  if (event.originalMoveRouteIndex === 0) return;
  if (!former || !haveSameCodes(former.moveRoute, page.moveRoute)) event.originalMoveRouteIndex = 0;
}

function turnPage(game: Game, event: Character, pages: readonly EventPage[], number: number): void {
  const former = row(pages, event.page);
  const page = row(pages, number);
  event.page = number;
  event.waitingExecution = event.pause = false;
  event.trigger = page ? page.trigger : Trigger.none;
  event.through = !page || event.moveRouteThrough;
  if (!page) return;
  takeLook(event, page);
  takePose(event, page, former);
  takeMovement(game, event, page, former);
  if (event.thread && game.state.options.scheduler === 'rpg-rt') clearThread(event.thread);
}

function refreshEvent(game: Game, event: Character, pages: readonly EventPage[]): void {
  const due = duePage(game, event.index, pages);
  if (due !== event.page) turnPage(game, event, pages, due);
}

/** Looks again at the events whose conditions may have changed. */
export function refreshPages(game: Game): void {
  const { map } = game.state;
  map.needsRefresh = false;
  if (map.id === 0) return;
  game.wiring.probe?.refreshStarts();
  const watchers = watchersOf(game);
  markPartyWatchers(game, watchers);
  const { marked, markedCount, isMarked } = watchers;
  // New pages roll dice, so the order must not depend on what the cache remembers.
  sortMarked(watchers);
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
  if (game.state.map.needsRefresh && !getSwitch(game, game.content.rules.patches.antiLagSwitch ?? 0))
    refreshPages(game);
}

/** For any place but the start of a tick or the entry to a map. */
export function refreshPagesMidTick(game: Game): void {
  if (game.state.map.needsRefresh && !game.content.rules.turnsPagesOnceATick) refreshPagesIfNeeded(game);
}

/** Puts the events of the map named in the state at their starting places, on the pages that hold now. */
export function loadEvents(game: Game): void {
  const { map } = game.state;
  forgetEvents(game);
  map.events = currentMap(game).events.map((data, index) => createEvent(game, data, index));
}

/** Call it when the list of the map's events has changed. */
export function forgetEvents(game: Game): void {
  for (const cache of [rearrangedMap, gridOf, occupancyOf, watchersOf, conditionsOf]) cache.drop(game);
  game.state.map.needsRefresh = true;
}

export function createEvent(game: Game, { id, x, y, pages }: MapEvent, index: number): Character {
  const event = createCharacter('event', id);
  event.index = index;
  event.mapId = game.state.map.id;
  event.x = x;
  event.y = y;
  event.through = true;
  refreshEvent(game, event, pages);
  return event;
}
