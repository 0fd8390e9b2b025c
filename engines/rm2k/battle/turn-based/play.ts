import { updateMessage } from '../../message';
import type { Haltable } from '../../script';
import { playSystemSound } from '../../state/audio';
import type { Game } from '../../state/game';
import { isMessageActive } from '../../state/message';
import { isRunning } from '../../state/thread';
import { NEXT_TICK, runTasks } from '../tasks';
import { createMenus, isSliding, updateMenus } from '../menus';
import { advanceEffects } from '../motion';
import { runBattleTimers, runTroopPage } from '../troop-pages';
import { animate, announce, land, moveOn, resolve, showDamage, tellEffect, applyDamage } from './narration';
import { nextActor, takeOrders } from './orders';
import { beginRound, beginTurns, flee, nextTurn, opening } from './rounds';
import type { TurnBattle, TurnTask, TurnTasks } from './state';
import { logLines } from './text';

export function startTurnBattle(game: Game): TurnBattle {
  return {
    kind: 'turns',
    tasks: opening(game),
    menus: createMenus(),
    choosing: false,
    auto: false,
    actorsAsked: 0,
    log: [],
    marks: { top: 0, announcement: 0, result: 0, damage: 0 },
  };
}

function perform(game: Game, scene: TurnBattle, task: TurnTask): TurnTasks {
  switch (task.kind) {
    case 'say':
      scene.log.push(...logLines(game, task.text));
      return [];
    case 'mark':
      scene.marks[task.mark] = scene.log.length;
      return [];
    case 'rewind':
      scene.log.splice(scene.marks[task.mark]);
      return [];
    case 'sound':
      playSystemSound(game, task.sound);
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
      return announce(game, task.action);
    case 'animate':
      return animate(game, task.action, task.index);
    case 'resolve':
      return resolve(game, task.action);
    case 'land':
      return land(game, task.action, task.hit);
    case 'showDamage':
      return showDamage(game, task.hit);
    case 'applyDamage':
      return applyDamage(game, task.hit);
    case 'effect':
      return tellEffect(game, task.hit, task.index);
    case 'moveOn':
      return moveOn(game, task.action);
  }
}

export function* updateTurnBattle(game: Game, scene: TurnBattle): Haltable {
  const { message, battleThread } = game.state;
  advanceEffects(game);
  updateMenus(game, scene.menus, scene.choosing && scene.tasks.length === 0 && !isSliding(scene.menus));
  updateMessage(game);
  if (!(yield* runTroopPage(game)) || !runBattleTimers(game)) return;
  runTasks(game, scene.tasks, {
    isHeldUp: () => isSliding(scene.menus) || isMessageActive(message) || isRunning(battleThread),
    perform: (task: TurnTask) => perform(game, scene, task),
    listen: () => [NEXT_TICK, ...takeOrders(game, scene)],
  });
}
