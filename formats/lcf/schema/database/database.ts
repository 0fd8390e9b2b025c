import {
  boolean,
  bytes,
  chunk,
  commandList,
  idOf,
  oneOf,
  record,
  row,
  table,
  text,
  versionNumber,
  type Decoded,
} from '../../nodes';
import { Actor, Class } from './actor';
import { Skill } from './skill';
import { Item } from './item';
import { Enemy, Troop } from './enemy';
import { Chipset, Terrain } from './terrain';
import { Attribute, StatusEffect } from './status';
import { Animation, BattlerAnimation } from './animation';
import { Terms } from './terms';
import { BattleCommands, System } from './system';

export const Switch = row('Switch', {
  name: chunk(0x01, text),
});
export type Switch = Decoded<typeof Switch>;

export const Variable = row('Variable', {
  name: chunk(0x01, text),
});
export type Variable = Decoded<typeof Variable>;

export const CommonEventTrigger = oneOf({ automatic: 3, parallel: 4, call: 5, battleStart: 6, battleParallel: 7 });

export const CommonEvent = row('CommonEvent', {
  name: chunk(0x01, text),
  trigger: chunk(0x0b, CommonEventTrigger, { default: 5, alwaysWritten: true }),
  switchFlag: chunk(0x0c, boolean),
  switchId: chunk(0x0d, idOf('Switch'), { default: 1 }),
  eventCommands: chunk(0x16, commandList, { sizeChunk: 0x15, sizeAlwaysWritten: true, alwaysWritten: true }),
});
export type CommonEvent = Decoded<typeof CommonEvent>;

export const Database = record('Database', {
  actors: chunk(0x0b, table(Actor), { alwaysWritten: true }),
  skills: chunk(0x0c, table(Skill), { alwaysWritten: true }),
  items: chunk(0x0d, table(Item), { alwaysWritten: true }),
  enemies: chunk(0x0e, table(Enemy), { alwaysWritten: true }),
  troops: chunk(0x0f, table(Troop), { alwaysWritten: true }),
  terrains: chunk(0x10, table(Terrain), { alwaysWritten: true }),
  attributes: chunk(0x11, table(Attribute), { alwaysWritten: true }),
  states: chunk(0x12, table(StatusEffect), { alwaysWritten: true }),
  animations: chunk(0x13, table(Animation), { alwaysWritten: true }),
  chipsets: chunk(0x14, table(Chipset), { alwaysWritten: true }),
  terms: chunk(0x15, Terms, { alwaysWritten: true }),
  system: chunk(0x16, System, { alwaysWritten: true }),
  switches: chunk(0x17, table(Switch), { alwaysWritten: true }),
  variables: chunk(0x18, table(Variable), { alwaysWritten: true }),
  commonevents: chunk(0x19, table(CommonEvent), { alwaysWritten: true }),
  version: chunk(0x1a, versionNumber, { alwaysWritten: true, only2003: true }),
  commoneventD2: chunk(0x1b, bytes, { alwaysWritten: true, only2003: true }),
  commoneventD3: chunk(0x1c, bytes, { alwaysWritten: true, only2003: true }),
  battlecommands: chunk(0x1d, BattleCommands, { alwaysWritten: true, only2003: true }),
  classes: chunk(0x1e, table(Class), { alwaysWritten: true, only2003: true }),
  classD1: chunk(0x1f, bytes, { alwaysWritten: true, only2003: true }),
  battleranimations: chunk(0x20, table(BattlerAnimation), { alwaysWritten: true, only2003: true }),
  /** The names of the Maniac patch's string variables. */
  strings: chunk(0x21, table(Variable), { wasUnknown: true }),
});
export type Database = Decoded<typeof Database>;
