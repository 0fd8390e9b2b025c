import { drawBattleFlow, type BattleFlow, setUpTestParty, startBattleFlow, updateBattleFlow } from '../battle';
import { battleOf } from '../rules/troop';
import type { Haltable } from '../script';
import { playMusic, playSystemSound, systemMusic } from '../state/audio';
import type { BattleRequest } from '../state/battle';
import { defineCache } from '../state/caches';
import type { Game } from '../state/game';
import { pushScene, quitGame, restartGame } from '../state/stage';
import { clearFace } from '../state/system';
import { eraseScreen, QUICK_FADE_TICKS, showScreen, systemTransition } from '../state/transition';
import { stopFlash } from '../world';
import type { SceneBehaviour } from './behaviour';
import { finishBattle } from './map/battle-result';

export interface BattleScene {
  kind: 'battle';
  request: BattleRequest;
  /** Null until the map has faded out. */
  flow: BattleFlow | null;
}

const TEST_TERRAIN = 1;

/** The sound and the music start at once, while the map is still on screen. */
export function createBattleScene(game: Game, request: BattleRequest): BattleScene {
  const { system } = game.state;
  clearFace(system);
  system.beforeBattleMusic = system.currentMusic;
  playSystemSound(game, 'battleSe');
  playMusic(game, systemMusic(game, 'battleMusic'));
  return { kind: 'battle', request, flow: null };
}

/** The editor's battle test: a troop against the database's test party. */
export function startBattleTest(game: Game, troopId: number): BattleScene {
  setUpTestParty(game);
  return createBattleScene(game, {
    troopId,
    background: game.content.database.system.battletestBackground,
    terrainId: TEST_TERRAIN,
    formation: 'terrain',
    condition: 'none',
    firstStrike: false,
    canEscape: true,
  });
}

/** A troop page can end the whole game. */
function leaveIfAsked(game: Game): void {
  const { state } = game;
  const { interlude } = state;
  if (state.stage.request?.kind === 'gameOver') pushScene(game, { kind: 'gameOver' });
  else if (interlude?.kind === 'title') restartGame(game, { kind: 'title' });
  else if (interlude?.kind === 'quit') quitGame(game);
  state.stage.request = state.interlude = null;
}

function* playTick(game: Game, flow: BattleFlow): Haltable {
  yield* updateBattleFlow(game, flow);
  const { outcome } = battleOf(game);
  if (outcome) finishBattle(game, outcome);
  else leaveIfAsked(game);
}

/** Only a host that shares its time halts a battle, and it takes no snapshots. */
const haltedTick = defineCache((): { rest?: Haltable } => ({}));

/** Returns whether the tick is over. */
function advance(game: Game, tick: Haltable | undefined): boolean {
  const isOver = !tick || tick.next().done === true;
  haltedTick(game).rest = isOver ? undefined : tick;
  return isOver;
}

export const battleScene: SceneBehaviour<BattleScene> = {
  kind: 'battle',
  name: 'battle',

  start(game, scene) {
    stopFlash(game);
    scene.flow = startBattleFlow(game, scene.request);
  },

  update(game, { flow }) {
    if (flow) advance(game, playTick(game, flow));
  },

  proceed: (game) => (advance(game, haltedTick(game).rest) ? undefined : { kind: 'halted' }),

  fadeIn(game) {
    showScreen(game, systemTransition(game, 'battleStartFadein'));
  },

  fadeOut(game, _scene, nextKind) {
    if (nextKind === 'title' || nextKind === '') eraseScreen(game, 'fade', QUICK_FADE_TICKS);
    else eraseScreen(game, systemTransition(game, 'battleEndFadeout'));
  },

  draw(paint, _game, { flow }) {
    if (flow) drawBattleFlow(paint, flow);
  },
};
