import { type Actor, type Class, create, Enemy, type Item, type Skill } from '../../../formats/lcf';
import type { ActorState } from '../state/actor';
import type { Battler, EnemyState } from '../state/battle';
import { row } from '../state/content';
import type { Game } from '../state/game';

/** Enough of a game for the rules that only look things up, so that they work before there is a state. */
export type HasContent = Pick<Game, 'content'>;

/** Stands in, unseen and feeble, for an enemy that the database lacks. RPG_RT would stop the game. */
const MISSING_ENEMY = create(Enemy);

export function itemById(game: HasContent, id: number): Item | undefined {
  return row(game.content.database.items, id);
}

export function skillById(game: HasContent, id: number): Skill | undefined {
  return row(game.content.database.skills, id);
}

export function actorData(game: HasContent, actor: ActorState): Actor {
  return game.content.database.actors[actor.id - 1];
}

export function enemyData(game: HasContent, enemy: EnemyState): Enemy {
  return row(game.content.database.enemies, enemy.enemyId) ?? MISSING_ENEMY;
}

export function battlerData(game: HasContent, battler: Battler): Actor | Enemy {
  return battler.side === 'actor' ? actorData(game, battler) : enemyData(game, battler);
}

/** The class an actor is shown with, and may equip by. */
export function classOf(game: HasContent, actor: ActorState): Class | undefined {
  const id = actor.classId < 0 ? actorData(game, actor).classId : actor.classId;
  return row(game.content.database.classes, id);
}

/** Where curves and skills come from. RPG_RT ignores the class an actor starts with: only Change Class applies one. */
export function growthOf(game: HasContent, actor: ActorState): Actor | Class {
  return row(game.content.database.classes, actor.classId) ?? actorData(game, actor);
}

/** The ids that are ticked in one of the database's lists of boxes. */
export function tickedIds(boxes: ArrayLike<boolean | number>): number[] {
  const ids: number[] = [];
  for (let index = 0; index < boxes.length; index++) if (boxes[index]) ids.push(index + 1);
  return ids;
}
