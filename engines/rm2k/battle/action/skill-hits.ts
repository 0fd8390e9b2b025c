import { type Item, ItemType, type Skill, SkillType } from '../../../../formats/lcf';
import { percentOf } from '../../rules/arithmetic';
import { suitsActor } from '../../rules/gear';
import { medicinePotency, skillPotency } from '../../rules/potency';
import { isHostileSkill, isOrdinarySkill, skillCost } from '../../rules/skills';
import { COMBAT_STATS, possibleBoost, STAT_FIELDS, statOf } from '../../rules/stats';
import { DEATH, hasState, isDead, markState, susceptibility, unmarkState } from '../../rules/status';
import { tickedIds, battlerData } from '../../rules/tables';
import type { Battler } from '../../state/battle';
import { chance } from '../../state/dice';
import type { Game } from '../../state/game';
import { clamp } from '../../state/numbers';
import { createHit, type Effect, type Hit, hpEffectOf, possibleShift, shakeOffStates, trialCopy } from './hit';
import {
  afterGuard,
  skillHitChance,
  withinDamageLimit,
  CRITICAL_FACTOR,
  skillCriticalChance,
  skillRowRates,
} from './formulas';

/** A skill's hit on one target, while it is being worked out. */
interface PendingHit {
  game: Game;
  skill: Skill;
  user: Battler;
  /** A copy of the target, which takes each state as it is gained or lost. */
  target: Battler;
  hit: Hit;
  /** Negative for harm. An attribute can turn it round. */
  amount: number;
  drains: boolean;
  /** Rolls the skill's chance, or `rate` if that is set. Every part of a skill rolls for itself. */
  connects: (rate?: number) => boolean;
}

/** One part of what a skill may do. `when` sees the effects of the parts before it. */
interface Part {
  when: (pending: PendingHit) => boolean;
  effects: (pending: PendingHit) => Effect[];
}

function pointsEffect(kind: 'hp' | 'sp', amount: number, drains = false): Effect[] {
  return amount === 0 ? [] : [{ kind, amount, drains }];
}

function hpEffects({ game, target, hit, amount, drains }: PendingHit): Effect[] {
  // Help never kills, and a drain takes no more than there is. Plain harm is told even when it is nothing.
  if (hit.helpful) return pointsEffect('hp', Math.max(amount, 1 - target.currentHp));
  const harm = afterGuard(game, amount, target);
  return drains ? pointsEffect('hp', Math.max(harm, -target.currentHp), true) : [{ kind: 'hp', amount: harm, drains }];
}

function spEffects({ game, skill, user, target, hit, amount, drains }: PendingHit): Effect[] {
  const sp = target.currentSp - (hit.user === hit.target ? skillCost(game, user, skill) : 0);
  const most = drains ? Infinity : statOf(game, target, 'maxSp');
  return pointsEffect('sp', clamp(sp + amount, 0, most) - sp, drains);
}

function boostEffects({ game, skill, target, amount, drains, connects }: PendingHit): Effect[] {
  return COMBAT_STATS.filter((stat) => skill[STAT_FIELDS[stat].flag] && connects())
    .map((stat) => ({ kind: 'boost' as const, stat, amount: possibleBoost(game, target, stat, amount) }))
    .filter((boost) => boost.amount !== 0)
    .map((boost) => (drains && skill.easyrpgAbsorbsStats ? { ...boost, drains } : boost));
}

function inflictEffects({ game, skill, target, connects }: PendingHit, stateId: number): Effect[] {
  if (hasState(target, stateId)) return [{ kind: 'state', stateId, change: 'already' }];
  const takesHold = connects(skill.easyrpgStateHit) && chance(game, susceptibility(game, target, stateId));
  return takesHold && markState(game, target, stateId) ? [{ kind: 'state', stateId, change: 'inflict' }] : [];
}

function cureEffects({ game, skill, target, hit, connects }: PendingHit, stateId: number): Effect[] {
  if (!hasState(target, stateId) || !connects(skill.easyrpgStateHit)) return [];
  // It is no miss if equipment holds the state in place.
  hit.landed = true;
  return unmarkState(game, target, stateId) ? [{ kind: 'state', stateId, change: 'cure' }] : [];
}

function stateEffects(pending: PendingHit): Effect[] {
  const { game, skill, hit } = pending;
  const isReversed = game.content.rules.reversibleStates && skill.reverseStateEffect;
  const effectsOn = hit.helpful === isReversed ? inflictEffects : cureEffects;
  return tickedIds(skill.stateEffects).flatMap((stateId) => effectsOn(pending, stateId));
}

function resistanceEffects({ game, skill, target, hit, connects }: PendingHit): Effect[] {
  if (!hit.helpful && battlerData(game, target).easyrpgKeepsResistances) return [];
  const amount = hit.helpful ? 1 : -1;
  return tickedIds(skill.attributeEffects)
    .filter((attributeId) => possibleShift(target, attributeId, amount) !== 0 && connects(skill.easyrpgAttributeHit))
    .map((attributeId) => ({ kind: 'resistance', attributeId, amount }));
}

function hpLeft({ target, hit }: PendingHit): number {
  return target.currentHp + (hpEffectOf(hit)?.amount ?? 0);
}

function kills(pending: PendingHit): boolean {
  return !isDead(pending.target) && hpLeft(pending) <= 0;
}

function canShakeOffStates(pending: PendingHit): boolean {
  const { hit, drains } = pending;
  return !hit.helpful && !drains && hpEffectOf(hit) !== undefined && hpLeft(pending) > 0;
}

/** A skill that is meant to take points does the rest only if it took some, and left the target alive. */
function carriesOn(pending: PendingHit): boolean {
  const { skill, hit } = pending;
  const wantsPoints = !hit.helpful && (skill.affectHp || skill.affectSp);
  return !kills(pending) && (!wantsPoints || hit.effects.some(({ kind }) => kind === 'hp' || kind === 'sp'));
}

/** In the order of their dice and of their effects. */
const PARTS: readonly Part[] = [
  { when: ({ skill, connects }) => skill.affectHp && connects(), effects: hpEffects },
  {
    when: canShakeOffStates,
    effects: ({ game, skill, target }) => shakeOffStates(game, target, skill.physicalRate * 10),
  },
  { when: (pending) => pending.skill.affectSp && !kills(pending) && pending.connects(), effects: spEffects },
  { when: carriesOn, effects: boostEffects },
  { when: carriesOn, effects: stateEffects },
  {
    when: (pending) => pending.skill.affectAttrDefence && carriesOn(pending) && !hasState(pending.target, DEATH),
    effects: resistanceEffects,
  },
];

/** A skill that does not affect HP revives with its amount as a percentage. */
function addRevival({ game, skill, target, hit, amount }: PendingHit): void {
  hit.revivalHp = skill.affectHp ? amount : percentOf(statOf(game, target, 'maxHp'), amount);
  if (amount <= 0) return;
  hit.effects = [
    { kind: 'hp', amount: hit.revivalHp, drains: false },
    ...hit.effects.filter(({ kind }) => kind !== 'hp'),
  ];
}

function startHit(game: Game, user: Battler, target: Battler, skill: Skill): PendingHit {
  const helpful = !isHostileSkill(skill);
  const percent = skillHitChance(game, user, target, skill);
  const critical = skill.easyrpgCriticalChance !== 0 && chance(game, skillCriticalChance(game, user, target, skill));
  const [before, after] = skillRowRates(game, user, target, skill);
  const potency = withinDamageLimit(
    game,
    skillPotency(game, user, target, skill, [before, critical ? after * CRITICAL_FACTOR : after]),
  );
  return {
    game,
    skill,
    user,
    target: trialCopy(target),
    hit: createHit(user, target, { helpful, critical, landed: false }),
    amount: helpful ? potency : 0 - potency,
    drains: !helpful && skill.absorbDamage,
    connects: (rate = -1) => chance(game, rate < 0 ? percent : skillHitChance(game, user, target, skill, rate)),
  };
}

export function skillHit(game: Game, user: Battler, target: Battler, skill: Skill): Hit {
  if (!isOrdinarySkill(skill)) {
    return createHit(user, target, { switchId: skill.type === SkillType.values.switch ? skill.switchId : 0 });
  }
  const pending = startHit(game, user, target, skill);
  const { hit } = pending;
  for (const part of PARTS) if (part.when(pending)) hit.effects.push(...part.effects(pending));
  if (hasState(target, DEATH) && !hasState(pending.target, DEATH)) addRevival(pending);
  hit.landed ||= hit.effects.length > 0;
  return hit;
}

function medicineEffects(game: Game, target: Battler, item: Item): Pick<Hit, 'effects' | 'revivalHp'> {
  const { hp, sp } = medicinePotency(game, target, item);
  const treated = trialCopy(target);
  const cured = tickedIds(item.stateSet).filter((stateId) => unmarkState(game, treated, stateId));
  return {
    revivalHp: cured.includes(DEATH) ? hp : null,
    effects: [
      ...pointsEffect('hp', hasState(treated, DEATH) ? 0 : hp),
      ...pointsEffect('sp', sp),
      ...cured.map((stateId): Effect => ({ kind: 'state', stateId, change: 'cure' })),
    ],
  };
}

/** Items never miss, and use no dice. */
export function itemHit(game: Game, user: Battler, target: Battler, item: Item): Hit {
  if (item.type === ItemType.values.switch) return createHit(user, target, { switchId: item.switchId });
  const works = (target.side === 'enemy' || suitsActor(game, target, item)) && (!item.koOnly || isDead(target));
  return createHit(user, target, { helpful: true, ...(works && medicineEffects(game, target, item)) });
}
