import type { Game } from './game';
import { clamp } from './numbers';
import { markEvents, watchersOf } from './watchers';

/** Games may use ids past their database, as RPG_RT allows. Writes past this one are ignored. */
export const HIGHEST_MEMORY_ID = 999_999;

export function getSwitch(game: Game, id: number): boolean {
  const { switches } = game.state;
  return id > 0 && id < switches.length && switches[id] !== 0;
}

export function getVariable(game: Game, id: number): number {
  const { variables } = game.state;
  return id > 0 && id < variables.length ? variables[id] : 0;
}

function grown<T extends Uint8Array | Int32Array>(cells: T, id: number, create: new (length: number) => T): T {
  const larger = new create(Math.min(HIGHEST_MEMORY_ID + 1, Math.max(id + 1, Math.ceil(cells.length * 1.5))));
  larger.set(cells);
  return larger;
}

export function setSwitch(game: Game, id: number, on: boolean): void {
  if (id < 1 || id > HIGHEST_MEMORY_ID) return;
  const { state } = game;
  if (id >= state.switches.length) state.switches = grown(state.switches, id, Uint8Array);
  const changed = state.switches[id] !== Number(on);
  state.switches[id] = Number(on);
  reportWrite(game, 'switch', id, changed);
}

export function setVariable(game: Game, id: number, value: number): void {
  if (id < 1 || id > HIGHEST_MEMORY_ID) return;
  const { state } = game;
  const limit = game.content.rules.variableLimit;
  if (id >= state.variables.length) state.variables = grown(state.variables, id, Int32Array);
  const before = state.variables[id];
  state.variables[id] = clamp(value, -limit, limit);
  reportWrite(game, 'variable', id, state.variables[id] !== before);
}

/** Marks the pages that watch a switch or variable. Only the script runner's fast lane calls it from outside. */
export function reportWrite(game: Game, kind: 'switch' | 'variable', id: number, changed: boolean): void {
  game.wiring.probe?.wrote?.(kind, id);
  const watchers = watchersOf(game);
  const events = (kind === 'switch' ? watchers.bySwitch : watchers.byVariable)[id];
  if (!events) return;
  game.state.map.needsRefresh = true;
  if (changed) markEvents(watchers, events);
}

/** Call it after changing what else page conditions read: items, the party or a timer. */
export function requestRefresh(game: Game): void {
  game.state.map.needsRefresh = true;
}
