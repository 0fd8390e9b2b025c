// The chunks that EasyRPG adds to a database. They count in any game that has them.
import { boolean, booleans, chunk as plainChunk, int, int16s, text } from '../../nodes';

const chunk: typeof plainChunk = (id, node, options) => plainChunk(id, node, { ...options, wasUnknown: true });

const UNSET_TERM = 'default_term';
const UNSET_MESSAGE = 'default_message';

/** One of the added texts, or `usual` if the game has not set it. */
export function textOr(added: string, usual: string): string {
  return added === UNSET_TERM || added === UNSET_MESSAGE ? usual : added;
}

const UNSET = { default: -1 };
const TERM = { default: UNSET_TERM };
const MESSAGE = { default: UNSET_MESSAGE };

/** An actor's traits of attack count only while unarmed. */
const battlerChunks = {
  easyrpgAi: chunk(0xc9, int, UNSET),
  easyrpgPreventCritical: chunk(0xca, boolean),
  easyrpgRaiseEvasion: chunk(0xcb, boolean),
  easyrpgKeepsResistances: chunk(0xcc, boolean),
  easyrpgIgnoreEvasion: chunk(0xcd, boolean),
  easyrpgHit: chunk(0xce, int, UNSET),
  easyrpgStateSet: chunk(0xd0, booleans, { sizeChunk: 0xcf }),
  easyrpgStateChance: chunk(0xd1, int),
  easyrpgAttributeSet: chunk(0xd3, booleans, { sizeChunk: 0xd2 }),
  easyrpgAttackAll: chunk(0xd5, boolean),
};

export const actorChunks = { ...battlerChunks, easyrpgDualAttack: chunk(0xd4, boolean) };
export const enemyChunks = { ...battlerChunks, easyrpgSuperGuard: chunk(0xd4, boolean) };

export const skillChunks = {
  easyrpgMessage: chunk(0xc9, text, MESSAGE),
  easyrpgIgnoreReflect: chunk(0xca, boolean),
  easyrpgStateHit: chunk(0xcb, int, UNSET),
  easyrpgAttributeHit: chunk(0xcc, int, UNSET),
  easyrpgIgnoreRestrictSkill: chunk(0xcd, boolean),
  easyrpgIgnoreRestrictMagic: chunk(0xce, boolean),
  easyrpgAbsorbsStats: chunk(0xcf, boolean),
  easyrpgIsAvoidable: chunk(0xd0, boolean),
  /** In percent; negative for the user's own. */
  easyrpgCriticalChance: chunk(0xd1, int),
  easyrpgRowsCount: chunk(0xd2, boolean),
  easyrpgHpType: chunk(0xd3, int),
  easyrpgHpPercent: chunk(0xd4, int),
  easyrpgHpCost: chunk(0xd5, int),
};

export const itemChunks = {
  easyrpgMessage: chunk(0xc9, text, MESSAGE),
  easyrpgMaxCount: chunk(0xca, int, UNSET),
};

export const stateChunks = { easyrpgImmuneStates: chunk(0xc9, booleans, { sizeChunk: 0xc8 }) };

export const terrainChunks = {
  easyrpgDamageInPercent: chunk(0xc8, boolean),
  easyrpgDamageCanKill: chunk(0xc9, boolean),
};

export const termChunks = {
  easyrpgItemCountMark: chunk(0xc8, text, TERM),
  easyrpgSkillCostMark: chunk(0xc9, text, TERM),
  easyrpgEquipmentArrow: chunk(0xca, text, TERM),
  easyrpgName: chunk(0xcb, text, TERM),
  easyrpgClass: chunk(0xcc, text, TERM),
  easyrpgTitle: chunk(0xcd, text, TERM),
  easyrpgCondition: chunk(0xce, text, TERM),
  easyrpgFront: chunk(0xcf, text, TERM),
  easyrpgBack: chunk(0xd0, text, TERM),
  easyrpgConfirm: chunk(0xd1, text, TERM),
  easyrpgRedo: chunk(0xd2, text, TERM),
  easyrpgDoubleAttack: chunk(0xd3, text, TERM),
  easyrpgDefend: chunk(0xd4, text, TERM),
  easyrpgObserve: chunk(0xd5, text, TERM),
  easyrpgCharge: chunk(0xd6, text, TERM),
  easyrpgSelfDestruct: chunk(0xd7, text, TERM),
  easyrpgEscape: chunk(0xd8, text, TERM),
  easyrpgAmbush: chunk(0xd9, text),
  easyrpgSkill: chunk(0xda, text, TERM),
  easyrpgItem: chunk(0xdb, text, TERM),
};

export const systemChunks = {
  /** 1 for the experience curve of 2000, 2 for that of 2003. */
  easyrpgExpCurve: chunk(0xc8, int),
  easyrpgBattleOptions: chunk(0xc9, int16s, { default: [0, 1, 2] }),
  easyrpgMaxActorHp: chunk(0xca, int, UNSET),
  easyrpgMaxEnemyHp: chunk(0xcb, int, UNSET),
  easyrpgMaxDamage: chunk(0xcc, int, UNSET),
  easyrpgMaxExp: chunk(0xcd, int, UNSET),
  easyrpgMaxLevel: chunk(0xce, int, UNSET),
  easyrpgSaveSlots: chunk(0xcf, int, { default: 15 }),
  easyrpgMaxItemCount: chunk(0xd0, int, UNSET),
  easyrpgVariableMin: chunk(0xd1, int),
  easyrpgVariableMax: chunk(0xd2, int),
  easyrpgMaxActorSp: chunk(0xd3, int, UNSET),
  easyrpgMaxEnemySp: chunk(0xd4, int, UNSET),
  easyrpgMaxBaseStat: chunk(0xd5, int, UNSET),
  easyrpgMaxBattleStat: chunk(0xd6, int, UNSET),
  easyrpgTurnBattles: chunk(0xd7, boolean),
  easyrpgBattlePlaceholders: chunk(0xd8, boolean),
  easyrpgFixedBattleCommands: chunk(0xd9, boolean),
  easyrpgActorAi: chunk(0xda, int, UNSET),
  easyrpgEnemyAi: chunk(0xdb, int, UNSET),
};

export const battleCommandChunks = {
  easyrpgAtbMode: chunk(0xc8, int),
  easyrpgRowCommand: chunk(0xc9, boolean, { default: true }),
  easyrpgSequentialOrder: chunk(0xca, boolean),
  easyrpgNoRows: chunk(0xcb, boolean),
  /** 1 always flipped, 2 never. */
  easyrpgActorFacing: chunk(0xcc, int),
  easyrpgEnemyFacing: chunk(0xcd, int),
};
