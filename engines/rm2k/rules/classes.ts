import type { BattleCommand } from '../../../formats/lcf';
import type { ActorState } from '../state/actor';
import type { Game } from '../state/game';
import { clamp } from '../state/numbers';
import { divide } from './arithmetic';
import { removeAllEquipment } from './equipment';
import { type Advance, expForLevel, learnSkillsOfLevels, maxLevelOf } from './experience';
import { baseStat, changeStat, setHp, setSp, STAT_FIELDS, STATS } from './stats';
import { growthOf, type Rulebook } from './tables';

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

export function changeClass(game: Game, actor: ActorState, change: ClassChange): Advance {
  removeAllEquipment(game, actor);
  const { level: oldLevel, currentHp, currentSp } = actor;
  const readStats = (): number[] => STATS.map((stat) => baseStat(game, actor, stat));
  let stats = readStats();

  actor.classId = change.classId;
  const growth = growthOf(game, actor);
  actor.twoWeapon = growth.twoWeapon;
  actor.lockEquipment = growth.lockEquipment;
  actor.autoBattle = growth.autoBattle;
  actor.superGuard = growth.superGuard;
  actor.battlerAnimation = change.classId > 0 ? growth.battlerAnimation : 0;
  actor.battleCommands = [...growth.battleCommands];
  actor.changedBattleCommands = true;
  for (const stat of STATS) actor[STAT_FIELDS[stat].mod] = 0;

  actor.level = 1;
  if (change.stats === 'level1') stats = readStats();
  if (change.stats === 'halve') stats = stats.map((value) => divide(value, 2));
  actor.level = clamp(change.level, 1, maxLevelOf(game, actor));
  actor.exp = expForLevel(game, actor, actor.level);
  if (change.stats !== 'currentLevel') {
    STATS.forEach((stat, index) => changeStat(game, actor, stat, stats[index] - baseStat(game, actor, stat)));
  }
  setHp(game, actor, currentHp);
  setSp(game, actor, currentSp);

  const learns = change.skills !== 'keep';
  if (change.skills === 'replace') actor.skills = [];
  return {
    level: actor.level > 1 && (learns || actor.level > oldLevel) ? actor.level : 0,
    skillIds: learns ? learnSkillsOfLevels(game, actor, 1, actor.level) : [],
  };
}

/** The actor's own commands, without Row. */
export function battleCommandsOf(game: Rulebook, actor: ActorState): BattleCommand[] {
  const { commands } = game.content.database.battlecommands;
  return actor.battleCommands.flatMap((id) => commands[id - 1] ?? []);
}

/** Saves hold seven entries: the commands, then Row, then padding. */
function setCommands(actor: ActorState, ids: number[]): void {
  const padding = Array<number>(Math.max(0, MAX_COMMANDS - ids.length)).fill(NO_COMMAND);
  actor.battleCommands = [...ids, ROW_COMMAND, ...padding];
  actor.changedBattleCommands = true;
}

export function addBattleCommand(game: Rulebook, actor: ActorState, commandId: number): void {
  const ids = actor.battleCommands.filter((id) => id > 0);
  const exists = game.content.database.battlecommands.commands[commandId - 1] !== undefined;
  setCommands(actor, exists && ids.length < MAX_COMMANDS && !ids.includes(commandId) ? [...ids, commandId] : ids);
}

/** Command 0 removes them all. */
export function removeBattleCommand(actor: ActorState, commandId: number): void {
  setCommands(actor, commandId === 0 ? [] : actor.battleCommands.filter((id) => id > 0 && id !== commandId));
}
