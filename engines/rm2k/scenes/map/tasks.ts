import { phrase } from '../../../../locale/phrase';
import { closeMessage } from '../../message';
import { schedulerOf } from '../../schedule';
import { playMusic, stopMusic } from '../../state/audio';
import { GameError } from '../../state/cues';
import type { Game } from '../../state/game';
import type { Teleport } from '../../state/map';
import { isMessageActive } from '../../state/message';
import type { Suspension } from '../../state/schedule';
import { pushScene, quitGame, restartGame } from '../../state/stage';
import { eraseScreen, isTransitioning, showScreen, systemTransition } from '../../state/transition';
import { placeHero, teleportHero } from '../../world';
import { createBattleScene } from '../battle';
import type { Stall } from '../behaviour';
import { createRequestedScene } from '../menus';
import { needOf, restart } from '../starts';
import { advanceNight, beginInn } from './inn';
import { cloneEvent, destroyEvent } from '../../world/cloning';
import { createMapScene, type MapScene } from './record';

/** RPG_RT: erasing with "no transition" still goes black, after this pause. */
const PAUSE_BEFORE_BLACK = 30;
/** Maps that pass the party on as soon as it arrives take no time, so a ring of them would never end. */
const MOST_TELEPORTS_AT_ONCE = 1000;
/** The same goes for a save whose scripts load it again. */
const MOST_LOADS_AT_ONCE = 100;

export function beginTeleport(game: Game, scene: MapScene, { cause }: Teleport, fromBlack: boolean): void {
  scene.journey = { resumesForeground: cause === 'foreground', fromBlack, bySkill: cause === 'skill' };
  scene.task = 'relocate';
  if (!fromBlack && !game.state.transition.erased) eraseScreen(game, systemTransition(game, 'transitionOut'));
}

/** The Maniac patch's load by command. The scene stays, and the tick goes on from the same place in the loaded game. */
function loadInPlace(game: Game, scene: MapScene, slot: number, fades: boolean): void {
  const { cursor, stage, transition } = game.state;
  const { scenes } = stage;
  restart(game, { kind: 'save', slot });
  Object.assign(stage, { scenes, delayTicks: 0 });
  const { system } = game.state;
  const music = system.currentMusic;
  stopMusic(game);
  playMusic(game, music);
  system.frameCount++;
  scene.keptBlack = false;
  if (fades) transition.erased = true;
  schedulerOf(game).enterMap(game);
  if (game.state.interlude) {
    Object.assign(scene, createMapScene(true));
    return;
  }
  game.state.cursor = cursor;
  if (transition.erased) showScreen(game, 'fade');
}

function handleSuspension(game: Game, scene: MapScene, suspension: Suspension): Stall | undefined {
  const need = suspension.kind === 'load' && needOf(game, { kind: 'save', slot: suspension.slot });
  if (need) return need;
  if ('mapId' in suspension && !game.content.maps.has(suspension.mapId)) {
    return { kind: 'map', id: suspension.mapId };
  }
  game.state.interlude = null;
  switch (suspension.kind) {
    case 'eraseScreen':
      if (suspension.style === 'none') eraseScreen(game, 'cut', PAUSE_BEFORE_BLACK);
      else eraseScreen(game, suspension.style);
      // RPG_RT: an erase during a map's entry pass does not stick.
      if (scene.task === 'tick') scene.keptBlack = true;
      break;
    case 'showScreen':
      showScreen(game, suspension.style);
      scene.keptBlack = false;
      break;
    case 'inn':
      beginInn(game, scene);
      break;
    case 'vehicleTeleport':
      placeHero(game, suspension.mapId, suspension.x, suspension.y);
      break;
    case 'load':
      loadInPlace(game, scene, suspension.slot, suspension.fades);
      break;
    case 'cloneEvent':
      cloneEvent(game, suspension, suspension.x, suspension.y);
      break;
    case 'destroyEvent':
      destroyEvent(game, suspension.id);
      break;
    case 'title':
      restartGame(game, { kind: 'title' });
      break;
    case 'quit':
      quitGame(game);
      break;
    case 'need':
      return suspension.need;
    case 'debugger':
      return { kind: 'halted' };
  }
  return undefined;
}

function relocate(game: Game, scene: MapScene, teleport: Teleport): void {
  const { travel, message, map } = game.state;
  travel.teleport = null;
  teleportHero(game, teleport);
  // A parallel event's message does not follow the party to another map.
  if (teleport.mapId !== map.id && isMessageActive(message) && !message.fromForeground) closeMessage(game);
  scene.task = 'arrive';
}

function reveal(game: Game, scene: MapScene): void {
  if (!scene.journey.fromBlack) {
    if (!scene.keptBlack) showScreen(game, systemTransition(game, 'transitionIn'));
  } else if (game.state.transition.erased) {
    showScreen(game, 'fade');
  }
}

function openRequest(game: Game, scene: MapScene): void {
  const { stage } = game.state;
  const { request } = stage;
  scene.task = 'idle';
  if (!request) return;
  stage.request = null;
  const next =
    request.kind === 'battle' ? createBattleScene(game, request.battle) : createRequestedScene(game, request);
  if (next) pushScene(game, next);
}

/** Runs the scripts of the task at hand, and picks the next task unless they were suspended. */
function runScripts(game: Game, scene: MapScene): void {
  const { task, journey } = scene;
  const scheduler = schedulerOf(game);
  if (task === 'tick') scheduler.tick(game);
  else if (task === 'afterTeleport') scheduler.afterTeleport(game);
  else scheduler.enterMap(game);
  if (game.state.interlude) return;

  const { teleport } = game.state.travel;
  const startsTeleport = task === 'tick' || task === 'begin';
  if (teleport && startsTeleport) return beginTeleport(game, scene, teleport, task === 'begin');
  if (teleport && !journey.bySkill) {
    scene.task = 'relocate';
    return;
  }
  if (task === 'begin' || task === 'arrive') reveal(game, scene);
  scene.task = task === 'arrive' && journey.resumesForeground ? 'afterTeleport' : 'openRequest';
}

/** Works through the tasks until the map is ready for its next update, or has to wait. */
export function proceed(game: Game, scene: MapScene): Stall | undefined {
  const { transition, stage } = game.state;
  let [teleports, loads] = [0, 0];
  while (scene.task !== 'idle' && !isTransitioning(transition) && !stage.change) {
    // A load replaces it.
    const { state } = game;
    const { teleport } = state.travel;
    if (scene.inn) {
      if (scene.inn.phase !== 'dimming') break;
      advanceNight(game, scene, scene.inn);
    } else if (state.interlude) {
      if (state.interlude.kind === 'load' && ++loads > MOST_LOADS_AT_ONCE)
        throw new GameError(phrase('game.endlessLoad', { slot: state.interlude.slot }));
      const stall = handleSuspension(game, scene, state.interlude);
      if (stall) return stall;
    } else if (scene.task === 'relocate' && teleport) {
      const { mapId: id, askedBy } = teleport;
      if (!game.content.maps.has(id)) return { kind: 'map', id, askedBy };
      if (++teleports > MOST_TELEPORTS_AT_ONCE)
        throw new GameError(phrase('game.endlessTeleport', { place: askedBy ?? phrase('place.map', { id }) }));
      relocate(game, scene, teleport);
    } else if (scene.task === 'openRequest') {
      openRequest(game, scene);
    } else {
      runScripts(game, scene);
    }
  }
  return undefined;
}
