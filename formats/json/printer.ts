import type { JsonObject } from './expect';

/** A list or an object to print one entry to a line. */
class Tall {
  constructor(readonly value: readonly unknown[] | JsonObject) {}
}

export function tall(value: readonly unknown[] | JsonObject): unknown {
  return new Tall(value);
}

/**
 * Everything that is not marked `tall` stays on one line however long it is, so that a change of value never
 * moves other lines.
 */
export function printJson(value: unknown): string {
  return `${print(value, '')}\n`;
}

function print(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isTall = value instanceof Tall;
  const content = isTall ? value.value : value;
  const inner = isTall ? `${indent}  ` : indent;
  const isList = Array.isArray(content);
  const entries = isList
    ? content.map((item) => print(item, inner))
    : Object.entries(content)
        .filter(([, item]) => item !== undefined)
        .map(([key, item]) => `${JSON.stringify(key)}: ${print(item, inner)}`);
  const [open, close] = isList ? '[]' : '{}';
  if (entries.length === 0) return open + close;
  if (isTall) return `${open}\n${inner}${entries.join(`,\n${inner}`)}\n${indent}${close}`;
  return isList ? `[${entries.join(', ')}]` : `{ ${entries.join(', ')} }`;
}
