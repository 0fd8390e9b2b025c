import * as families from './families';
import type { Layout } from './layout';

type Exported = (typeof families)[keyof typeof families];
export type StockLayout = Extract<Exported, { readonly code: number; readonly fields: unknown }>;

/** Every command of RPG Maker 2000 and 2003, in the order of their codes. */
export const LAYOUTS: readonly Layout[] = Object.values(families)
  .filter((value): value is StockLayout => typeof value === 'object' && 'decode' in value)
  .sort((a, b) => a.code - b.code);

const BY_CODE = new Map(LAYOUTS.map((layout) => [layout.code, layout]));
const BY_NAME = new Map(LAYOUTS.map((layout) => [layout.name, layout]));

/** `undefined` for the commands of patched runtimes. */
export function layoutOf(code: number): Layout | undefined {
  return BY_CODE.get(code);
}

export function layoutNamed(name: string): Layout | undefined {
  return BY_NAME.get(name);
}
