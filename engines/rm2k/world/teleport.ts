import { playMusic } from '../state/audio';
import { DOWN } from '../state/character';
import type { Game } from '../state/game';
import { createCamera, createMapState, type Target, type Teleport } from '../state/map';
import { setSwitch } from '../state/memory';
import { centreOnHero } from './camera';
import { faceOwnDirection } from './directions';
import { setChipset } from './grid';
import { refreshHeroSprite } from './hero-sprite';
import { AREA, mapInfo, settingOwner } from './map-tree';
import { standUpright } from './motion';
import { placeCharacter } from './occupancy';
import { loadEvents } from './pages';
import { ownPanoramaOf } from './panorama';
import { eraseMapPictures } from './pictures';
import { stopFlash } from './screen';
import { abandonVehicle, riddenVehicle } from './vehicles';

const FORBIDDEN = 2;
const OWN_MUSIC = 2;

/** Aboard a vehicle, the map's music waits until the party gets off. */
export function playMapMusic(game: Game): void {
  const owner = settingOwner(game, 'musicType');
  if (owner?.musicType !== OWN_MUSIC || owner.music.name === '') return;
  if (game.state.travel.aboard) game.state.system.beforeVehicleMusic = { ...owner.music };
  else playMusic(game, owner.music);
}

function enterMap(game: Game, id: number): void {
  const { state } = game;
  const { hero, system } = state;
  state.map = { ...createMapState(), id, encounterSteps: mapInfo(game, id)?.encounterSteps ?? 0 };
  state.camera = { ...createCamera(game.content.screen), followsHero: state.camera.followsHero };
  ownPanoramaOf.drop(game);
  setChipset(game, 0);
  loadEvents(game);
  system.saveAllowed = settingOwner(game, 'save')?.save !== FORBIDDEN;
  system.escapeAllowed = settingOwner(game, 'escape')?.escape !== FORBIDDEN;
  system.teleportAllowed = settingOwner(game, 'teleport')?.teleport !== FORBIDDEN;
  hero.jumping = false;
  standUpright(hero);
  playMapMusic(game);
}

/** Moves the party and its vehicle at once. Another map must be in the content already. */
export function placeHero(game: Game, mapId: number, x: number, y: number): void {
  const { hero, travel, map } = game.state;
  const vehicle = riddenVehicle(game);
  placeCharacter(game, hero, mapId, x, y);
  if (vehicle) placeCharacter(game, vehicle, mapId, x, y);
  travel.totalEncounterRate = 0;
  travel.menuCalling = false;
  if (mapId !== map.id) enterMap(game, mapId);
  centreOnHero(game);
  refreshHeroSprite(game);
}

function leaveEffectsBehind(game: Game): void {
  const { screen, foreground } = game.state;
  stopFlash(game);
  screen.battleanimActive = false;
  eraseMapPictures(game);
  for (const frame of foreground.frames) frame.eventId = 0;
}

export function teleportHero(game: Game, { mapId, x, y, direction }: Teleport): void {
  const { hero, map } = game.state;
  placeHero(game, mapId, x, y);
  if (direction >= 0) {
    hero.direction = direction;
    faceOwnDirection(hero);
  }
  if (mapId !== map.id) leaveEffectsBehind(game);
}

/** The Teleport and Escape skills. The party goes once the map is back on screen. */
export function travelTo(game: Game, { mapId, x, y, switchId }: Target): void {
  const info = mapInfo(game, mapId);
  abandonVehicle(game);
  const destination = info?.type === AREA ? info.parentMap : mapId;
  game.state.travel.teleport = { mapId: destination, x, y, direction: DOWN, cause: 'skill' };
  setSwitch(game, switchId, true);
}
