import { create, SaveMapInfo, SaveTarget, type Save, type SaveMapEvent } from '../../../formats/lcf';
import type { Game } from '../state/game';
import { createMapState, SUBSTITUTABLE_TILES, type Panorama, type TeleportTarget } from '../state/map';
import { currentMap, loadEvents, mapInfo, setChipset } from '../world';
import { loadEvent, saveEvent } from './characters';
import type { Character } from '../state/character';
import { cloneEvent, destroyEvent } from '../world/cloning';

const OWN_ENCOUNTER_STEPS = -1;
const OWN_CHIPSET = 0;
const ESCAPE_TARGET_ID = 0;

/** How often the editor has saved the current map. A save's events apply only while this is what it was. */
export function mapSaveCount(game: Game): number {
  const { saveCount, saveCount2k3e } = currentMap(game);
  return game.content.rules.hasSecondSaveCount && saveCount2k3e > 0 ? saveCount2k3e : saveCount;
}

function ownEncounterSteps(game: Game): number {
  return mapInfo(game, game.state.map.id)?.encounterSteps ?? 0;
}

function savePanorama({ name, loopsX, loopsY, speedX, speedY }: Panorama): Partial<SaveMapInfo> {
  return {
    parallaxName: name,
    parallaxHorz: loopsX,
    parallaxHorzAuto: speedX !== 0,
    parallaxHorzSpeed: speedX,
    parallaxVert: loopsY,
    parallaxVertAuto: speedY !== 0,
    parallaxVertSpeed: speedY,
  };
}

function loadPanorama(saved: SaveMapInfo): Panorama | null {
  if (saved.parallaxName === '') return null;
  return {
    name: saved.parallaxName,
    loopsX: saved.parallaxHorz,
    loopsY: saved.parallaxVert,
    speedX: saved.parallaxHorzAuto ? saved.parallaxHorzSpeed : 0,
    speedY: saved.parallaxVertAuto ? saved.parallaxVertSpeed : 0,
  };
}

function saveSource({ state: { map } }: Game, { index }: Character): Partial<SaveMapEvent> {
  const source = map.eventSources?.[index];
  const isClone = source && (source.mapId !== map.id || source.eventId !== source.id);
  return isClone ? { easyrpgCloneMapId: source.mapId, easyrpgCloneEventId: source.eventId } : {};
}

/** The maps that a save's clones come from. */
export function cloneMapsOf({ mapInfo: { events } }: Save): number[] {
  return events.map(({ easyrpgCloneMapId }) => easyrpgCloneMapId).filter((id) => id > 0);
}

/** An event that the save does not list has been destroyed. */
function loadClones(game: Game, saved: ReadonlyMap<number, SaveMapEvent>): void {
  for (const { id } of game.state.map.events) if (!saved.has(id)) destroyEvent(game, id);
  for (const { id, easyrpgCloneMapId: mapId, easyrpgCloneEventId: eventId, positionX, positionY } of saved.values()) {
    if (mapId > 0) cloneEvent(game, { id, mapId, eventId }, positionX, positionY);
  }
}

export function saveMap(game: Game): SaveMapInfo {
  const { map, camera } = game.state;
  return create(SaveMapInfo, {
    positionX: camera.x,
    positionY: camera.y,
    encounterSteps: map.encounterSteps === ownEncounterSteps(game) ? OWN_ENCOUNTER_STEPS : map.encounterSteps,
    chipsetId: map.chipsetId === currentMap(game).chipsetId ? OWN_CHIPSET : map.chipsetId,
    events: map.events.map((event) => ({ ...saveEvent(game, event), ...saveSource(game, event) })),
    lowerTiles: [...map.lowerTiles],
    upperTiles: [...map.upperTiles],
    ...(map.changedPanorama && savePanorama(map.changedPanorama)),
  });
}

function substitutions(saved: readonly number[]): number[] {
  return Array.from({ length: SUBSTITUTABLE_TILES }, (_, tile) =>
    saved[tile] < SUBSTITUTABLE_TILES ? saved[tile] : tile,
  );
}

/** Returns whether the map is as it was when the game was saved; if not, its events start afresh. */
export function loadMap(game: Game, { mapInfo: saved, partyLocation, panorama }: Save): boolean {
  const { state } = game;
  const map = (state.map = createMapState());
  map.id = partyLocation.mapId;
  map.encounterSteps = saved.encounterSteps < 0 ? ownEncounterSteps(game) : saved.encounterSteps;
  map.lowerTiles = substitutions(saved.lowerTiles);
  map.upperTiles = substitutions(saved.upperTiles);
  map.changedPanorama = loadPanorama(saved);
  state.camera.x = saved.positionX;
  state.camera.y = saved.positionY;
  setChipset(game, game.content.rules.savesKeepChipset ? saved.chipsetId : OWN_CHIPSET);
  loadEvents(game);
  if (partyLocation.mapSaveCount !== mapSaveCount(game)) return false;

  map.panoramaX = panorama.panX;
  map.panoramaY = panorama.panY;
  const savedEvents = new Map(saved.events.map((event) => [event.id, event]));
  if (game.content.rules.patches.easyRpg) loadClones(game, savedEvents);
  for (const event of map.events) {
    const savedEvent = savedEvents.get(event.id);
    if (savedEvent) loadEvent(game, event, savedEvent);
  }
  return true;
}

function saveTarget(id: number, { mapId, x, y, switchId }: TeleportTarget): SaveTarget {
  return create(SaveTarget, { id, mapId, mapX: x, mapY: y, switchOn: switchId > 0, switchId });
}

function loadTarget({ mapId, mapX, mapY, switchOn, switchId }: SaveTarget): TeleportTarget {
  return { mapId, x: mapX, y: mapY, switchId: switchOn ? switchId : 0 };
}

/** The escape target comes first, even when there is none; each teleport target has its map's id. */
export function saveTargets({ state: { escapeTarget, teleportTargets } }: Game): SaveTarget[] {
  const escape = escapeTarget ? saveTarget(ESCAPE_TARGET_ID, escapeTarget) : create(SaveTarget);
  return [escape, ...teleportTargets.map((target) => saveTarget(target.mapId, target))];
}

export function loadTargets({ state }: Game, saved: readonly SaveTarget[]): void {
  const escape = saved.find(({ id, mapId }) => id === ESCAPE_TARGET_ID && mapId > 0);
  state.escapeTarget = escape ? loadTarget(escape) : null;
  state.teleportTargets = saved
    .filter(({ id }) => id !== ESCAPE_TARGET_ID)
    .map(loadTarget)
    .sort((a, b) => a.mapId - b.mapId);
}
