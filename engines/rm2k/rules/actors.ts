import type { Actor, SaveActor } from '../../../formats/lcf';
import { type ActorState, FRONT_ROW, SLOT_COUNT } from '../state/actor';
import { createCombat } from '../state/battler';
import { clamp } from '../state/numbers';
import { slotType, wear } from './equipment';
import { maxLevelOf, setLevel } from './experience';
import { suitsActor } from './gear';
import { imposeStates, refillPoints } from './health';
import { actorData, itemById, type HasContent, skillById } from './tables';

/** A saved name or title that means "as in the database". */
const UNCHANGED_TEXT = '\x01';
const SEE_THROUGH = 3;
const UNCHANGED_COMMANDS = [-1, -1, -1, -1, -1, -1, -1];

type Outfit = Actor['initialEquipment'];

export function outfitIds({ weaponId, shieldId, armorId, helmetId, accessoryId }: Outfit): number[] {
  return [weaponId, shieldId, armorId, helmetId, accessoryId];
}

/** As in RPG_RT, no file name brings back the database's sprite. */
export function setSprite(game: HasContent, actor: ActorState, name: string, index: number, seeThrough: boolean): void {
  const data = actorData(game, actor);
  actor.spriteName = name || data.characterName;
  actor.spriteId = name ? index : data.characterIndex;
  actor.transparency = (name ? seeThrough : data.transparent) ? SEE_THROUGH : 0;
}

/** No file name brings back the database's face. */
export function setFace(game: HasContent, actor: ActorState, name: string, index: number): void {
  const data = actorData(game, actor);
  actor.faceName = name || data.faceName;
  actor.faceId = name ? index : data.faceIndex;
}

function blankActor(game: HasContent, data: Actor, id: number): ActorState {
  return {
    side: 'actor',
    id,
    name: data.name,
    title: data.title,
    spriteName: data.characterName,
    spriteId: data.characterIndex,
    transparency: data.transparent ? SEE_THROUGH : 0,
    faceName: data.faceName,
    faceId: data.faceIndex,
    level: 0,
    exp: 0,
    hpMod: 0,
    spMod: 0,
    attackMod: 0,
    defenseMod: 0,
    spiritMod: 0,
    agilityMod: 0,
    skills: [],
    equipped: Array<number>(SLOT_COUNT).fill(0),
    currentHp: 0,
    currentSp: 0,
    battleCommands: [...data.battleCommands],
    status: game.content.database.states.map(() => 0),
    changedBattleCommands: false,
    classId: -1,
    row: FRONT_ROW,
    twoWeapon: data.twoWeapon,
    lockEquipment: data.lockEquipment,
    autoBattle: data.autoBattle,
    superGuard: data.superGuard,
    battlerAnimation: 0,
    combat: createCombat(),
  };
}

/** Leaves off whatever no longer exists or fits: the database may have changed since the outfit was chosen. */
function fittingItem(game: HasContent, actor: ActorState, slot: number, itemId: number): number {
  const item = itemById(game, itemId);
  return item && item.type === slotType(actor, slot) && suitsActor(game, actor, item) ? itemId : 0;
}

function createActor(game: HasContent, data: Actor, id: number): ActorState {
  const actor = blankActor(game, data, id);
  if (data.initialLevel > 0) setLevel(game, actor, data.initialLevel);
  refillPoints(game, actor);
  outfitIds(data.initialEquipment).forEach((itemId, slot) => {
    wear(game, actor, slot, fittingItem(game, actor, slot, itemId));
  });
  return actor;
}

/** Every actor of the database as a new game finds them, by id - 1. */
export function createActors(game: HasContent): ActorState[] {
  return game.content.database.actors.map((data, index) => createActor(game, data, index + 1));
}

/** The actor that a save describes. Its id must be one of the database's. */
export function actorFromSave(game: HasContent, saved: SaveActor): ActorState {
  const { database, rules } = game.content;
  const actor = createActor(game, database.actors[saved.id - 1], saved.id);
  if (saved.name !== UNCHANGED_TEXT) actor.name = saved.name;
  if (saved.title !== UNCHANGED_TEXT) actor.title = saved.title;
  setSprite(game, actor, saved.spriteName, saved.spriteId, saved.transparency > 0);
  setFace(game, actor, saved.faceName, saved.faceId);
  if (saved.level >= 0) actor.level = Math.min(saved.level, maxLevelOf(game, actor));
  if (saved.exp >= 0) actor.exp = saved.exp;
  actor.hpMod = saved.hpMod;
  actor.spMod = saved.spMod;
  actor.attackMod = saved.attackMod;
  actor.defenseMod = saved.defenseMod;
  actor.spiritMod = saved.spiritMod;
  actor.agilityMod = saved.agilityMod;
  actor.skills = [...saved.skills].filter((id) => skillById(game, id)).sort((a, b) => a - b);
  actor.status = database.states.map((_, index) => saved.status[index] ?? 0);
  if (saved.currentHp >= 0) actor.currentHp = saved.currentHp;
  if (saved.currentSp >= 0) actor.currentSp = saved.currentSp;
  actor.row = clamp(saved.row, 0, 1);
  // 2000 neither changes these nor saves them.
  if (rules.actorClasses) {
    actor.classId = saved.classId <= database.classes.length ? saved.classId : 0;
    actor.changedBattleCommands = saved.changedBattleCommands;
    if (saved.changedBattleCommands) actor.battleCommands = [...saved.battleCommands];
    actor.twoWeapon = saved.twoWeapon;
    actor.lockEquipment = saved.lockEquipment;
    actor.autoBattle = saved.autoBattle;
    actor.superGuard = saved.superGuard;
    actor.battlerAnimation = saved.battlerAnimation;
  }
  actor.equipped = actor.equipped.map((_, slot) => fittingItem(game, actor, slot, saved.equipped[slot] ?? 0));
  imposeStates(game, actor, 'lasting');
  return actor;
}

/** The fields of an actor's record in a save. */
export function actorToSave(game: HasContent, actor: ActorState): Omit<ActorState, 'side' | 'combat'> {
  const { side, combat, ...fields } = actor;
  const fresh = blankActor(game, actorData(game, actor), actor.id);
  const isSame = (...keys: (keyof ActorState)[]): boolean => keys.every((key) => actor[key] === fresh[key]);
  return {
    ...fields,
    name: isSame('name') ? UNCHANGED_TEXT : actor.name,
    title: isSame('title') ? UNCHANGED_TEXT : actor.title,
    skills: [...actor.skills],
    equipped: [...actor.equipped],
    status: [...actor.status],
    battleCommands: [...(actor.changedBattleCommands ? actor.battleCommands : UNCHANGED_COMMANDS)],
    ...(isSame('spriteName', 'spriteId', 'transparency') && { spriteName: '', spriteId: 0, transparency: 0 }),
    ...(isSame('faceName', 'faceId') && { faceName: '', faceId: 0 }),
    ...(!game.content.rules.actorClasses && {
      twoWeapon: false,
      lockEquipment: false,
      autoBattle: false,
      superGuard: false,
    }),
  };
}
