/** Where an LCF game declares a patch: its file, section and key. */
export type PatchSetting = readonly [file: 'EasyRPG.ini' | 'RPG_RT.ini', section: string, key: string];

const patchKey = (key: string): PatchSetting => ['EasyRPG.ini', 'Patch', key];

/** The changes to the original runtime that Koma plays, by their names in a JSON project. */
export const PATCH_SETTINGS = {
  /** 2 keeps the stock range of variables. From 10 on it is the patch's version, as YYMMDD. */
  maniac: patchKey('Maniac'),
  /** The Maniac patch's "pf" variant, which gives each event more commands in a tick. */
  maniacPf: ['RPG_RT.ini', 'RPG_RT', 'pf'],
  /** A game made for the standard screen, shown on a larger one: pictures and small maps are centred. */
  fakeResolution: ['EasyRPG.ini', 'Game', 'FakeResolution'],
} as const satisfies Record<string, PatchSetting>;

export type PatchName = keyof typeof PATCH_SETTINGS;
export const PATCH_NAMES = Object.keys(PATCH_SETTINGS) as PatchName[];

/** The patches of one game, as plain JSON. One that is off is absent; most of the others are just 1. */
export type Patches = Readonly<Partial<Record<PatchName, number>>>;

/** Leaves out those that `valueOf` finds to be off. */
export function collectPatches(valueOf: (name: PatchName) => number | undefined): Patches {
  return Object.fromEntries(PATCH_NAMES.map((name) => [name, valueOf(name)]).filter(([, value]) => value));
}
