import type { AssetFolder, Table } from '../../../../formats/commands';
import * as lcf from '../../../../formats/lcf';
import type { Database, MapTree } from '../../../../formats/lcf';
import { idUse, type PlacedUse, type Use } from '../../../check/survey';
import { realUses } from './steps';

// The editor keeps a value in every field, also in those that the entry's type ignores, so each is asked for by hand.

export function file(folder: AssetFolder, name: string, isActive = true): Use {
  return { to: 'asset', folder, name, isDormant: !isActive };
}

/** Zero is "none" throughout the database. */
export function named(to: Table, id: number, isActive = true): Use[] {
  return isActive && id > 0 ? [idUse(to, id)] : [];
}

function switched(id: number, isActive: boolean): Use[] {
  return isActive ? [idUse('switch', id, 'write')] : [];
}

function learned({ skills }: lcf.Actor | lcf.Class): Use[] {
  return skills.flatMap(({ skillId }) => named('skill', skillId));
}

function actorUses(actor: lcf.Actor): Use[] {
  return [
    file('CharSet', actor.characterName),
    file('FaceSet', actor.faceName),
    ...named('class', actor.classId),
    ...Object.values(actor.initialEquipment).flatMap((id) => named('item', id)),
    ...learned(actor),
  ];
}

function skillUses({ type, soundEffect, animationId, switchId }: lcf.Skill): Use[] {
  const { teleport, escape, switch: switchType } = lcf.SkillType.values;
  const hasSound = type === teleport || type === escape || type === switchType;
  return [
    file('Sound', soundEffect.name, hasSound),
    ...named('animation', animationId, !hasSound),
    ...switched(switchId, type === switchType),
  ];
}

function itemUses({ type, skillId, switchId, animationId }: lcf.Item): Use[] {
  const { book, special, weapon, switch: switchType } = lcf.ItemType.values;
  return [
    ...named('skill', skillId, type === book || type === special),
    ...named('animation', animationId, type === weapon),
    ...switched(switchId, type === switchType),
  ];
}

function enemyUses(enemy: lcf.Enemy): Use[] {
  const { skill, transformation } = lcf.EnemyActionKind.values;
  const actions = enemy.actions.flatMap((action) => [
    ...named('skill', action.skillId, action.kind === skill),
    ...named('enemy', action.enemyId, action.kind === transformation),
    ...named('switch', action.switchId, action.conditionType === lcf.EnemyActionConditionType.values.switch),
    ...switched(action.switchOnId, action.switchOn),
    ...switched(action.switchOffId, action.switchOff),
  ]);
  return [file('Monster', enemy.battlerName), ...named('item', enemy.dropId), ...actions];
}

function terrainUses(terrain: lcf.Terrain): Use[] {
  const usesFrames = terrain.backgroundType === lcf.TerrainBackgroundAssociation.values.frame;
  return [
    file('Backdrop', terrain.backgroundName, !usesFrames),
    file('Frame', terrain.backgroundAName, usesFrames),
    file('Frame', terrain.backgroundBName, usesFrames && terrain.backgroundB),
    file('Sound', terrain.footstep.name),
  ];
}

function animationUses({ large, animationName, timings }: lcf.Animation): Use[] {
  return [file(large ? 'Battle2' : 'Battle', animationName), ...timings.map(({ se }) => file('Sound', se.name))];
}

function battlerAnimationUses({ poses, weapons }: lcf.BattlerAnimation): Use[] {
  return [
    ...poses.map(({ battlerName }) => file('BattleCharSet', battlerName)),
    ...weapons.map(({ weaponName }) => file('BattleWeapon', weaponName)),
  ];
}

function systemUses({ system, battlecommands: battle }: Database): Use[] {
  const audio = Object.entries(lcf.System.fields).flatMap(([key, { node }]) => {
    if (node !== lcf.Music && node !== lcf.Sound) return [];
    return [file(node === lcf.Music ? 'Music' : 'Sound', (system[key as keyof lcf.System] as lcf.Sound).name)];
  });
  return [
    ...[system.boatName, system.shipName, system.airshipName].map((name) => file('CharSet', name)),
    file('Title', system.titleName, system.showTitle),
    file('GameOver', system.gameoverName),
    file('System', system.systemName),
    file('System2', system.system2Name),
    file('Frame', system.frameName, system.showFrame),
    file('Backdrop', system.battletestBackground, false),
    ...audio,
    ...system.party.flatMap((id) => named('actor', id)),
    ...named('commonEvent', battle.deathEvent, battle.deathHandler),
    ...named('map', battle.deathTeleportId, battle.deathHandler && battle.deathTeleport),
  ];
}

/** What the entries name. Scripts and their conditions are not among them. */
export function databaseUses(database: Database, fileName: string): PlacedUse[] {
  const table = <Row extends { id: number; name: string }>(
    to: Table,
    rows: readonly Row[],
    usesOf: (row: Row) => Use[],
  ): PlacedUse[] =>
    rows.flatMap((row) => {
      const place = { file: fileName, name: `${to} ${row.id} "${row.name}"` };
      return realUses(usesOf(row)).map((use) => ({ use, place, owner: idUse(to, row.id) }));
    });
  const system = { file: fileName, name: 'system' };
  return [
    ...realUses(systemUses(database)).map((use) => ({ use, place: system })),
    ...table('actor', database.actors, actorUses),
    ...table('class', database.classes, learned),
    ...table('skill', database.skills, skillUses),
    ...table('item', database.items, itemUses),
    ...table('enemy', database.enemies, enemyUses),
    ...table('troop', database.troops, ({ members }) => members.flatMap(({ enemyId }) => named('enemy', enemyId))),
    ...table('terrain', database.terrains, terrainUses),
    ...table('animation', database.animations, animationUses),
    ...table('battlerAnimation', database.battleranimations, battlerAnimationUses),
    ...table('chipset', database.chipsets, ({ chipsetName }) => [file('ChipSet', chipsetName)]),
  ];
}

export function treeUses({ maps, start }: MapTree, fileName: string): PlacedUse[] {
  const starts = [
    idUse('map', start.partyMapId),
    ...[start.boatMapId, start.shipMapId, start.airshipMapId].flatMap((id) => named('map', id)),
  ];
  return [
    ...starts.map((use) => ({ use, place: { file: fileName, name: 'start' } })),
    ...maps.flatMap((info) =>
      realUses([
        file('Music', info.music.name, info.musicType === lcf.MapMusicType.values.specific),
        file('Backdrop', info.backgroundName, info.backgroundType === lcf.MapBackgroundType.values.specific),
        ...info.encounters.flatMap(({ troopId }) => named('troop', troopId)),
      ]).map((use) => ({ use, place: { file: fileName, map: info.id, name: info.name } })),
    ),
  ];
}
