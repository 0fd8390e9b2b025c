import type { Save } from '../../../formats/lcf';
import { phrase } from '../../../locale/phrase';
import { createActors, createParty } from '../rules';
import { loadSave } from '../saves';
import { closeGlobalSave } from '../saves/global-save';
import { startCommonThreads } from '../schedule';
import { dropCaches } from '../state/caches';
import { row, type Need } from '../state/content';
import { GameError } from '../state/cues';
import type { Game } from '../state/game';
import type { SceneRecord, Start } from '../state/stage';
import { createState } from '../state/state';
import { parkVehicles, placeHero, mapInfo } from '../world';
import { startBattleTest } from './battle';
import { createMapScene } from './map';
import { createTitleScene } from './menus';
import { restartKeyPatch } from '../state/key-patch';
import { cloneMapsOf } from '../saves/map';

/** The blank screen before each kind of start, in ticks. */
const DELAYS = { title: 20, newGame: 60, save: 60, battleTest: 0 } as const;

function saveIn(game: Game, slot: number): Save {
  const save = game.saves.get(slot);
  if (!save) throw new GameError(phrase('game.slotEmpty', { slot }));
  if (save === 'damaged') throw new GameError(phrase('game.slotDamaged', { slot }));
  return save;
}

function startingPlace(
  game: Game,
  { at }: Extract<Start, { kind: 'newGame' }>,
): { mapId: number; x: number; y: number } {
  const { partyMapId: mapId, partyX: x, partyY: y } = game.content.tree.start;
  if (!at && mapId === 0) throw new GameError(phrase('game.noStart'));
  return at ?? { mapId, x, y };
}

export function needOf(game: Game, start: Start): Need | undefined {
  if (start.kind !== 'newGame' && start.kind !== 'save') return undefined;
  const id = start.kind === 'save' ? saveIn(game, start.slot).partyLocation.mapId : startingPlace(game, start).mapId;
  const askedBy = start.kind === 'save' ? phrase('place.saveSlot', { slot: start.slot }) : phrase('place.start');
  const clones =
    start.kind === 'save' ? cloneMapsOf(saveIn(game, start.slot)).filter((each) => mapInfo(game, each)) : [];
  const lacking = [id, ...clones].find((each) => !game.content.maps.has(each));
  return lacking === undefined ? undefined : { kind: 'map', id: lacking, askedBy };
}

function firstScene(game: Game, start: Start): SceneRecord {
  if (start.kind === 'title') return createTitleScene(game);
  if (start.kind === 'battleTest') {
    if (!row(game.content.database.troops, start.troopId))
      throw new GameError(phrase('game.noTroop', { id: start.troopId }));
    return startBattleTest(game, start.troopId);
  }
  game.state.party = createParty(game);
  parkVehicles(game);
  startCommonThreads(game);
  if (start.kind === 'save') {
    loadSave(game, saveIn(game, start.slot));
  } else {
    const { mapId, x, y } = startingPlace(game, start);
    placeHero(game, mapId, x, y);
  }
  return createMapScene(start.kind === 'save');
}

/** Replaces the state with that of a start whose needs are met. */
export function restart(game: Game, start: Start): void {
  const { stage } = game.state;
  const isFirst = stage.scenes.length === 0;
  if (start.kind === 'title') closeGlobalSave(game);
  game.state = createState(game.content, game.state);
  dropCaches(game);
  game.state.actors = createActors(game);
  stage.request = null;
  if (isFirst || start.kind === (game.content.rules.skipsTitle ? 'newGame' : 'title')) restartKeyPatch(game);
  stage.scenes = [firstScene(game, start)];
  stage.delayTicks = isFirst ? 0 : DELAYS[start.kind];
}
