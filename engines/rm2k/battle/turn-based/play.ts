import { updateMessage } from '../../message';
import { playSystemSound } from '../../state/audio';
import type { Game } from '../../state/game';
import { isMessageActive } from '../../state/message';
import { isRunning } from '../../state/thread';
import { NEXT_TICK, playBeats } from '../beats';
import { createMenus, isSliding, updateMenus } from '../menus';
import { advanceScenery } from '../motion';
import { runBattleTimers, runTroopPage } from '../troop-pages';
import { animate, announce, land, moveOn, resolve, showWound, tellEffect, wound } from './narration';
import { nextActor, takeOrders } from './orders';
import { beginRound, beginTurns, flee, nextTurn, opening } from './rounds';
import type { TurnBattle, TurnBeat, TurnBeats } from './state';
import { logLines } from './text';

export function startTurnBattle(game: Game): TurnBattle {
  return {
    kind: 'turns',
    beats: opening(game),
    menus: createMenus(),
    choosing: false,
    auto: false,
    actorsAsked: 0,
    log: [],
    marks: { top: 0, announcement: 0, verdict: 0, wound: 0 },
  };
}

function perform(game: Game, scene: TurnBattle, beat: TurnBeat): TurnBeats {
  switch (beat.kind) {
    case 'say':
      scene.log.push(...logLines(game, beat.text));
      return [];
    case 'mark':
      scene.marks[beat.mark] = scene.log.length;
      return [];
    case 'rewind':
      scene.log.splice(scene.marks[beat.mark]);
      return [];
    case 'sound':
      playSystemSound(game, beat.sound);
      return [];
    case 'beginRound':
      return beginRound(game, scene);
    case 'nextActor':
      return nextActor(game, scene);
    case 'beginTurns':
      return beginTurns(game, scene);
    case 'nextTurn':
      return nextTurn(game);
    case 'flee':
      return flee(game, scene);
    case 'announce':
      return announce(game, beat.deed);
    case 'animate':
      return animate(game, beat.deed, beat.index);
    case 'resolve':
      return resolve(game, beat.deed);
    case 'land':
      return land(game, beat.deed, beat.hit);
    case 'showWound':
      return showWound(game, beat.hit);
    case 'wound':
      return wound(game, beat.hit);
    case 'effect':
      return tellEffect(game, beat.hit, beat.index);
    case 'moveOn':
      return moveOn(game, beat.deed);
  }
}

export function updateTurnBattle(game: Game, scene: TurnBattle): void {
  const { message, battleThread } = game.state;
  advanceScenery(game);
  updateMenus(game, scene.menus, scene.choosing && scene.beats.length === 0 && !isSliding(scene.menus));
  updateMessage(game);
  if (!runTroopPage(game) || !runBattleTimers(game)) return;
  playBeats(game, scene.beats, {
    isHeldUp: () => isSliding(scene.menus) || isMessageActive(message) || isRunning(battleThread),
    perform: (beat: TurnBeat) => perform(game, scene, beat),
    listen: () => [NEXT_TICK, ...takeOrders(game, scene)],
  });
}
