import { divide } from '../../rules/arithmetic';
import { weaponsOf } from '../../rules/gear';
import { partyMembers } from '../../rules/party';
import { statOf } from '../../rules/stats';
import { canAct, isDead, isOutOfAction } from '../../rules/status';
import { battleOf, isStanding } from '../../rules/troop';
import type { ActorState } from '../../state/actor';
import { type Battler, keyOf } from '../../state/battle';
import { type ChosenAction, FULL_GAUGE, type Side } from '../../state/battler';
import type { Game } from '../../state/game';
import { BattleHook } from '../../state/game-options';
import { clamp } from '../../state/numbers';
import { decide } from '../choice/decide';
import { askHook, hookedAction } from '../scripts';

/** The eased gauges of the English release run faster below this point, by one more time for each `EASING_SPAN`. */
const EASING_END = 275_000;
const EASING_SPAN = 55_000;
/** Were all equally agile, it would take this many ticks for each battler to fill a gauge. */
const TICKS_PER_BATTLER = 100;

function startingGauge(game: Game, battler: Battler): number {
  const { condition, firstStrike } = battleOf(game);
  const favouring = (side: Side): number => (battler.side === side ? FULL_GAUGE : 0);
  if (condition === 'back' || condition === 'pincers') return favouring('enemy');
  const isQuick = condition !== 'none' || firstStrike || weaponsOf(game, battler).some((weapon) => weapon.preemptive);
  return isQuick ? favouring('actor') : FULL_GAUGE / 2;
}

function inSight(game: Game): Battler[] {
  return [...battleOf(game).enemies, ...partyMembers(game)].filter((battler) => !battler.combat.hidden);
}

export function setStartingGauges(game: Game): void {
  for (const battler of inSight(game)) {
    if (!isOutOfAction(game, battler)) battler.combat.gauge = startingGauge(game, battler);
  }
}

/** Each gains by its share of everyone's agility, the dead included. An enemy's gauge runs even while it sleeps. */
export function fillGauges(game: Game): void {
  const battlers = inSight(game);
  const agilities = battlers.map((battler) => statOf(game, battler, 'agility'));
  const total = TICKS_PER_BATTLER * agilities.reduce((sum, agility) => sum + agility, 0);
  battlers.forEach((battler, index) => {
    const { combat } = battler;
    if (combat.action || isDead(battler) || (battler.side === 'actor' && !canAct(game, battler))) return;
    const gain = divide(FULL_GAUGE, divide(total, agilities[index] + 1));
    const easing = game.content.rules.easedGauges ? Math.max(1, (EASING_END - combat.gauge) / EASING_SPAN) : 1;
    const [gauge, increase] = askHook(game, BattleHook.gauge, battler, [combat.gauge, Math.round(gain * easing)]);
    combat.gauge = clamp(gauge + increase, 0, FULL_GAUGE);
  });
}

export function isReady(game: Game, actor: ActorState): boolean {
  return actor.combat.gauge === FULL_GAUGE && isStanding(game, actor) && canAct(game, actor);
}

/** Spends a battler's gauge on an action, which then waits its turn. */
export function commit(game: Game, battler: Battler, action: ChosenAction): void {
  decide(battler, hookedAction(game, battler, action));
  battler.combat.gauge = 0;
  battleOf(game).queue.push(keyOf(battler));
}
