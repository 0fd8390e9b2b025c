import type { Game } from './game';
import { reportChange, writeFlagsOf } from './watchers';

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

/** Grows by halves, as it would if the ids were written one by one. */
function grown<T extends Uint8Array | Int32Array>(
  cells: T,
  from: number,
  to: number,
  create: new (length: number) => T,
): T {
  let { length } = cells;
  while (length <= to) length = Math.min(HIGHEST_MEMORY_ID + 1, Math.max(from + 1, Math.ceil(length * 1.5)));
  const larger = new create(length);
  larger.set(cells);
  return larger;
}

/** Makes room for a range of ids that ends at `HIGHEST_MEMORY_ID` or before. */
export function reserveSwitches({ state }: Game, from: number, to: number): void {
  if (to >= state.switches.length) state.switches = grown(state.switches, from, to, Uint8Array);
}

export function reserveVariables({ state }: Game, from: number, to: number): void {
  if (to >= state.variables.length) state.variables = grown(state.variables, from, to, Int32Array);
}

export function setSwitch(game: Game, id: number, on: boolean): void {
  if (id < 1 || id > HIGHEST_MEMORY_ID) return;
  reserveSwitches(game, id, id);
  const { switches } = game.state;
  const before = switches[id];
  switches[id] = on ? 1 : 0;
  const watchers = writeFlagsOf(game);
  if (watchers.switchFlags[id] === 0) return;
  game.wiring.probe?.wrote?.('switch', id);
  reportChange(game, watchers.switches, id, before, switches[id]);
}

export function setVariable(game: Game, id: number, value: number): void {
  if (id < 1 || id > HIGHEST_MEMORY_ID) return;
  reserveVariables(game, id, id);
  const { variables } = game.state;
  const { variableLimit: limit, variableMin: lowest } = game.content.rules;
  const before = variables[id];
  variables[id] = value > limit ? limit : value < lowest ? lowest : value;
  const watchers = writeFlagsOf(game);
  if (watchers.variableFlags[id] === 0) return;
  game.wiring.probe?.wrote?.('variable', id);
  reportChange(game, watchers.variables, id, before, variables[id]);
}

/** Call it after changing what else page conditions read: items, the party or a timer. */
export function requestRefresh(game: Game): void {
  game.state.map.needsRefresh = true;
}
