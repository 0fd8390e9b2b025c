// MV and MZ data is a stranger's JSON, which plugins bend freely: anything of the wrong type reads as empty.

export type Data = Readonly<Record<string, unknown>>;

export function recordOf(value: unknown): Data {
  return typeof value === 'object' && value !== null ? (value as Data) : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The entries of a table whose index is the id, without its gaps. */
export function rowsOf(value: unknown): [id: number, row: Data][] {
  return listOf(value).flatMap((row, id): [number, Data][] => (row ? [[id, recordOf(row)]] : []));
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function numberOf(value: unknown): number {
  return typeof value === 'number' ? value : 0;
}

/** Every text anywhere in a value. */
export function collectTexts(value: unknown, texts: Set<string>): void {
  if (typeof value === 'string') texts.add(value);
  else if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) collectTexts(part, texts);
}
