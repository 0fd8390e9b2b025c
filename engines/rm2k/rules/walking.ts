import { StateChangeType, type Terrain } from '../../../formats/lcf';
import type { Game } from '../state/game';
import { armorOf } from './gear';
import { changeHp, changeSp } from './health';
import { partyMembers, checkGameOver } from './party';
import { statesOf } from './status';
import { percentOf } from './arithmetic';
import { statOf } from './stats';

/** What a state adds on this step: its amount on every `period`th. */
function stepChange(steps: number, direction: number, period: number, amount: number): number {
  if (period <= 0 || amount <= 0 || steps % period !== 0) return 0;
  if (direction === StateChangeType.values.lose) return -amount;
  return direction === StateChangeType.values.gain ? amount : 0;
}

/** Lets poison and its like work, once `party.steps` has been counted up. True if anyone was hurt; nobody dies. */
export function applyStepStates(game: Game): boolean {
  const { steps } = game.state.party;
  let hurt = false;
  for (const actor of partyMembers(game)) {
    for (const state of statesOf(game, actor)) {
      const hp = stepChange(steps, state.hpChangeType, state.hpChangeMapSteps, state.hpChangeMapVal);
      const sp = stepChange(steps, state.spChangeType, state.spChangeMapSteps, state.spChangeMapVal);
      if (hp !== 0) changeHp(game, actor, hp, false);
      if (sp !== 0) changeSp(game, actor, sp);
      hurt ||= hp < 0 || sp < 0;
    }
  }
  return hurt;
}

/** Harms or heals the party for stepping on a terrain. True if anyone was hurt. */
export function applyTerrainDamage(game: Game, terrain: Terrain): boolean {
  const { damage, easyrpgDamageInPercent: inPercent, easyrpgDamageCanKill: canKill } = terrain;
  if (damage === 0) return false;
  const touched = partyMembers(game).filter(
    (actor) => damage < 0 || !armorOf(game, actor).some((item) => item.noTerrainDamage),
  );
  for (const actor of touched) {
    const harm = inPercent ? percentOf(statOf(game, actor, 'maxHp'), damage) || Math.sign(damage) : damage;
    changeHp(game, actor, -harm, canKill);
  }
  if (canKill) checkGameOver(game);
  return damage > 0 && touched.length > 0;
}
