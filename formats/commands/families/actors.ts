import { asset, choice, flag, id, int, text, variant, writtenId } from '../field';
import { layout } from '../layout';
import { actors, addUnlessOne, amount, idAmount, removeUnlessZero } from '../operands';

export const ChangeGold = layout(10310, 'changeGold', { operation: addUnlessOne(0), amount: amount(1, 2) });

export const ChangeItems = layout(10320, 'changeItems', {
  operation: addUnlessOne(0),
  item: idAmount(1, 2, 'item', 'write'),
  amount: amount(3, 4, 1),
});

export const ChangeParty = layout(10330, 'changeParty', {
  operation: removeUnlessZero(0),
  actor: idAmount(1, 2, 'actor', 'write'),
});

const growth = { actors: actors(), operation: addUnlessOne(2), amount: amount(3, 4), showMessage: flag(5) };
export const ChangeExp = layout(10410, 'changeExp', growth);
export const ChangeLevel = layout(10420, 'changeLevel', growth);

export const ChangeStat = layout(10430, 'changeStat', {
  actors: actors(),
  operation: addUnlessOne(2),
  stat: choice(3, ['maxHp', 'maxSp', 'attack', 'defense', 'spirit', 'agility']),
  amount: amount(4, 5),
});

export const ChangeSkills = layout(10440, 'changeSkills', {
  actors: actors(),
  operation: removeUnlessZero(2),
  skill: idAmount(3, 4, 'skill'),
});

export const ChangeEquipment = layout(10450, 'changeEquipment', {
  actors: actors(),
  change: variant(2, {
    equip: { item: idAmount(3, 4, 'item', 'write') },
    unequip: { slot: choice(3, ['weapon', 'shield', 'armor', 'helmet', 'accessory', 'all']) },
  }),
});

export const ChangeHp = layout(10460, 'changeHp', {
  actors: actors(),
  operation: removeUnlessZero(2),
  amount: amount(3, 4),
  canKill: flag(5),
});

export const ChangeSp = layout(10470, 'changeSp', {
  actors: actors(),
  operation: removeUnlessZero(2),
  amount: amount(3, 4),
});

export const ChangeState = layout(10480, 'changeState', {
  actors: actors(),
  operation: removeUnlessZero(2),
  state: id(3, 'state'),
});

export const FullHeal = layout(10490, 'fullHeal', { actors: actors() });

export const SimulatedAttack = layout(10500, 'simulatedAttack', {
  actors: actors(),
  attack: int(2),
  defensePercent: int(3),
  spiritPercent: int(4),
  variance: int(5),
  storeDamage: variant(6, { nowhere: {}, variable: { id: writtenId(7, 'variable') } }, { otherwise: 'variable' }),
});

export const ChangeActorName = layout(10610, 'changeActorName', { actor: writtenId(0, 'actor'), name: text() });
export const ChangeActorTitle = layout(10620, 'changeActorTitle', { actor: writtenId(0, 'actor'), title: text() });

export const ChangeActorSprite = layout(10630, 'changeActorSprite', {
  actor: writtenId(0, 'actor'),
  file: asset('CharSet'),
  index: int(1),
  transparent: flag(2),
});

export const ChangeActorFace = layout(10640, 'changeActorFace', {
  actor: writtenId(0, 'actor'),
  file: asset('FaceSet'),
  index: int(1),
});

/** 2003 only. Class 0 is no class. */
export const ChangeClass = layout(1008, 'changeClass', {
  actors: actors(),
  class: id(2, 'class', { default: 0 }),
  resetLevel: flag(3),
  skills: choice(4, ['keep', 'replace', 'add']),
  stats: choice(5, ['keep', 'halve', 'level1', 'currentLevel']),
  showMessage: flag(6),
});

/** 2003 only. Removing command 0 removes them all. */
export const ChangeBattleCommands = layout(1009, 'changeBattleCommands', {
  actors: actors(),
  command: id(2, 'battleCommand', { default: 0 }),
  operation: choice(3, ['remove', 'add'], 'add'),
});
