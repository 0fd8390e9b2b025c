// Control Variables and Control Switches over a range of ids. Each gives what writing the ids one by one, in rising
// order, would give.
import { defineCache } from '../state/caches';
import { fractionOf, nextWord } from '../state/dice';
import type { Game } from '../state/game';
import { reserveSwitches, reserveVariables } from '../state/memory';
import { noteWatched, reportWatched, watchersOf } from '../state/watchers';
import * as Op from './opcodes';
import { operateInFours, rollInFours } from './simd';

/** The result before the game's limit. RPG_RT: dividing by zero leaves a variable alone, but the remainder is zero. */
export function operate(operator: number, value: number, operand: number): number {
  if (operator === Op.set) return operand;
  if (operator === Op.add) return value + operand;
  if (operator === Op.subtract) return value - operand;
  if (operator === Op.multiply) return value * operand;
  if (operator === Op.modulo) return value >= 0 && value < operand ? value : (value % operand) | 0;
  if (operand === -1) return 0 - value;
  return operand === 0 ? value : (value / operand) | 0;
}

function tellProbe({ wiring: { probe } }: Game, kind: 'switch' | 'variable', from: number, to: number): void {
  if (probe?.wrote) for (let id = from; id <= to; id++) probe.wrote(kind, id);
}

/** Below this length, a loop is faster than a call of `fill`. */
const SHORTEST_FILL = 24;

function operateOnCells(game: Game, operator: number, from: number, to: number, operand: number): void {
  const { variableLimit: limit, variableMin: lowest } = game.content.rules;
  let id = operateInFours(game, operator, from, to, operand);
  const { variables } = game.state;
  if (operator === Op.set && to - id >= SHORTEST_FILL) {
    variables.fill(operand > limit ? limit : operand < lowest ? lowest : operand, id, to + 1);
    return;
  }
  for (; id <= to; id++) {
    const value = operate(operator, variables[id], operand);
    variables[id] = value > limit ? limit : value < lowest ? lowest : value;
  }
}

/** Here and below, the ids are from 1 to `HIGHEST_MEMORY_ID`, and `from` is not above `to`. */
export function changeVariables(game: Game, operator: number, from: number, to: number, operand: number): void {
  reserveVariables(game, from, to);
  const watchers = watchersOf(game);
  const watched = noteWatched(watchers.variables, game.state.variables, from, to);
  operateOnCells(game, operator, from, to, operand);
  if (watched) reportWatched(game, watchers.variables, game.state.variables, from, to);
  tellProbe(game, 'variable', from, to);
}

function rollCells(game: Game, operator: number, from: number, to: number, low: number, span: number): void {
  let id = rollInFours(game, operator, from, to, low, span);
  const { dice, variables } = game.state;
  const { variableLimit: limit, variableMin: lowest } = game.content.rules;
  let word = dice.word | 0;
  for (; id <= to; id++) {
    word = nextWord(word);
    const value = operate(operator, variables[id], (low + ((fractionOf(word) * span) >>> 0)) | 0);
    variables[id] = value > limit ? limit : value < lowest ? lowest : value;
  }
  dice.word = word;
}

/** Every variable gets a roll of its own. */
export function rollVariables(game: Game, operator: number, from: number, to: number, low: number, high: number): void {
  reserveVariables(game, from, to);
  const watchers = watchersOf(game);
  const watched = noteWatched(watchers.variables, game.state.variables, from, to);
  rollCells(game, operator, from, to, low, high - low + 1);
  if (watched) reportWatched(game, watchers.variables, game.state.variables, from, to);
  tellProbe(game, 'variable', from, to);
}

/** The switches, four to a word. */
const switchWords = defineCache(({ state: { switches } }: Game) => ({
  switches,
  words: new DataView(switches.buffer, switches.byteOffset, switches.length),
}));

function toggle(game: Game, from: number, to: number): void {
  if (switchWords(game).switches !== game.state.switches) switchWords.drop(game);
  const { switches, words } = switchWords(game);
  let id = from;
  for (; id + 3 <= to; id += 4) words.setInt32(id, words.getInt32(id, true) ^ 0x01010101, true);
  for (; id <= to; id++) switches[id] ^= 1;
}

export function changeSwitches(game: Game, from: number, to: number, change: 'on' | 'off' | 'toggle'): void {
  const on = change === 'on';
  reserveSwitches(game, from, to);
  const { switches } = game.state;
  const watchers = watchersOf(game);
  const watched = noteWatched(watchers.switches, switches, from, to);
  if (change === 'toggle') toggle(game, from, to);
  else if (to - from >= SHORTEST_FILL) switches.fill(Number(on), from, to + 1);
  else for (let id = from; id <= to; id++) switches[id] = Number(on);
  if (watched) reportWatched(game, watchers.switches, switches, from, to);
  tellProbe(game, 'switch', from, to);
}
