import type { Patches } from '../patches';
import type { TextCodec } from '../text';
import type { RouteText } from '../commands';
import { Database, defaultOf, type Chunk, type LcfEdition, type RecordNode, type SchemaNode, type Width } from '../lcf';
import { INT32, type JsonObject, type Range } from './expect';

// Where the JSON form departs from the LCF schema, to be kinder to write by hand.

const OWN_DEFAULTS: Readonly<Record<string, JsonObject>> = {
  // The format's default is to wander about.
  EventPage: { moveType: 0 },
  MapInfo: { type: 1 },
};

export function jsonDefault(node: RecordNode, key: string, chunk: Chunk, edition: LcfEdition): unknown {
  return OWN_DEFAULTS[node.name]?.[key] ?? defaultOf(chunk, edition);
}

/** A field that switches others on may be left out: giving one of them switches it on. */
export interface Enabler {
  readonly key: string;
  /** By flag name, or under `key` itself for a boolean. */
  readonly enables: Readonly<Record<string, string>>;
}

const SWITCHES_AND_VARIABLE = { switchA: 'switchAId', switchB: 'switchBId', variable: 'variableId' };

export const ENABLERS: Readonly<Record<string, Enabler | undefined>> = {
  EventPageCondition: {
    key: 'flags',
    enables: { ...SWITCHES_AND_VARIABLE, item: 'itemId', actor: 'actorId', timer: 'timerSec', timer2: 'timer2Sec' },
  },
  TroopPageCondition: {
    key: 'flags',
    enables: {
      ...SWITCHES_AND_VARIABLE,
      turn: 'turnB',
      fatigue: 'fatigueMin',
      enemyHp: 'enemyId',
      actorHp: 'actorId',
      turnEnemy: 'turnEnemyId',
      turnActor: 'turnActorId',
      commandActor: 'commandActorId',
    },
  },
  CommonEvent: { key: 'switchFlag', enables: { switchFlag: 'switchId' } },
  MapData: { key: 'parallaxFlag', enables: { parallaxFlag: 'parallaxName' } },
};

/** The enabler's value when it is left out. */
export function impliedBy({ key, enables }: Enabler, json: JsonObject): unknown {
  const flags = Object.fromEntries(Object.entries(enables).map(([flag, field]) => [flag, field in json]));
  return key in flags ? flags[key] : flags;
}

/**
 * `dense`: a database table, where blank rows are left out. `keyed`: ids are free, and always written.
 * `listed`: rows count up, so an id is written only where they do not.
 */
export type Numbering = 'dense' | 'keyed' | 'listed';

const DATABASE_TABLES = new Set<SchemaNode>(Object.values(Database.fields).map(({ node }) => node));

export function numberingOf(table: SchemaNode & { kind: 'table' }): Numbering {
  if (DATABASE_TABLES.has(table)) return 'dense';
  return table.of.name === 'MapEvent' || table.of.name === 'MapInfo' ? 'keyed' : 'listed';
}

/** Twice what any editor allows, and a bound on what one sparse row can make us allocate. */
export const DENSE_IDS: Range = [1, 20_000];

/** A sound or a piece of music may be given by its name alone. */
export function isNamedAudio(node: RecordNode): boolean {
  return node.name === 'Music' || node.name === 'Sound';
}

/** What a layer that is left out is filled with: the first plain tile, and the empty one. */
export const BLANK_TILES = { lowerLayer: 5000, upperLayer: 10000 } as const;

const WIDTH_RANGES: Readonly<Record<Width, Range>> = {
  u8: [0, 255],
  i8: [-128, 127],
  i16: [-32768, 32767],
  i32: INT32,
  u32: [0, 2 ** 32 - 1],
};

export function rangeOf(width: Width | undefined): Range {
  return width ? WIDTH_RANGES[width] : INT32;
}

export interface JsonDialect {
  readonly edition: LcfEdition;
  readonly codec: TextCodec;
  readonly text: RouteText;
  readonly patches?: Patches;
}
