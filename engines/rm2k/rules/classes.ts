import type { BattleCommand } from '../../../formats/lcf';
import type { ActorState } from '../state/actor';
import type { Stat } from '../state/battler';
import type { Game } from '../state/game';
import { clamp } from '../state/numbers';
import { divide } from './arithmetic';
import { removeAllEquipment } from './equipment';
import { type LevelUp, expForLevel, learnSkillsOfLevels, maxLevelOf } from './experience';
import { baseStat, changeStat, setHp, setSp, STAT_FIELDS, STATS } from './stats';
import { growthOf, type HasContent } from './tables';

const ROW_COMMAND = 0;
const NO_COMMAND = -1;
const MAX_COMMANDS = 6;

export interface ClassChange {
  /** Zero for no class. */
  classId: number;
  level: number;
  skills: 'keep' | 'replace' | 'add';
  stats: 'keep' | 'halve' | 'level1' | 'currentLevel';
}

/** What a stat is to be in the new class, from its old value and the class's own at level 1 and at the new level. */
const NEW_STAT: Record<ClassChange['stats'], (values: { old: number; first: number; current: number }) => number> = {
  keep: ({ old }) => old,
  halve: ({ old }) => divide(old, 2),
  level1: ({ first }) => first,
  currentLevel: ({ current }) => current,
};

function takeClassTraits(game: HasContent, actor: ActorState, classId: number): void {
  actor.classId = classId;
  const { twoWeapon, lockEquipment, autoBattle, superGuard, battleCommands, battlerAnimation } = growthOf(game, actor);
  Object.assign(actor, { twoWeapon, lockEquipment, autoBattle, superGuard });
  actor.battleCommands = [...battleCommands];
  actor.changedBattleCommands = true;
  actor.battlerAnimation = classId > 0 ? battlerAnimation : 0;
}

/** Sets a stat's modifier to the gap between the class's curve and the value that the change asks for. */
function rebaseStat(game: HasContent, actor: ActorState, stat: Stat, old: number, mode: ClassChange['stats']): void {
  actor[STAT_FIELDS[stat].mod] = 0;
  const first = baseStat(game, { ...actor, level: 1 }, stat);
  const current = baseStat(game, actor, stat);
  changeStat(game, actor, stat, NEW_STAT[mode]({ old, first, current }) - current);
}

/** Returns the skills that are new. */
function takeClassSkills(game: HasContent, actor: ActorState, mode: ClassChange['skills']): number[] {
  if (mode === 'replace') actor.skills = [];
  return mode === 'keep' ? [] : learnSkillsOfLevels(game, actor, 1, actor.level);
}

export function changeClass(game: Game, actor: ActorState, change: ClassChange): LevelUp {
  removeAllEquipment(game, actor);
  const before = { ...actor };
  takeClassTraits(game, actor, change.classId);
  actor.level = clamp(change.level, 1, maxLevelOf(game, actor));
  actor.exp = expForLevel(game, actor, actor.level);
  for (const stat of STATS) rebaseStat(game, actor, stat, baseStat(game, before, stat), change.stats);
  // Only the final maximums cap these, and not those that held on the way.
  setHp(game, actor, before.currentHp);
  setSp(game, actor, before.currentSp);
  const isAnnounced = actor.level > 1 && (actor.level > before.level || change.skills !== 'keep');
  return { level: isAnnounced ? actor.level : 0, skillIds: takeClassSkills(game, actor, change.skills) };
}

/** The actor's own commands, without Row. */
export function battleCommandsOf(game: HasContent, actor: ActorState): BattleCommand[] {
  const { commands } = game.content.database.battlecommands;
  return actor.battleCommands.flatMap((id) => commands[id - 1] ?? []);
}

/** Saves hold seven entries: the commands, then Row, then padding. */
function setCommands(actor: ActorState, ids: number[]): void {
  const padding = Array<number>(Math.max(0, MAX_COMMANDS - ids.length)).fill(NO_COMMAND);
  actor.battleCommands = [...ids, ROW_COMMAND, ...padding];
  actor.changedBattleCommands = true;
}

export function addBattleCommand(game: HasContent, actor: ActorState, commandId: number): void {
  const ids = actor.battleCommands.filter((id) => id > 0);
  const exists = game.content.database.battlecommands.commands[commandId - 1] !== undefined;
  setCommands(actor, exists && ids.length < MAX_COMMANDS && !ids.includes(commandId) ? [...ids, commandId] : ids);
}

/** Command 0 removes them all. */
export function removeBattleCommand(actor: ActorState, commandId: number): void {
  setCommands(actor, commandId === 0 ? [] : actor.battleCommands.filter((id) => id > 0 && id !== commandId));
}
