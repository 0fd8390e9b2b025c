import { playMusic } from '../state/audio';
import { DOWN } from '../state/character';
import type { Game } from '../state/game';
import { createCamera, createMapState, type TeleportTarget, type Teleport } from '../state/map';
import { setSwitch } from '../state/memory';
import { centreOnHero } from './camera';
import { faceOwnDirection } from './directions';
import { setChipset } from './grid';
import { refreshHeroSprite } from './hero-sprite';
import { AREA, mapInfo, settingOwner } from './map-tree';
import { resetWalkFrame } from './motion';
import { placeCharacter } from './occupancy';
import { loadEvents } from './pages';
import { ownPanoramaOf } from './panorama';
import { eraseMapPictures } from './pictures';
import { stopFlash } from './screen';
import { abandonVehicle, riddenVehicle } from './vehicles';

const OWN_MUSIC = 2;
const FORBIDDEN = 2;
const PERMISSIONS = ['save', 'escape', 'teleport'] as const;

/** Aboard a vehicle, the map's music waits until the party gets off. */
export function playMapMusic(game: Game): void {
  const owner = settingOwner(game, 'musicType');
  if (owner?.musicType !== OWN_MUSIC || owner.music.name === '') return;
  if (game.state.travel.aboard) game.state.system.beforeVehicleMusic = { ...owner.music };
  else playMusic(game, owner.music);
}

/** Swaps the current map for one in its first state. */
function loadMap(game: Game, id: number): void {
  const { state, content } = game;
  state.map = Object.assign(createMapState(), { id, encounterSteps: mapInfo(game, id)?.encounterSteps ?? 0 });
  state.camera = Object.assign(createCamera(content.screen), { followsHero: state.camera.followsHero });
  ownPanoramaOf.drop(game);
  setChipset(game, 0);
  loadEvents(game);
}

/** What the map tree lays down for the current map. */
function applyMapSettings(game: Game): void {
  for (const name of PERMISSIONS) game.state.system[`${name}Allowed`] = settingOwner(game, name)?.[name] !== FORBIDDEN;
  playMapMusic(game);
}

/** Puts the party down at once, with its vehicle. The map must be in the content already. */
export function placeHero(game: Game, mapId: number, x: number, y: number): void {
  const { hero, travel, map } = game.state;
  for (const character of [hero, riddenVehicle(game)]) if (character) placeCharacter(game, character, mapId, x, y);
  if (mapId !== map.id) {
    hero.jumping = false;
    resetWalkFrame(hero);
    loadMap(game, mapId);
    applyMapSettings(game);
  }
  travel.totalEncounterRate = 0;
  travel.menuCalling = false;
  refreshHeroSprite(game);
  centreOnHero(game);
}

/** Ends what belongs to the map that a teleport leaves. The foreground script goes on, without a "this event". */
function leaveMap(game: Game): void {
  const { foreground, screen } = game.state;
  for (const frame of foreground.frames) frame.eventId = 0;
  eraseMapPictures(game);
  screen.battleanimActive = false;
  stopFlash(game);
}

export function teleportHero(game: Game, { mapId, x, y, direction }: Teleport): void {
  const { hero, map } = game.state;
  if (mapId !== map.id) leaveMap(game);
  if (direction >= 0) {
    hero.direction = direction;
    faceOwnDirection(hero);
  }
  placeHero(game, mapId, x, y);
}

/** The Teleport and Escape skills. The party goes once the map is back on screen. */
export function travelTo(game: Game, { mapId, x, y, switchId }: TeleportTarget): void {
  const info = mapInfo(game, mapId);
  abandonVehicle(game);
  const destination = info?.type === AREA ? info.parentMap : mapId;
  game.state.travel.teleport = { mapId: destination, x, y, direction: DOWN, cause: 'skill' };
  setSwitch(game, switchId, true);
}
