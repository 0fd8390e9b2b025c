import type { ActorState } from '../state/actor';
import { clamp } from '../state/numbers';
import { learnSkill } from './skills';
import { capPoints } from './stats';
import { actorData, growthOf, type Rulebook } from './tables';

/** What an actor has gained, for the message that tells of it. */
export interface Advance {
  /** The level to announce; zero for none. */
  level: number;
  skillIds: number[];
}

export function maxLevelOf(game: Rulebook, actor: ActorState): number {
  return clamp(actorData(game, actor).finalLevel, 1, game.content.rules.maxLevel);
}

/** The experience at which a level begins. */
export function expForLevel(game: Rulebook, actor: ActorState, level: number): number {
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
export function nextLevelExp(game: Rulebook, actor: ActorState): number | undefined {
  return actor.level < maxLevelOf(game, actor) ? expForLevel(game, actor, actor.level + 1) : undefined;
}

/** Teaches the skills of a range of levels, and returns those that are new. */
export function learnSkillsOfLevels(game: Rulebook, actor: ActorState, first: number, last: number): number[] {
  const learned: number[] = [];
  for (const { level, skillId } of growthOf(game, actor).skills) {
    if (level >= first && level <= last && learnSkill(game, actor, skillId)) learned.push(skillId);
  }
  return learned;
}

/** Moves to a level, keeping experience inside it. Skills are learned on the way up and kept on the way down. */
export function setLevel(game: Rulebook, actor: ActorState, level: number): Advance {
  const before = actor.level;
  actor.level = clamp(level, 1, maxLevelOf(game, actor));
  capPoints(game, actor);
  const floor = expForLevel(game, actor, actor.level);
  if (actor.level > before) {
    actor.exp = Math.max(actor.exp, floor);
    return { level: actor.level, skillIds: learnSkillsOfLevels(game, actor, before + 1, actor.level) };
  }
  if (actor.level < before && actor.exp >= (nextLevelExp(game, actor) ?? 0)) actor.exp = floor;
  return { level: 0, skillIds: [] };
}

export function gainExp(game: Rulebook, actor: ActorState, amount: number): Advance {
  const exp = clamp(actor.exp + amount, 0, game.content.rules.maxExp);
  let { level } = actor;
  if (exp > actor.exp) {
    while (level < maxLevelOf(game, actor) && exp >= expForLevel(game, actor, level + 1)) level++;
  } else if (exp < actor.exp) {
    while (level > 1 && exp < expForLevel(game, actor, level)) level--;
  }
  actor.exp = exp;
  return level === actor.level ? { level: 0, skillIds: [] } : setLevel(game, actor, level);
}
