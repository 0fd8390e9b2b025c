import { showMessage } from '../../message';
import { partyMembers } from '../../rules/party';
import { figureOf } from '../../rules/battle-display';
import { isDead } from '../../rules/status';
import { battleOf } from '../../rules/troop';
import { asPage } from '../../rules/wording';
import { playMusic, playSystemSound, systemMusic } from '../../state/audio';
import type { BattleOutcome } from '../../state/battle';
import type { Game } from '../../state/game';
import { MessagePosition } from '../../state/system';
import { NEXT_TICK, pause } from '../tasks';
import { tryToEscape, battleResult } from '../field';
import { collectRewards, fixMessageWindow } from '../rewards';
import { walk } from './actor-moves';
import { backToParty } from './orders';
import { lowerWeapon, Pose, strikePose } from './postures';
import { type GaugeBattle, type GaugeTasks, notice } from './state';

const VICTORY_TICKS = 30;
const DEFEAT_TICKS = 60;
const ESCAPE_READING = [10, 30] as const;

/** If the battle is decided, drops whatever was going on and returns the tasks of its ending. */
export function ending(game: Game, scene: GaugeBattle): GaugeTasks | undefined {
  const outcome = battleResult(game);
  if (!outcome) return undefined;
  scene.phase = 'ending';
  scene.notice = '';
  scene.missile = null;
  scene.tasks.length = 0;
  backToParty(game, scene);
  return [{ kind: outcome === 'victory' ? 'lowerWeapons' : 'startDefeat' }];
}

/** Someone may still be out in front from the last attack. */
export function lowerWeapons(game: Game): GaugeTasks {
  let isAnyoneOut = false;
  for (const actor of partyMembers(game)) {
    const figure = figureOf(game, actor.id);
    lowerWeapon(figure);
    if (!figure.approach) continue;
    isAnyoneOut = figure.approach.returning = true;
    strikePose(game, actor, Pose.walkRight, 'loop');
  }
  return [NEXT_TICK, { kind: isAnyoneOut ? 'walkBack' : 'startVictory' }];
}

export function walkBack(game: Game): GaugeTasks {
  const arrivals = partyMembers(game).map((actor) => walk(game, actor));
  return [NEXT_TICK, { kind: arrivals.includes(false) ? 'walkBack' : 'startVictory' }];
}

export function startVictory(game: Game): GaugeTasks {
  for (const actor of partyMembers(game).filter((member) => !isDead(member))) {
    actor.combat.defending = false;
    strikePose(game, actor, Pose.victory, 'loop');
  }
  playMusic(game, systemMusic(game, 'battleEndMusic'));
  return [pause(VICTORY_TICKS), { kind: 'showRewards' }];
}

function closeWith(game: Game, lines: string[], outcome: BattleOutcome): GaugeTasks {
  showMessage(game, { lines, fromForeground: false, showsFace: false, linesPerPage: 1 });
  return [{ kind: 'end', outcome }];
}

export function showRewards(game: Game): GaugeTasks {
  const { gains, levelUps } = collectRewards(game);
  const pages = [[`${game.content.database.terms.victory}\\|`], ...gains.map((line) => [line]), ...levelUps];
  return closeWith(game, pages.flatMap(asPage), 'victory');
}

export function startDefeat(game: Game): GaugeTasks {
  playMusic(game, systemMusic(game, 'gameoverMusic'));
  return [pause(DEFEAT_TICKS), { kind: 'showDefeat' }];
}

export function showDefeat(game: Game): GaugeTasks {
  fixMessageWindow(game, MessagePosition.top);
  return closeWith(game, [game.content.database.terms.defeat], 'defeat');
}

export function runAway(game: Game, isSure: boolean): GaugeTasks {
  if (!isSure && !tryToEscape(game)) {
    return [...notice(game.content.database.terms.escapeFailure, ...ESCAPE_READING), { kind: 'resume' }];
  }
  playSystemSound(game, 'escapeSe');
  for (const actor of partyMembers(game)) strikePose(game, actor, Pose.walkRight, 'loop');
  battleOf(game).runningTicks = 0;
  return [pause(...ESCAPE_READING), { kind: 'end', outcome: 'escape' }];
}
