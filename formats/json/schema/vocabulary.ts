import type { JsonObject, Range } from '../expect';

/** A JSON Schema (draft 7). */
export type Schema = JsonObject;

export const TEXT: Schema = { type: 'string' };
export const BOOLEAN: Schema = { type: 'boolean' };
export const INTEGER: Schema = { type: 'integer' };
export const LEFTOVERS: Schema = {
  type: 'object',
  description: 'Only for a byte-exact conversion back; safe to delete.',
};

export function integerIn([minimum, maximum]: Range): Schema {
  return { ...INTEGER, minimum, maximum };
}

export function namedInteger(names: Readonly<Record<string, number>> | undefined): Schema {
  return names ? { anyOf: [{ enum: Object.keys(names) }, INTEGER] } : INTEGER;
}

export function listOf(items: Schema): Schema {
  return { type: 'array', items };
}

export function objectOf(properties: Record<string, Schema>, required: readonly string[] = []): Schema {
  return { type: 'object', properties, ...(required.length > 0 && { required }), additionalProperties: false };
}

export function definition(name: string): Schema {
  return { $ref: `#/definitions/${name}` };
}

export function mapValues<T, U>(
  record: Readonly<Record<string, T>>,
  map: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}
