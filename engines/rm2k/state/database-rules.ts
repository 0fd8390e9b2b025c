import type { Database } from '../../../formats/lcf';
import { clamp } from './numbers';
import type { Limits } from './rules';

const SAVE_SLOTS = { least: 3, most: 99 };
const EXP_CURVES = [undefined, 'compound', 'linear'] as const;
/** A level's experience is summed step by step, and saves and curves hold no more than this anyway. */
const HIGHEST_LEVEL = 9999;

/** The rules that a game changes through EasyRPG's chunks. */
export function rulesSetBy({ system, battlecommands }: Database): Limits {
  const limit = (value: number): number | undefined => (value < 0 ? undefined : value);
  const turnBattles = system.easyrpgTurnBattles || undefined;
  const rules: Limits = {
    maxActorHp: limit(system.easyrpgMaxActorHp),
    maxActorSp: limit(system.easyrpgMaxActorSp),
    maxEnemyHp: limit(system.easyrpgMaxEnemyHp),
    maxEnemySp: limit(system.easyrpgMaxEnemySp),
    maxBaseStat: limit(system.easyrpgMaxBaseStat),
    maxBattleStat: limit(system.easyrpgMaxBattleStat),
    maxDamage: limit(system.easyrpgMaxDamage),
    maxExp: limit(system.easyrpgMaxExp),
    maxLevel: limit(Math.min(system.easyrpgMaxLevel, HIGHEST_LEVEL)),
    maxItemCount: limit(system.easyrpgMaxItemCount),
    variableLimit: system.easyrpgVariableMax || undefined,
    variableMin: system.easyrpgVariableMin || undefined,
    saveSlots: clamp(system.easyrpgSaveSlots, SAVE_SLOTS.least, SAVE_SLOTS.most),
    expCurve: EXP_CURVES[system.easyrpgExpCurve],
    gaugeBattles: turnBattles && false,
    hasRows: turnBattles || battlecommands.easyrpgNoRows ? false : undefined,
    wording: turnBattles && system.easyrpgBattlePlaceholders ? 'placeholders' : undefined,
  };
  return Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== undefined));
}
