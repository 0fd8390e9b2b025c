import type { ActorState } from '../state/actor';
import { clamp } from '../state/numbers';
import { learnSkill } from './skills';
import { capPoints } from './stats';
import { actorData, growthOf, type HasContent } from './tables';

/** What an actor has gained, for the message that tells of it. */
export interface LevelUp {
  /** The level to announce; zero for none. */
  level: number;
  skillIds: number[];
}

export function maxLevelOf(game: HasContent, actor: ActorState): number {
  return clamp(actorData(game, actor).finalLevel, 1, game.content.rules.maxLevel);
}

/** The experience at which a level begins. */
export function expForLevel(game: HasContent, actor: ActorState, level: number): number {
  const { expBase, expInflation, expCorrection } = growthOf(game, actor);
  const { expCurve, maxExp } = game.content.rules;
  const steps = Math.max(0, level - 1);
  if (expCurve === 'linear') {
    return Math.min(maxExp, steps * (expBase + expCorrection) + (expInflation * steps * (steps + 1)) / 2);
  }
  // Each step costs a multiple of the one before, and the multiple itself decays towards one.
  const decay = level * 0.002 + 0.8;
  let growth = 1.5 + expInflation * 0.01;
  let cost = expBase;
  let total = 0;
  for (let step = 0; step < steps; step++) {
    total += Math.trunc(expCorrection + cost);
    cost *= growth;
    growth = decay * (growth - 1) + 1;
  }
  return Math.min(maxExp, total);
}

/** The total experience needed for the next level; undefined at the last. */
export function nextLevelExp(game: HasContent, actor: ActorState): number | undefined {
  return actor.level < maxLevelOf(game, actor) ? expForLevel(game, actor, actor.level + 1) : undefined;
}

/** Teaches the skills of a range of levels, and returns those that are new. */
export function learnSkillsOfLevels(game: HasContent, actor: ActorState, first: number, last: number): number[] {
  const learned: number[] = [];
  for (const { level, skillId } of growthOf(game, actor).skills) {
    if (level >= first && level <= last && learnSkill(game, actor, skillId)) learned.push(skillId);
  }
  return learned;
}

function noLevelUp(): LevelUp {
  return { level: 0, skillIds: [] };
}

/** The experience that an actor keeps on coming to the present level from `oldLevel`. */
function expAfterMove(game: HasContent, actor: ActorState, oldLevel: number): number {
  const floor = expForLevel(game, actor, actor.level);
  if (actor.level > oldLevel) return Math.max(actor.exp, floor);
  const stillFits = actor.level === oldLevel || actor.exp < (nextLevelExp(game, actor) ?? -Infinity);
  return stillFits ? actor.exp : floor;
}

/** Going down a level takes no skills away. */
export function setLevel(game: HasContent, actor: ActorState, level: number): LevelUp {
  const oldLevel = actor.level;
  actor.level = clamp(level, 1, maxLevelOf(game, actor));
  actor.exp = expAfterMove(game, actor, oldLevel);
  capPoints(game, actor);
  if (actor.level <= oldLevel) return noLevelUp();
  return { level: actor.level, skillIds: learnSkillsOfLevels(game, actor, oldLevel + 1, actor.level) };
}

/** A gain never lowers the level and a loss never raises it, however ill the level fitted before. */
function levelAtExp(game: HasContent, actor: ActorState, exp: number): number {
  const hasReached = (level: number): boolean => expForLevel(game, actor, level) <= exp;
  let { level } = actor;
  while (exp > actor.exp && level < maxLevelOf(game, actor) && hasReached(level + 1)) level++;
  while (exp < actor.exp && level > 1 && !hasReached(level)) level--;
  return level;
}

/** A negative amount takes experience away. */
export function gainExp(game: HasContent, actor: ActorState, amount: number): LevelUp {
  const exp = clamp(actor.exp + amount, 0, game.content.rules.maxExp);
  const level = levelAtExp(game, actor, exp);
  actor.exp = exp;
  return level === actor.level ? noLevelUp() : setLevel(game, actor, level);
}
