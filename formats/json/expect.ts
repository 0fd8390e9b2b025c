import { phrase, type Phrase, type Wording } from '../../locale/phrase';
import { Mistake, within } from './source';

export type JsonObject = Record<string, unknown>;
export type Range = readonly [min: number, max: number];

export const INT32: Range = [-(2 ** 31), 2 ** 31 - 1];
/** Longer lists of alternatives drown the message. */
const MOST_NAMES_LISTED = 16;
const LONGEST_QUOTE = 40;

function quote(value: unknown): Wording {
  if (value === undefined) return phrase('json.nothing');
  if (Array.isArray(value)) return phrase('json.aList');
  if (isObject(value)) return phrase('json.anObject');
  const text = JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function expected(what: Phrase, found: unknown): Mistake {
  return new Mistake(phrase('json.expected', { what, found: quote(found) }));
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function asObject(value: unknown): JsonObject {
  if (!isObject(value)) throw expected(phrase('json.object'), value);
  return value;
}

export function asList<T>(value: unknown, readItem: (item: unknown, index: number) => T): T[] {
  if (!Array.isArray(value)) throw expected(phrase('json.list'), value);
  return value.map((item, index) => within(index, () => readItem(item, index)));
}

export function asInt(value: unknown, [min, max]: Range = INT32): number {
  if (typeof value !== 'number' || !Number.isInteger(value)) throw expected(phrase('json.integer'), value);
  if (value < min || value > max) throw expected(phrase('json.range', { min, max }), value);
  return value;
}

export function asBoolean(value: unknown): boolean {
  if (typeof value !== 'boolean') throw expected(phrase('json.boolean'), value);
  return value;
}

export function asText(value: unknown): string {
  if (typeof value !== 'string') throw expected(phrase('json.text'), value);
  return value;
}

export function asName<N extends string>(value: unknown, names: readonly N[]): N {
  if (names.includes(value as N)) return value as N;
  throw new Mistake(
    phrase('json.unknownName', { value: quote(value), hint: hint(typeof value === 'string' ? value : '', names) }),
  );
}

/** A number, or the name of one. */
export function asNamedInt(value: unknown, names: Readonly<Record<string, number>> | undefined, range?: Range): number {
  return names && typeof value === 'string' ? names[asName(value, Object.keys(names))] : asInt(value, range);
}

export function nameOfInt(value: number, names: Readonly<Record<string, number>> | undefined): string | number {
  for (const name in names) if (names[name] === value) return name;
  return value;
}

/** A misspelt field would otherwise silently take its default. */
export function refuseOtherKeys(object: JsonObject, known: object, others: readonly string[] = []): void {
  for (const key in object) {
    if (Object.hasOwn(known, key) || others.includes(key)) continue;
    throw new Mistake(phrase('json.unknownField', { hint: hint(key, [...Object.keys(known), ...others]) }), key);
  }
}

function hint(given: string, names: readonly string[]): Wording {
  const typed = given.slice(0, LONGEST_QUOTE).toLowerCase();
  const distances = names.map((name) => editDistance(typed, name.toLowerCase()));
  const best = Math.min(...distances);
  if (best <= typed.length / 3) return phrase('json.didYouMean', { name: names[distances.indexOf(best)] });
  return names.length > 0 && names.length <= MOST_NAMES_LISTED
    ? phrase('json.useOneOf', { names: names.join(', ') })
    : '';
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(row[j + 1] + 1, next[j] + 1, row[j] + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length];
}
