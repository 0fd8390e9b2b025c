import { StateChangeType, type StatusEffect } from '../../../../formats/lcf';
import { percentOf } from '../../rules/arithmetic';
import { changeHp, changeSp, removeState } from '../../rules/health';
import { statOf } from '../../rules/stats';
import { statesOf } from '../../rules/status';
import type { Battler } from '../../state/battle';
import { chance } from '../../state/dice';
import type { Game } from '../../state/game';

export interface StateProgress {
  wornOff: StatusEffect[];
  /** What the states that remain meant to do to hit points. */
  hpChange: number;
}

function turnChange(direction: number, amount: number): number {
  if (direction === StateChangeType.values.lose) return -Math.max(0, amount);
  return direction === StateChangeType.values.gain ? Math.max(0, amount) : 0;
}

/** One turn of a battler's states: some wear off, and the rest drain or restore it. They never kill. */
export function passTurnInStates(game: Game, battler: Battler): StateProgress {
  const progress: StateProgress = { wornOff: [], hpChange: 0 };
  for (const state of statesOf(game, battler)) {
    const isDue = battler.status[state.id - 1] > state.holdTurn && chance(game, state.autoReleaseProb);
    if (isDue && removeState(game, battler, state.id)) progress.wornOff.push(state);
    else battler.status[state.id - 1]++;
  }
  const maxHp = statOf(game, battler, 'maxHp');
  const maxSp = statOf(game, battler, 'maxSp');
  for (const state of statesOf(game, battler)) {
    const hp = turnChange(state.hpChangeType, state.hpChangeVal + percentOf(maxHp, state.hpChangeMax));
    changeHp(game, battler, hp, false);
    changeSp(game, battler, turnChange(state.spChangeType, state.spChangeVal + percentOf(maxSp, state.spChangeMax)));
    progress.hpChange += hp;
  }
  return progress;
}
