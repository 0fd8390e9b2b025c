import type { KeyScripts } from './key-script';

/** Where an LCF game declares a patch: its file, section and key. */
export type PatchSetting = readonly [file: 'EasyRPG.ini' | 'RPG_RT.ini', section: string, key: string];

const patchKey = (key: string): PatchSetting => ['EasyRPG.ini', 'Patch', key];

/** The changes to the original runtime that Koma plays, by their names in a JSON project. */
export const PATCH_SETTINGS = {
  /** 2 keeps the stock range of variables. From 10 on it is the patch's version, as YYMMDD. */
  maniac: patchKey('Maniac'),
  /** The Maniac patch's "pf" variant, which gives each event more commands in a tick, and turns pages once a tick. */
  maniacPf: ['RPG_RT.ini', 'RPG_RT', 'pf'],
  /** A game made for the standard screen, shown on a larger one: pictures and small maps are centred. */
  fakeResolution: ['EasyRPG.ini', 'Game', 'FakeResolution'],
  /** Skips the title screen. */
  newGame: ['EasyRPG.ini', 'Game', 'NewGame'],
  easyRpg: patchKey('EasyRPG'),
  dynRpg: patchKey('DynRPG'),
  keyPatch: patchKey('KeyPatch'),
  commonThisEvent: patchKey('CommonThisEvent'),
  picUnlock: patchKey('PicUnlock'),
  rpg2k3Commands: patchKey('RPG2k3Commands'),
  /** Two changes to RPG_RT.exe that raise limits. The keys are Koma's own, for a copy of the game without its program. */
  whiteDragon: ['RPG_RT.ini', 'Koma', 'WhiteDragon'],
  statDelimiter: ['RPG_RT.ini', 'Koma', 'StatDelimiter'],
  // Most of the following hold the id of a switch or variable; docs/compatibility.md says which.
  antiLagSwitch: patchKey('AntiLagSwitch'),
  directMenu: patchKey('DirectMenu'),
  encounterAlertVariable: patchKey('EncounterAlert.Var'),
  encounterAlertSwitch: patchKey('EncounterAlert.Switch'),
  monScaMaxHp: patchKey('MonSca.MaxHP'),
  monScaMaxSp: patchKey('MonSca.MaxSP'),
  monScaAttack: patchKey('MonSca.Attack'),
  monScaDefense: patchKey('MonSca.Defense'),
  monScaSpirit: patchKey('MonSca.Spirit'),
  monScaAgility: patchKey('MonSca.Agility'),
  monScaExperience: patchKey('MonSca.Experience'),
  monScaMoney: patchKey('MonSca.Money'),
  monScaItemDropRate: patchKey('MonSca.ItemDropRate'),
  monScaItemId: patchKey('MonSca.ItemId'),
  monScaLevelScaling: patchKey('MonSca.LevelScaling'),
  monScaPlus: patchKey('MonSca.Plus'),
  exPlusExpBoost: patchKey('EXPlus.VarExpBoost'),
  exPlusActorInParty: patchKey('EXPlus.VarActorInParty'),
  guardNormalDefense: patchKey('GuardRevamp.NormalDefense'),
  guardStrongDefense: patchKey('GuardRevamp.StrongDefense'),
} as const satisfies Record<string, PatchSetting>;

export type PatchName = keyof typeof PATCH_SETTINGS;
export const PATCH_NAMES = Object.keys(PATCH_SETTINGS) as PatchName[];

/** The patches of one game, as plain JSON. One that is off is absent; most of the others are just 1. */
export type Patches = Readonly<Partial<Record<PatchName, number>>>;

/** Leaves out those that `valueOf` finds to be off. */
export function collectPatches(valueOf: (name: PatchName) => number | undefined): Patches {
  return Object.fromEntries(PATCH_NAMES.map((name) => [name, valueOf(name)]).filter(([, value]) => value));
}

/** What was found among a game's files when it was opened, as plain JSON. */
export interface PatchFiles {
  readonly keyScripts?: KeyScripts;
  /** Its music and sounds whose names are in brackets, as folded `Folder/name`. Other such names mean silence. */
  readonly bracketedAudio?: readonly string[];
}
