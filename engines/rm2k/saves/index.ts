// The state in and out of the original's save records. A loaded state shares scripts and routes with its save,
// which is safe because nothing changes those.
import {
  create,
  Save,
  SaveActor,
  SaveCommonEvent,
  SaveEasyRpgData,
  SaveInventory,
  SavePanorama,
  SaveTitle,
} from '../../../formats/lcf';
import { timestampOf } from '../../../formats/lcf';
import { actorFromSave, actorToSave, partyFromSave, partyMembers } from '../rules';
import { dropCaches } from '../state/caches';
import { wallClock } from '../state/devices';
import type { Game } from '../state/game';
import { Vehicle } from '../state/map';
import { loadHero, loadVehicle, saveHero, saveVehicle } from './characters';
import { loadStrings, saveStrings } from './maniac';
import { loadMap, loadTargets, mapSaveCount, saveMap, saveTargets } from './map';
import { loadOptions, saveOptions } from './options';
import { saveTexts } from './patched-pictures';
import { loadPictures, loadScreen, savePictures, saveScreen } from './screen';
import { loadSystem, loadTimers, saveSystem, saveTimers } from './system';
import { isUnderWay, loadThread, saveParallelThread, saveThread } from './threads';

const FACES = ['face1', 'face2', 'face3', 'face4'] as const;
/** Timestamps count days. */
const ONE_SECOND = 1 / 86_400;

/** A game that is not told the time only makes this the newest save; the host puts in the real time. */
function nextTimestamp(game: Game): number {
  if (game.content.rules.readsDevices) return timestampOf(wallClock(game).getTime());
  const times = [...game.saves.values()].map((save) => (save === 'damaged' ? 0 : save.title.timestamp || 0));
  return Math.max(0, ...times) + ONE_SECOND;
}

function saveTitle(game: Game): SaveTitle {
  const members = partyMembers(game).slice(0, FACES.length);
  const title = create(SaveTitle, { timestamp: nextTimestamp(game) });
  members.forEach(({ faceName, faceId }, place) => {
    title[`${FACES[place]}Name`] = faceName;
    title[`${FACES[place]}Id`] = faceId;
  });
  const leader = members.at(0);
  return leader ? { ...title, heroName: leader.name, heroLevel: leader.level, heroHp: leader.currentHp } : title;
}

function saveInventory(game: Game): SaveInventory {
  const { party, itemIds, itemCounts, itemUsage, ...numbers } = game.state.party;
  const lists = { party: [...party], itemIds: [...itemIds], itemCounts: [...itemCounts], itemUsage: [...itemUsage] };
  const saved = create(SaveInventory, { ...numbers, ...lists });
  saveTimers(game, saved);
  return saved;
}

function saveCommonEvents(game: Game): SaveCommonEvent[] {
  const saved = game.content.database.commonevents.map((_, index) => create(SaveCommonEvent, { id: index + 1 }));
  for (const thread of game.state.commonThreads) {
    saved[thread.ownerId - 1].parallelEventExecstate = saveParallelThread(game, thread, 0);
  }
  return saved;
}

/** The game as it stands, as a save. It changes nothing. */
export function toSave(game: Game): Save {
  const { state, content } = game;
  const partyLocation = saveHero(game);
  partyLocation.mapSaveCount = mapSaveCount(game);
  partyLocation.databaseSaveCount = content.database.system.saveCount;
  const system = saveSystem(game);
  saveStrings(game, system);
  saveOptions(game, system);
  return create(Save, {
    title: saveTitle(game),
    system,
    screen: saveScreen(game),
    pictures: savePictures(game),
    partyLocation,
    boatLocation: saveVehicle(game, Vehicle.boat),
    shipLocation: saveVehicle(game, Vehicle.ship),
    airshipLocation: saveVehicle(game, Vehicle.airship),
    actors: state.actors.map((actor) => create(SaveActor, actorToSave(game, actor))),
    inventory: saveInventory(game),
    targets: saveTargets(game),
    mapInfo: saveMap(game),
    panorama: create(SavePanorama, { panX: state.map.panoramaX | 0, panY: state.map.panoramaY | 0 }),
    foregroundEventExecstate: saveThread(game, state.foreground),
    commonEvents: saveCommonEvents(game),
    easyrpgData: create(SaveEasyRpgData, { windows: saveTexts(game) }),
    komaTexts: state.texts.written.map((text, index) => ({ ...text, id: index + 1 })),
    komaShownPictures: [...state.texts.shownPictures],
  });
}

/** Fills a slot, and asks the host to make it last. */
export function saveGame(game: Game, slot: number): void {
  const { system } = game.state;
  system.saveSlot = slot;
  system.saveCount++;
  const save = toSave(game);
  game.saves.set(slot, save);
  game.out.push({ kind: 'save', slot, save });
}

function loadScripts(game: Game, save: Save): void {
  const { foreground, commonThreads } = game.state;
  loadThread(game, foreground, save.foregroundEventExecstate);
  if (save.partyLocation.databaseSaveCount !== game.content.database.system.saveCount) return;
  for (const thread of commonThreads) {
    const saved = save.commonEvents.at(thread.ownerId - 1)?.parallelEventExecstate;
    if (saved && isUnderWay(saved)) loadThread(game, thread, saved);
  }
}

/** Lays a save over the state of a new game. The save's map must be in the content. */
export function loadSave(game: Game, save: Save): void {
  const { state } = game;
  loadSystem(game, save.system);
  loadStrings(game, save.system);
  state.loadedFrame = save.system.frameCount;
  loadOptions(game, save.system);
  loadTimers(game, save.inventory);
  save.actors.slice(0, state.actors.length).forEach((saved, index) => {
    state.actors[index] = actorFromSave(game, { ...saved, id: index + 1 });
  });
  state.party = partyFromSave(game, save.inventory);
  loadScreen(game, save.screen);
  loadPictures(game, save);

  state.texts = {
    written: save.komaTexts.map(({ id: _, ...text }) => text),
    shownPictures: [...save.komaShownPictures],
  };
  loadTargets(game, save.targets);
  loadHero(game, save.partyLocation);
  loadVehicle(game, Vehicle.boat, save.boatLocation);
  loadVehicle(game, Vehicle.ship, save.shipLocation);
  loadVehicle(game, Vehicle.airship, save.airshipLocation);
  // RPG_RT drops every running script when the map has been edited since.
  if (loadMap(game, save)) loadScripts(game, save);
  dropCaches(game);
}
