import { defineCache } from '../state/caches';
import { CharacterId, type Character } from '../state/character';
import type { Game } from '../state/game';
import { gridOf } from './grid';

const NONE = -1;

/** The events on each tile, as linked lists in map order. One extra list holds those off the map. */
interface Occupancy {
  width: number;
  height: number;
  first: Int32Array;
  next: Int32Array;
  byId: (Character | undefined)[];
}

function listOf({ width, height }: Occupancy, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? x + y * width : width * height;
}

function link(occupancy: Occupancy, { x, y, index }: Character): void {
  const { first, next } = occupancy;
  const list = listOf(occupancy, x, y);
  let before = NONE;
  let after = first[list];
  while (after !== NONE && after < index) after = next[(before = after)];
  next[index] = after;
  if (before === NONE) first[list] = index;
  else next[before] = index;
}

function unlink(occupancy: Occupancy, { x, y, index }: Character): void {
  const { first, next } = occupancy;
  const list = listOf(occupancy, x, y);
  let before = first[list];
  if (before === index) {
    first[list] = next[index];
    return;
  }
  while (next[before] !== index) before = next[before];
  next[before] = next[index];
}

export const occupancyOf = defineCache((game: Game): Occupancy => {
  const { width, height } = gridOf(game);
  const { events } = game.state.map;
  const first = new Int32Array(width * height + 1).fill(NONE);
  const occupancy: Occupancy = { width, height, first, next: new Int32Array(events.length), byId: [] };
  occupancy.byId.length = events.length + 1;
  // Backwards, so that each goes to the front of its list and the first of two with one id wins.
  for (const event of events.toReversed()) {
    link(occupancy, event);
    occupancy.byId[event.id] = event;
  }
  return occupancy;
});

export function setTile(game: Game, character: Character, x: number, y: number): void {
  const occupancy = character.role === 'event' ? occupancyOf(game) : undefined;
  if (occupancy) unlink(occupancy, character);
  character.x = x;
  character.y = y;
  if (occupancy) link(occupancy, character);
}

/** The next event on a tile, in map order. It searches afresh each time, so events may move between calls. */
export function eventAt(game: Game, x: number, y: number, after?: Character): Character | undefined {
  const occupancy = occupancyOf(game);
  const { events } = game.state.map;
  const lowest = after ? after.index + 1 : 0;
  for (let index = occupancy.first[listOf(occupancy, x, y)]; index !== NONE; index = occupancy.next[index]) {
    if (index >= lowest && events[index].x === x && events[index].y === y) return events[index];
  }
  return undefined;
}

/** The id of the last event on a tile, erased or not; 0 for none. */
export function lastEventIdAt(game: Game, x: number, y: number): number {
  const occupancy = occupancyOf(game);
  const { events } = game.state.map;
  let id = 0;
  for (let index = occupancy.first[listOf(occupancy, x, y)]; index !== NONE; index = occupancy.next[index]) {
    if (events[index].x === x && events[index].y === y) id = events[index].id;
  }
  return id;
}

/** By an event's id or a `CharacterId`. "This event" is the script's to resolve. */
export function findCharacter(game: Game, id: number): Character | undefined {
  const { state } = game;
  if (id === CharacterId.hero) return state.hero;
  if (id >= CharacterId.boat && id <= CharacterId.airship) return state.vehicles[id - CharacterId.boat];
  return state.map.id === 0 ? undefined : occupancyOf(game).byId[id];
}

/** Puts a character down at once, ending its step. */
export function placeCharacter(game: Game, character: Character, mapId: number, x: number, y: number): void {
  character.mapId = mapId;
  character.remainingStep = 0;
  setTile(game, character, x, y);
}
