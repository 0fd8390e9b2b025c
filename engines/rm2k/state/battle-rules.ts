/** How the runtime joins names, numbers and the database's terms into sentences. */
export type BattleWording = 'placeholders' | 'japanese' | 'english2003' | 'spaced';

/** The ways in which editions differ over actors and battles. */
export interface BattleRules {
  maxLevel: number;
  maxExp: number;
  maxActorHp: number;
  maxActorSp: number;
  maxEnemyHp: number;
  maxEnemySp: number;
  /** Of attack, defence, spirit and agility: with equipment, and with the boosts of a battle. */
  maxBaseStat: number;
  maxBattleStat: number;
  maxDamage: number;
  expCurve: 'compound' | 'linear';
  /** Side view with time gauges and rows, rather than front view with turns. */
  gaugeBattles: boolean;
  hasRows: boolean;
  /** Classes and battle commands, with the event commands that change them. */
  actorClasses: boolean;
  /** Troop pages can test fatigue, one battler's turns and commands; Force Flee, Combo and Call Common Event work. */
  extendedTroopEvents: boolean;
  /** Skills and equipment can do the opposite of what they usually do with their states. */
  reversibleStates: boolean;
  percentSkillCosts: boolean;
  /** A negative attribute rate turns harm into healing; elsewhere it is ignored. */
  negativeAttributeRates: boolean;
  /** The first releases add their random spread even to an effect of zero. */
  variesZeroEffects: boolean;
  /** Gauges fill up to five times as fast while they are low. */
  easedGauges: boolean;
  enemyActionSound: boolean;
  wording: BattleWording;
}

export interface BattleEdition {
  is2003: boolean;
  /** One of the official English releases. */
  isEnglish: boolean;
  /** 2000 from 1.50, or 2003 from 1.05. */
  isLater: boolean;
  /** The game's text is in code page 932. */
  isJapanese: boolean;
}

function wordingOf({ is2003, isEnglish, isJapanese }: BattleEdition): BattleWording {
  if (isEnglish) return is2003 ? 'english2003' : 'placeholders';
  return isJapanese ? 'japanese' : 'spaced';
}

export function battleRules(edition: BattleEdition): BattleRules {
  const { is2003, isEnglish, isLater } = edition;
  return {
    maxLevel: is2003 ? 99 : 50,
    maxExp: is2003 ? 9_999_999 : 999_999,
    maxActorHp: is2003 ? 9999 : 999,
    maxActorSp: 999,
    maxEnemyHp: Infinity,
    maxEnemySp: Infinity,
    maxBaseStat: 999,
    maxBattleStat: 9999,
    maxDamage: is2003 ? 9999 : 999,
    expCurve: is2003 ? 'linear' : 'compound',
    gaugeBattles: is2003,
    hasRows: is2003,
    actorClasses: is2003,
    extendedTroopEvents: is2003,
    reversibleStates: is2003,
    percentSkillCosts: is2003,
    negativeAttributeRates: is2003,
    variesZeroEffects: !isLater,
    easedGauges: is2003 && isEnglish,
    enemyActionSound: isEnglish,
    wording: wordingOf(edition),
  };
}
