import * as lcf from '../../../../formats/lcf';
import { create } from '../../../../formats/lcf';

const { ItemType, SkillScope, SkillType, StateRestriction, BattleCommandType } = lcf;

export const ANN = 1;
export const BO = 2;
export const CY = 3;
export const SLIME = 1;
export const OGRE = 2;

/** Numbers the rows of a table in the order written, and gives their ids by name. */
function table<T, K extends string>(node: lcf.RecordNode<T>, rows: Record<K, Partial<NoInfer<T>>>) {
  const names = Object.keys(rows) as K[];
  return {
    ids: Object.fromEntries(names.map((name, index) => [name, index + 1])) as Record<K, number>,
    rows: () => names.map((name, index) => create(node, { id: index + 1, name, ...structuredClone(rows[name]) }, 2003)),
  };
}

/** A list of boxes with these ids ticked. */
export function ticked(...ids: number[]): boolean[] {
  return Array.from({ length: Math.max(...ids) }, (_, index) => ids.includes(index + 1));
}

const { doNothing, attackAlly } = StateRestriction.values;
const always = { aRate: 100, bRate: 100, cRate: 100, hpChangeType: 2, spChangeType: 2 };
const states = table(lcf.StatusEffect, {
  death: { ...always, type: 1, priority: 100, restriction: doNothing, messageEnemy: ' dies', messageActor: ' falls' },
  poison: { ...always, type: 1, hpChangeType: 0, hpChangeVal: 7, hpChangeMapSteps: 4, hpChangeMapVal: 3 },
  sleep: {
    ...always,
    restriction: doNothing,
    holdTurn: 2,
    autoReleaseProb: 100,
    releaseByDamage: 100,
    messageEnemy: ' sleeps',
    messageRecovery: ' wakes',
  },
  weak: { ...always, affectAttack: true, affectType: 0 },
  silence: { ...always, restrictMagic: true, restrictMagicLevel: 0 },
  confusion: { ...always, restriction: attackAlly },
  mirror: { ...always, reflectMagic: true },
});
export const State = states.ids;

const attributes = table(lcf.Attribute, { blade: { type: 0 }, fire: { type: 1, eRate: -100 } });
export const Attribute = attributes.ids;

const exact = { variance: 0, magicalRate: 0, animationId: 0 };
const { ally, self } = SkillScope.values;
const skills = table(lcf.Skill, {
  fire: {
    ...exact,
    power: 30,
    affectHp: true,
    spCost: 5,
    attributeEffects: ticked(Attribute.fire),
    usingMessage1: ' casts fire',
  },
  heal: { ...exact, power: 25, affectHp: true, spCost: 4, scope: ally },
  raise: { ...exact, power: 50, scope: ally, stateEffects: ticked(State.death) },
  lull: { ...exact, stateEffects: ticked(State.sleep) },
  drain: { ...exact, power: 10, affectHp: true, absorbDamage: true },
  rage: { ...exact, power: 500, affectAttack: true, scope: self },
  slash: { ...exact, power: 10, affectHp: true, attributeEffects: ticked(Attribute.blade) },
  signal: { type: SkillType.values.switch, switchId: 9, occasionBattle: true },
  warp: { type: SkillType.values.teleport },
});
export const Skill = skills.ids;

const types = ItemType.values;
const weapon = { type: types.weapon, hit: 100, animationId: 0 };
const items = table(lcf.Item, {
  sword: { ...weapon, atkPoints1: 20, attributeSet: ticked(Attribute.blade) },
  axe: { ...weapon, atkPoints1: 50, twoHanded: true },
  shield: { type: types.shield, defPoints1: 10 },
  boots: { type: types.accessory, noTerrainDamage: true, halfSpCost: true, actorSet: [true, false] },
  cursedRing: { type: types.accessory, reverseStateEffect: true, stateSet: ticked(State.poison) },
  potion: { type: types.medicine, recoverHp: 30, uses: 2 },
  feather: { type: types.medicine, recoverHpRate: 50, koOnly: true, stateSet: ticked(State.death) },
  tome: { type: types.book, skillId: Skill.lull },
  seed: { type: types.material, maxHpPoints: 5, agiPoints2: 2 },
});
export const Item = items.ids;

const kinds = BattleCommandType.values;
const commands = table(lcf.BattleCommand, {
  attack: { type: kinds.attack },
  skill: { type: kinds.skill },
  defend: { type: kinds.defense },
  item: { type: kinds.item },
  flee: { type: kinds.escape },
  steal: { type: kinds.special },
});
export const Command = commands.ids;

function curves(hp: number, attack: number, agility: number): lcf.Actor['parameters'] {
  const from = (first: number, step: number) => Array.from({ length: 99 }, (_, level) => first + level * step);
  return {
    maxhp: from(hp, 10),
    maxsp: from(20, 2),
    attack: from(attack, 2),
    defense: from(20, 0),
    spirit: from(40, 0),
    agility: from(agility, 0),
  };
}

function learnings(...pairs: [level: number, skillId: number][]) {
  return pairs.map(([level, skillId], index) => create(lcf.Learning, { id: index + 1, level, skillId }));
}

const person = {
  criticalHit: false,
  unarmedAnimation: 0,
  expBase: 30,
  expInflation: 30,
  battleCommands: [1, 2, 3, 4, 5, 0, -1],
};
const outfit = { weaponId: Item.sword, shieldId: 0, armorId: 0, helmetId: 0, accessoryId: 0 };
const actors = table(lcf.Actor, {
  Ann: {
    ...person,
    characterName: 'People',
    parameters: curves(100, 40, 90),
    initialEquipment: outfit,
    skills: learnings([1, Skill.fire], [1, Skill.heal], [3, Skill.raise]),
  },
  Bo: { ...person, parameters: curves(80, 30, 50), twoWeapon: true },
  Cy: { ...person, parameters: curves(60, 20, 40) },
});

const classes = table(lcf.Class, {
  Mage: { parameters: curves(50, 10, 70), skills: learnings([1, Skill.lull]), battleCommands: [2, 0] },
});

export function pattern(values: Partial<lcf.EnemyAction>): lcf.EnemyAction {
  return create(lcf.EnemyAction, { id: 1, ...values });
}

const idles = [pattern({ basic: lcf.EnemyActionBasic.values.nothing })];
const enemies = table(lcf.Enemy, {
  Slime: { maxHp: 20, defense: 0, agility: 10, exp: 40, gold: 12, dropId: Item.potion, actions: idles },
  Ogre: { maxHp: 500, maxSp: 50, attack: 60, defense: 0, agility: 10, actions: idles },
});

/** Three actors of whom two are in the party, two enemies, and one of each kind of item, skill and state. */
export function smallDatabase(): lcf.Database {
  const frames = Array.from({ length: 10 }, (_, index) => create(lcf.AnimationFrame, { id: index + 1 }));
  const database = create(lcf.Database, {
    actors: actors.rows(),
    classes: classes.rows(),
    skills: skills.rows(),
    items: items.rows(),
    states: states.rows(),
    attributes: attributes.rows(),
    enemies: enemies.rows(),
    animations: [create(lcf.Animation, { id: 1, frames })],
    terrains: [create(lcf.Terrain, { id: 1 })],
  });
  database.battlecommands.commands = commands.rows();
  database.system.party = [ANN, BO];
  Object.assign(database.terms, {
    encounter: ' appears',
    attacking: ' attacks',
    defending: ' defends',
    enemyDamaged: ' damage',
    actorDamaged: ' damage',
    hpRecovery: ' recovered',
    healthPoints: 'HP',
    victory: 'Victory',
    defeat: 'Defeat',
    escapeSuccess: 'Got away',
    escapeFailure: 'Cornered',
    expReceived: ' EXP',
    level: 'Level',
    levelUp: '!',
    skillLearned: ' learned',
  });
  return database;
}
