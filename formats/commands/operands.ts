import { choice, id, int, numbered, variant, writtenId, type Access, type Field, type Table } from './field';

/** The characters that are no map event, as commands number them. */
export const CharacterId = { hero: 10001, boat: 10002, ship: 10003, airship: 10004, thisEvent: 10005 } as const;
export const DIRECTIONS = { up: 0, right: 1, down: 2, left: 3 } as const;
/** Where a command can also leave the facing alone, the directions count from one. */
export const FACING_CHANGES = ['keep', 'up', 'right', 'down', 'left'] as const;
export const VEHICLES = ['boat', 'ship', 'airship'] as const;
export const COMPARISONS = ['==', '>=', '<=', '>', '<', '!='] as const;

type Unknown = { readonly kind: 'unknown' };
type Known<T> = Exclude<T, Unknown>;

/** A number given outright or read from a variable. The original takes an unknown kind as -1. */
export type Amount =
  { readonly kind: 'constant'; readonly value: number } | { readonly kind: 'variable'; readonly id: number } | Unknown;

/** With `variables`, `x` and `y` are the ids of the variables that hold them. */
export type Point = { readonly kind: 'constant' | 'variables'; readonly x: number; readonly y: number } | Unknown;

export type ActorTarget =
  { readonly kind: 'party' } | { readonly kind: 'actor' | 'variable'; readonly id: number } | Unknown;

/** The switches or variables that a command sets; `indirect` names the variable that holds the id. */
export type Target =
  | { readonly kind: 'single' | 'indirect'; readonly id: number }
  | { readonly kind: 'range'; readonly from: number; readonly to: number }
  | Unknown;

export function amount(modeAt: number, at: number, fallback = 0): Field<Amount, Known<Amount> | number> {
  const cases = { constant: { value: int(at, { default: fallback }) }, variable: { id: id(at, 'variable') } };
  return variant(modeAt, cases, { plain: 'constant' }) as Field<Amount, number>;
}

/** An amount that is the id of something. */
export function idAmount(
  modeAt: number,
  at: number,
  refers: Table,
  access: Access = 'read',
): ReturnType<typeof amount> {
  const cases = { constant: { value: id(at, refers, { access }) }, variable: { id: id(at, 'variable') } };
  return variant(modeAt, cases, { plain: 'constant' }) as Field<Amount, number>;
}

export function point(modeAt: number, xAt: number): Field<Point, Known<Point> | { x: number; y: number }> {
  const cases = {
    constant: { x: int(xAt), y: int(xAt + 1) },
    variables: { x: id(xAt, 'variable'), y: id(xAt + 1, 'variable') },
  };
  return variant(modeAt, cases, { plain: 'constant' }) as Field<Point, Known<Point>>;
}

export function actors(): Field<ActorTarget, Known<ActorTarget> | number> {
  const cases = { party: {}, actor: { id: writtenId(1, 'actor') }, variable: { id: id(1, 'variable') } };
  return variant(0, cases, { plain: 'actor' }) as Field<ActorTarget, number>;
}

export function target(refers: 'switch' | 'variable'): Field<Target, Known<Target> | number> {
  const cases = {
    single: { id: writtenId(1, refers, { alsoAt: 2 }) },
    range: { from: writtenId(1, refers, { throughAt: 2 }), to: int(2, { defaultFrom: 1 }) },
    indirect: { id: id(1, 'variable', { alsoAt: 2 }) },
  };
  return variant(0, cases, { plain: 'single' }) as Field<Target, number>;
}

/** A map event's id, or one of `CharacterId`. */
export function character(at: number): Field<number, number | keyof typeof CharacterId> {
  return numbered(at, CharacterId, { refers: 'event', default: CharacterId.thisEvent });
}

export type Change = 'add' | 'remove';

/** The original adds unless the slot is exactly 1. */
export function addUnlessOne(at: number): Field<Change> {
  return choice(at, ['add', 'remove'], 'add');
}

/** The original removes unless the slot is exactly 0. */
export function removeUnlessZero(at: number): Field<Change> {
  return choice(at, ['add', 'remove'], 'remove');
}

/** Volume and tempo in percent, and balance from 0 (left) to 100 (right), in three slots in a row. */
export function mix(at: number): Record<'volume' | 'tempo' | 'balance', Field<number>> {
  return {
    volume: int(at, { default: 100 }),
    tempo: int(at + 1, { default: 100 }),
    balance: int(at + 2, { default: 50 }),
  };
}

/** Percentages in four slots in a row; 100 is unchanged. */
export function tone(at: number): Record<'red' | 'green' | 'blue' | 'saturation', Field<number>> {
  const neutral = { default: 100 };
  return {
    red: int(at, neutral),
    green: int(at + 1, neutral),
    blue: int(at + 2, neutral),
    saturation: int(at + 3, neutral),
  };
}

/** Levels from 0 to 31 in four slots in a row. */
export function flashColor(at: number): Record<'red' | 'green' | 'blue' | 'strength', Field<number>> {
  const full = { default: 31 };
  return { red: int(at, full), green: int(at + 1, full), blue: int(at + 2, full), strength: int(at + 3, full) };
}
