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
import { NEXT_TICK, pause } from '../beats';
import { tryToEscape, verdict } from '../field';
import { collectSpoils, fixMessageWindow } from '../rewards';
import { walk } from './choreography';
import { backToParty } from './orders';
import { lowerWeapon, Pose, strikePose } from './postures';
import { type GaugeBattle, type GaugeBeats, notice } from './state';

const CHEER_TICKS = 30;
const MOURNING_TICKS = 60;
const ESCAPE_READING = [10, 30] as const;

/** If the battle is decided, drops whatever was going on and returns the beats of its ending. */
export function ending(game: Game, scene: GaugeBattle): GaugeBeats | undefined {
  const outcome = verdict(game);
  if (!outcome) return undefined;
  scene.phase = 'ending';
  scene.notice = '';
  scene.missile = null;
  scene.beats.length = 0;
  backToParty(game, scene);
  return [{ kind: outcome === 'victory' ? 'lowerArms' : 'mourn' }];
}

/** Someone may still be out in front from the last blow. */
export function lowerArms(game: Game): GaugeBeats {
  let isAnyoneOut = false;
  for (const actor of partyMembers(game)) {
    const figure = figureOf(game, actor.id);
    lowerWeapon(figure);
    if (!figure.approach) continue;
    isAnyoneOut = figure.approach.returning = true;
    strikePose(game, actor, Pose.walkRight, 'loop');
  }
  return [NEXT_TICK, { kind: isAnyoneOut ? 'regroup' : 'cheer' }];
}

export function regroup(game: Game): GaugeBeats {
  const arrivals = partyMembers(game).map((actor) => walk(game, actor));
  return [NEXT_TICK, { kind: arrivals.includes(false) ? 'regroup' : 'cheer' }];
}

export function cheer(game: Game): GaugeBeats {
  for (const actor of partyMembers(game).filter((member) => !isDead(member))) {
    actor.combat.defending = false;
    strikePose(game, actor, Pose.victory, 'loop');
  }
  playMusic(game, systemMusic(game, 'battleEndMusic'));
  return [pause(CHEER_TICKS), { kind: 'spoils' }];
}

function closeWith(game: Game, lines: string[], outcome: BattleOutcome): GaugeBeats {
  showMessage(game, { lines, fromForeground: false, showsFace: false, linesPerPage: 1 });
  return [{ kind: 'end', outcome }];
}

export function spoils(game: Game): GaugeBeats {
  const { gains, advances } = collectSpoils(game);
  const pages = [[`${game.content.database.terms.victory}\\|`], ...gains.map((line) => [line]), ...advances];
  return closeWith(game, pages.flatMap(asPage), 'victory');
}

export function mourn(game: Game): GaugeBeats {
  playMusic(game, systemMusic(game, 'gameoverMusic'));
  return [pause(MOURNING_TICKS), { kind: 'lament' }];
}

export function lament(game: Game): GaugeBeats {
  fixMessageWindow(game, MessagePosition.top);
  return closeWith(game, [game.content.database.terms.defeat], 'defeat');
}

export function runAway(game: Game, isSure: boolean): GaugeBeats {
  if (!isSure && !tryToEscape(game)) {
    return [...notice(game.content.database.terms.escapeFailure, ...ESCAPE_READING), { kind: 'resume' }];
  }
  playSystemSound(game, 'escapeSe');
  for (const actor of partyMembers(game)) strikePose(game, actor, Pose.walkRight, 'loop');
  battleOf(game).runningTicks = 0;
  return [pause(...ESCAPE_READING), { kind: 'end', outcome: 'escape' }];
}
