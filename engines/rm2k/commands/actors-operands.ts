import type { ActorTarget, Amount } from '../../../formats/commands';
import { phrase } from '../../../locale/phrase';
import { actorById, partyMembers } from '../rules/party';
import { warn } from '../script';
import type { CommandHandler } from '../script/behaviour';
import type { ActorState } from '../state/actor';
import type { Game } from '../state/game';
import { getVariable } from '../state/memory';
import type { Thread } from '../state/thread';
import { checkGameOver } from '../world';
import { valueOf } from './operands';

export type ActorPicker = (game: Game, thread: Thread) => ActorState[];

/** The actor with this id or, after a warning, nobody. */
export function actorOrWarn(game: Game, thread: Thread, id: number): ActorState | undefined {
  const actor = actorById(game, id);
  if (!actor) warn(game, thread, phrase('script.noActorInDatabase', { id }));
  return actor;
}

function pickActor(
  game: Game,
  thread: Thread,
  { kind, id }: Extract<ActorTarget, { id: number }>,
): ActorState | undefined {
  return actorOrWarn(game, thread, kind === 'actor' ? id : getVariable(game, id));
}

export function pickActors(target: ActorTarget): ActorPicker {
  if (target.kind === 'party') return partyMembers;
  if (target.kind === 'unknown') return () => [];
  return (game, thread) => {
    const actor = pickActor(game, thread, target);
    return actor ? [actor] : [];
  };
}

/** The amount, negative for a removal. */
export function signedAmount(operation: 'add' | 'remove', amount: Amount): (game: Game) => number {
  const value = valueOf(amount);
  return operation === 'remove' ? (game) => 0 - value(game) : value;
}

/** A handler that changes each of some actors, and ends the game if that leaves the party dead. */
export function changeActors(target: ActorTarget, change: (game: Game, actor: ActorState) => void): CommandHandler {
  return (game, thread) => {
    if (target.kind === 'party') {
      const { actors, party } = game.state;
      for (let member = 0; member < party.party.length; member++) change(game, actors[party.party[member] - 1]);
    } else if (target.kind !== 'unknown') {
      const actor = pickActor(game, thread, target);
      if (actor) change(game, actor);
    }
    checkGameOver(game);
    return 'next';
  };
}
