import type { EventCommand } from '../lcf';
import type { Patches } from '../patches';
import * as families from './families';
import type { Layout } from './layout';
import * as maniac from './maniac';
import * as easyRpg from './easyrpg';

type LayoutIn<Module> = Extract<Module[keyof Module], { readonly code: number; readonly fields: unknown }>;
export type StockLayout = LayoutIn<typeof families>;
export type PatchLayout = LayoutIn<typeof maniac> | LayoutIn<typeof easyRpg>;

function layoutsIn(...modules: object[]): Layout[] {
  return modules
    .flatMap((module): unknown[] => Object.values(module))
    .filter((value): value is Layout => typeof value === 'object' && value !== null && 'decode' in value)
    .sort((a, b) => a.code - b.code);
}

/** Every command of RPG Maker 2000 and 2003, in the order of their codes. */
export const LAYOUTS: readonly Layout[] = layoutsIn(families);

/** The commands that patches add, and their longer forms of stock ones. */
export const PATCH_LAYOUTS: readonly Layout[] = layoutsIn(maniac, easyRpg);

export const ALL_LAYOUTS: readonly Layout[] = [...LAYOUTS, ...PATCH_LAYOUTS];

const BY_CODE = new Map(ALL_LAYOUTS.filter(({ stock }) => !stock).map((layout) => [layout.code, layout]));
const BY_NAME = new Map(ALL_LAYOUTS.map((layout) => [layout.name, layout]));
const EXTENSIONS = PATCH_LAYOUTS.filter(({ stock }) => stock);

/** A stock command, or one that a patch adds. */
export function layoutOf(code: number): Layout | undefined {
  return BY_CODE.get(code);
}

/** How a game with these patches reads the command. */
export function layoutFor({ code, parameters }: EventCommand, patches: Patches = {}): Layout | undefined {
  const applies = (layout: Layout): boolean | undefined =>
    layout.code === code && layout.patch && layout.patch in patches && layout.appliesTo?.(parameters);
  return EXTENSIONS.find(applies) ?? BY_CODE.get(code);
}

export function layoutNamed(name: string): Layout | undefined {
  return BY_NAME.get(name);
}
