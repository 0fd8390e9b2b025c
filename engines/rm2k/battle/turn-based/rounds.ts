import { showMessage } from '../../message';
import { divide } from '../../rules/arithmetic';
import { weaponsOf } from '../../rules/gear';
import { partyMembers } from '../../rules/party';
import { statOf } from '../../rules/stats';
import { battleOf, battlerAt, isStanding, standing } from '../../rules/troop';
import { asPage } from '../../rules/wording';
import { playMusic, systemMusic } from '../../state/audio';
import { type Battler, keyOf } from '../../state/battle';
import { roll } from '../../state/dice';
import type { Game } from '../../state/game';
import { MessagePosition } from '../../state/system';
import { NO_CURSOR, selectEntry } from '../../widgets';
import { NEXT_TICK } from '../tasks';
import { decide, dequeue, takesOrders } from '../choice/decide';
import { chooseForEnemy } from '../choice/enemy';
import { tryToEscape, battleResult } from '../field';
import { slideTo } from '../menus';
import { collectRewards, fixMessageWindow } from '../rewards';
import { hookedAction } from '../scripts';
import { ALL_TRIGGERS, countTurn, startTroopPage } from '../troop-pages';
import { beginTurn } from './narration';
import { blank, CLEAR, LOG_LINES, Reading, tell, type TurnBattle, type TurnTask, type TurnTasks } from './state';
import { about, logLines } from './text';

const FIRST_STRIKE_SPEED = 9999;

/** Names the enemies, a page at a time. */
export function opening(game: Game): TurnTasks {
  const { terms } = game.content.database;
  const lines = standing(game, 'enemy').flatMap((enemy) => logLines(game, about(game, enemy, terms.encounter)));
  const tasks = lines.flatMap((line, index): TurnTasks => {
    const endsPage = index === lines.length - 1 || (index + 1) % LOG_LINES === 0;
    const told = tell(line, endsPage ? Reading.encounter : Reading.nextEnemy);
    return index % LOG_LINES === 0 ? [CLEAR, blank(), ...told] : told;
  });
  const firstStrike = battleOf(game).firstStrike ? tell(terms.specialCombat, Reading.encounter) : [];
  return [...tasks, CLEAR, ...firstStrike, CLEAR, { kind: 'beginRound' }];
}

function conclude(game: Game, outcome: 'victory' | 'defeat'): TurnTasks {
  const { terms } = game.content.database;
  let lines = [terms.defeat];
  if (outcome === 'victory') {
    const { gains, levelUps } = collectRewards(game);
    lines = [[`${terms.victory}\\|`, ...gains.map((line) => `${line}\\.`)], ...levelUps].flatMap(asPage);
  } else {
    fixMessageWindow(game, MessagePosition.bottom);
  }
  playMusic(game, systemMusic(game, outcome === 'victory' ? 'battleEndMusic' : 'gameoverMusic'));
  const wraps = game.content.rules.wording === 'placeholders';
  showMessage(game, { lines, fromForeground: false, showsFace: false, wraps });
  return [{ kind: 'end', outcome }];
}

/** The end of the battle, or a troop page after which `task` is tried again; undefined if there is neither. */
function interruption(game: Game, task: TurnTask): TurnTasks | undefined {
  const outcome = battleResult(game);
  if (outcome) return conclude(game, outcome);
  return startTroopPage(game, ALL_TRIGGERS) ? [task] : undefined;
}

export function beginRound(game: Game, scene: TurnBattle): TurnTasks {
  const { menus } = scene;
  const wasChoosing = scene.choosing;
  scene.choosing = scene.auto = false;
  scene.actorsAsked = 0;
  const interrupted = interruption(game, { kind: 'beginRound' });
  if (interrupted) return interrupted;
  if (!partyMembers(game).some((actor) => takesOrders(game, actor))) return [{ kind: 'nextActor' }];

  scene.choosing = true;
  menus.open = 'options';
  menus.member = NO_CURSOR;
  selectEntry(menus.commands, NO_CURSOR);
  if (wasChoosing) slideTo(menus, 0);
  else menus.slide = { from: 0, to: 0, ticks: 0 };
  return [NEXT_TICK];
}

function speedOf(game: Game, battler: Battler): number {
  const agility = statOf(game, battler, 'agility');
  const strikesFirst =
    battler.combat.action?.kind === 'attack' && weaponsOf(game, battler).some((weapon) => weapon.preemptive);
  return agility + roll(game, 0, divide(agility, 4) + 3) + (strikesFirst ? FIRST_STRIKE_SPEED : 0);
}

/** The party has its orders: the enemies choose, and everyone lines up by speed. */
export function beginTurns(game: Game, scene: TurnBattle): TurnTasks {
  const battle = battleOf(game);
  scene.choosing = false;
  countTurn(game);
  for (const enemy of battle.firstStrike ? [] : battle.enemies) {
    if (enemy.combat.hidden) continue;
    decide(enemy, hookedAction(game, enemy, chooseForEnemy(game, enemy)));
    battle.queue.push(keyOf(enemy));
  }
  battle.queue = battle.queue
    .map((key) => ({ key, speed: speedOf(game, battlerAt(game, key)) }))
    .sort((a, b) => b.speed - a.speed)
    .map(({ key }) => key);
  return [CLEAR, { kind: 'nextTurn' }];
}

export function nextTurn(game: Game): TurnTasks {
  const battle = battleOf(game);
  while (battle.queue.length > 0 && !isStanding(game, battlerAt(game, battle.queue[0]))) dequeue(game);
  const interrupted = interruption(game, { kind: 'nextTurn' });
  if (interrupted) return interrupted;
  if (battle.queue.length > 0) return beginTurn(game, battlerAt(game, battle.queue[0]));
  battle.firstStrike = false;
  return [NEXT_TICK, { kind: 'beginRound' }];
}

export function flee(game: Game, scene: TurnBattle): TurnTasks {
  const { terms } = game.content.database;
  scene.choosing = false;
  if (!tryToEscape(game)) return [CLEAR, ...tell(terms.escapeFailure, Reading.escape), { kind: 'beginTurns' }];
  const told = tell(terms.escapeSuccess, Reading.escape);
  return [CLEAR, ...told, { kind: 'sound', sound: 'escapeSe' }, { kind: 'end', outcome: 'escape' }];
}
