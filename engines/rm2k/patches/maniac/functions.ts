// The patch's operators and built-in functions, which Control Variables and expressions share.
import { STATS } from '../../../../formats/commands/maniac';
import type { ARITHMETIC, FunctionName } from '../../../../formats/commands/maniac/expression';
import { INT_MAX, INT_MIN } from '../../../../formats/numbers';
import { actorStat, battlerStat, characterStat, GAME_STATS } from '../../commands/look-ups';
import { characterFor } from '../../commands/operands';
import { actorById, equippedCount, itemCount, nextLevelExp } from '../../rules';
import type { Reader } from '../../script';
import type { ActorState } from '../../state/actor';
import type { EnemyState } from '../../state/battle';
import { wallClock } from '../../state/devices';
import { roll } from '../../state/dice';
import type { Game } from '../../state/game';
import { getVariable } from '../../state/memory';
import type { Thread } from '../../state/thread';
import { usableCount } from './operands';

export type Operator = (a: number, b: number) => number;

export function saturated(value: number): number {
  return value > INT_MAX ? INT_MAX : value < INT_MIN ? INT_MIN : value | 0;
}

/** Dividing by zero gives the left side. */
export const OPERATORS: Record<(typeof ARITHMETIC)[number], Operator> = {
  '+': (a, b) => saturated(a + b),
  '-': (a, b) => saturated(a - b),
  '*': (a, b) => saturated(a * b),
  '/': (a, b) => (b === 0 ? a : saturated(a / b)),
  '%': (a, b) => (b === 0 ? a : (a % b) | 0),
  '|': (a, b) => a | b,
  '&': (a, b) => a & b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
};

/** The operations of Control Variables and of arrays, where the remainder by zero is zero as in stock. */
export const CHANGES = {
  set: (_a, b) => b,
  add: OPERATORS['+'],
  subtract: OPERATORS['-'],
  multiply: OPERATORS['*'],
  divide: OPERATORS['/'],
  modulo: (a, b) => (a % b) | 0,
  or: OPERATORS['|'],
  and: OPERATORS['&'],
  xor: OPERATORS['^'],
  shiftLeft: OPERATORS['<<'],
  shiftRight: OPERATORS['>>'],
} satisfies Record<string, Operator>;

/** As a processor converts it: what does not fit becomes the lowest integer. */
function truncated(value: number): number {
  return value > INT_MIN - 1 && value < INT_MAX + 1 ? value | 0 : INT_MIN;
}

/** 2020-01-02 03:04:05 is 200102 and 30405. */
export function dateAndTime(date: Date): [date: number, time: number] {
  const digits = (high: number, middle: number, low: number): number => (high * 10_000 + middle * 100 + low) | 0;
  return [
    digits(date.getUTCFullYear() % 100, date.getUTCMonth() + 1, date.getUTCDate()),
    digits(date.getUTCHours(), date.getUTCMinutes(), date.getUTCSeconds()),
  ];
}

/** For a game that does not say which version of the patch it has. Lower numbers name no version. */
const USUAL_VERSION = 200_128;
const LOWEST_VERSION = 10;

function patchVersion({ content }: Game): number {
  const { maniac = 0, maniacPf } = content.rules.patches;
  return (maniac >= LOWEST_VERSION ? maniac : USUAL_VERSION) | (maniacPf ? INT_MIN : 0);
}

const OTHER_STATS: Record<(typeof STATS.game)[number], Reader> = {
  ...GAME_STATS,
  date: (game) => dateAndTime(wallClock(game))[0],
  time: (game) => dateAndTime(wallClock(game))[1],
  frames: ({ state }) => state.system.frameCount,
  patchVersion,
};

const ACTOR_STATS = STATS.actor.map((stat): ((game: Game, actor: ActorState) => number) => {
  if (stat === 'nextLevelExp') return (game, actor) => Math.max(0, (nextLevelExp(game, actor) ?? 0) - actor.exp);
  if (stat === 'gauge') return (_game, { combat }) => combat.gauge;
  return stat === 'id' ? (_game, { id }) => id : actorStat(stat);
});

const ENEMY_STATS = STATS.enemy.map((stat): ((game: Game, enemy: EnemyState) => number) => {
  if (stat === 'gauge') return (_game, { combat }) => combat.gauge;
  return stat === 'id' ? (_game, { enemyId }) => enemyId : battlerStat(stat);
});

/** A function of the values of its arguments. */
type Builtin = (game: Game, thread: Thread, a: number, b: number, c: number, d: number) => number;

const actor: Builtin = (game, _thread, id, stat) => {
  const found = actorById(game, id);
  return found && stat in ACTOR_STATS ? ACTOR_STATS[stat](game, found) : 0;
};

function ofAngle(ratio: (radians: number) => number): Builtin {
  return (_game, _thread, degrees, divisor, times) =>
    truncated(ratio((Math.fround(degrees / (divisor || 1)) * Math.PI) / 180) * times);
}

function ofRun(combine: Operator): Builtin {
  return (game, _thread, first, count) => {
    const end = first + usableCount(first, count);
    let result = end > first ? getVariable(game, first) : 0;
    for (let id = first + 1; id < end; id++) result = combine(result, getVariable(game, id));
    return result;
  };
}

export const BUILTINS: Record<FunctionName, Builtin> = {
  rnd: (game, _thread, a, b) => roll(game, Math.min(a, b), Math.max(a, b)),
  item: (game, _thread, id, stat) => (stat === 0 ? itemCount(game, id) : stat === 1 ? equippedCount(game, id) : 0),
  event(game, thread, id, statNumber) {
    const [character, stat] = [characterFor(game, thread, id), STATS.character[statNumber] ?? 'unknown'];
    return !character ? 0 : stat === 'id' ? character.id : characterStat(game, character, stat);
  },
  actor,
  member: (game, thread, index, stat) => actor(game, thread, game.state.party.party[index] ?? 0, stat, 0, 0),
  enemy(game, _thread, index, statNumber) {
    const [enemy, stat] = [game.state.battle?.enemies[index], ENEMY_STATS[statNumber]];
    return enemy && stat ? stat(game, enemy) : 0;
  },
  misc: (game, thread, stat) => (stat in STATS.game ? OTHER_STATS[STATS.game[stat]](game, thread) : 0),
  pow: (_game, _thread, a, b) => truncated(a ** b),
  sqrt: (_game, _thread, a, times) => truncated(Math.sqrt(Math.abs(a)) * times * (a < 0 ? -1 : 1)),
  sin: ofAngle(Math.sin),
  cos: ofAngle(Math.cos),
  atan2: (_game, _thread, y, x, times) => truncated(((Math.atan2(y, x) * 180) / Math.PI) * times),
  min: (_game, _thread, a, b) => Math.min(a, b),
  max: (_game, _thread, a, b) => Math.max(a, b),
  abs: (_game, _thread, a) => Math.abs(a) | 0,
  clamp: (_game, _thread, value, low, high) => Math.min(Math.max(value, low), high),
  muldiv(_game, _thread, a, b, c) {
    if (Number.isSafeInteger(a * b)) return ((a * b) / (c || 1)) | 0;
    return Number(BigInt.asIntN(32, (BigInt(a) * BigInt(b)) / BigInt(c || 1)));
  },
  divmul: (_game, _thread, a, b, c) => truncated((a / (b || 1)) * c),
  between: (_game, _thread, value, low, high) => Number(value >= low && value <= high),
  lerp: (_game, _thread, a, b, step, steps) => truncated(a + (step / (steps || 1)) * (b - a)),
  sum: ofRun(OPERATORS['+']),
  amin: ofRun(Math.min),
  amax: ofRun(Math.max),
};
