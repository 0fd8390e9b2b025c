import { updateMessage } from '../../message';
import { partyMembers } from '../../rules/party';
import { battleOf } from '../../rules/troop';
import type { Haltable } from '../../script';
import type { Battler } from '../../state/battle';
import type { Game } from '../../state/game';
import { isMessageActive } from '../../state/message';
import { isRunning } from '../../state/thread';
import { runTasks } from '../tasks';
import { createMenus, isSliding, pointedTarget, updateMenus } from '../menus';
import { advanceEffects, flashSelection } from '../motion';
import { ALL_TRIGGERS, runBattleTimers, runTroopPage, startTroopPage } from '../troop-pages';
import { startVictory, ending, showDefeat, lowerWeapons, startDefeat, walkBack, runAway, showRewards } from './endings';
import { fillGauges, setStartingGauges } from './gauges';
import { chooseForOthers, isActiveMode, openOptions, takeGaugeOrders } from './orders';
import { faceOff, placeActors, placeEnemies, settleCondition } from './placement';
import { advancePostures, showCondition } from './postures';
import { type GaugeBattle, type GaugeTask, type GaugeTasks, notice, windowLayoutOf } from './state';
import { nextGaugeTurn, performActionTask } from './turn';

const START_READING = [10, 80] as const;
const SURPRISE_READING = [30, 70] as const;
export const POPUP_TICKS = 30;
const ALLY_FLASH_PERIOD = 30;
const ENEMY_FLASH_PERIOD = 60;

function openingTasks(game: Game): GaugeTasks {
  const { battleStart, specialCombat, easyrpgAmbush } = game.content.database.terms;
  const { condition, firstStrike } = battleOf(game);
  const isAmbush = condition === 'back' || condition === 'pincers';
  const isSpecial =
    (specialCombat !== '' || (isAmbush && easyrpgAmbush !== '')) && (condition !== 'none' || firstStrike);
  return [
    ...(battleStart === '' ? [] : notice(battleStart, ...START_READING)),
    ...(isSpecial ? notice(isAmbush ? easyrpgAmbush : specialCombat, ...SURPRISE_READING) : []),
    { kind: 'faceOff' },
    { kind: 'openingEvents' },
  ];
}

/** Places the party again when someone has joined it. Nobody closes a gap that is left. */
function followLineUp(game: Game, scene: GaugeBattle): void {
  const { party } = game.state.party;
  if (party.some((id) => !scene.lineUp.includes(id))) placeActors(game);
  scene.lineUp = [...party];
  for (const actor of partyMembers(game)) showCondition(game, actor);
}

export function startGaugeBattle(game: Game): GaugeBattle {
  const battle = battleOf(game);
  // After a first strike the way out stays open for the whole battle.
  if (battle.firstStrike) battle.escapeChance = 100;
  settleCondition(game);
  if (battle.condition === 'back' || battle.condition === 'pincers') battle.firstStrike = false;
  placeEnemies(game);
  setStartingGauges(game);
  const scene: GaugeBattle = {
    kind: 'gauges',
    tasks: openingTasks(game),
    phase: 'opening',
    menus: createMenus(),
    auto: false,
    ready: [],
    lineUp: [],
    notice: '',
    missile: null,
  };
  followLineUp(game, scene);
  return scene;
}

function openingEvents(game: Game, scene: GaugeBattle): GaugeTasks {
  const ended = ending(game, scene);
  if (ended) return ended;
  if (startTroopPage(game, ALL_TRIGGERS)) return [{ kind: 'openingEvents' }];
  scene.phase = 'choosing';
  openOptions(game, scene);
  return [];
}

function perform(game: Game, scene: GaugeBattle, task: GaugeTask): GaugeTasks {
  switch (task.kind) {
    case 'action':
    case 'land':
      return performActionTask(game, scene, task);
    case 'notice':
      scene.notice = task.text;
      return [];
    case 'faceOff':
      faceOff(game);
      return [];
    case 'openingEvents':
      return openingEvents(game, scene);
    case 'nextTurn':
      return nextGaugeTurn(game);
    case 'resume':
      scene.phase = 'choosing';
      return [];
    case 'flee':
      return runAway(game, task.isSure);
    case 'lowerWeapons':
      return lowerWeapons(game);
    case 'walkBack':
      return walkBack(game);
    case 'startVictory':
      return startVictory(game);
    case 'showRewards':
      return showRewards(game);
    case 'startDefeat':
      return startDefeat(game);
    case 'showDefeat':
      return showDefeat(game);
  }
}

/** A troop page stands still while an animation plays. False if it has ended the battle. */
function* runEvents(game: Game, scene: GaugeBattle): Haltable<boolean> {
  const battle = battleOf(game);
  if (battle.animations.length > 0 || !isRunning(game.state.battleThread)) return true;
  if (!(yield* runTroopPage(game))) return false;
  followLineUp(game, scene);
  if (battle.order === 'flee' && scene.phase !== 'fleeing') {
    scene.phase = 'fleeing';
    scene.tasks = [{ kind: 'flee', isSure: true }];
  }
  return true;
}

function passTime(game: Game, scene: GaugeBattle): void {
  const { message, battleThread } = game.state;
  if (isRunning(battleThread) || isMessageActive(message)) return;
  const { open } = scene.menus;
  const timeRuns = scene.phase === 'choosing' && (open === 'party' || (open !== 'options' && isActiveMode(game)));
  if (timeRuns && battleOf(game).animations.length === 0) fillGauges(game);
  chooseForOthers(game, scene);
}

/** The battler that the arrow points at. The traditional layout leaves actors to the list. */
export function pointedBattler(game: Game, { phase, menus }: GaugeBattle): Battler | undefined {
  const pointsAtActor = (menus.open === 'party' || menus.open === 'ally') && windowLayoutOf(game) !== 'traditional';
  return phase === 'choosing' && (menus.open === 'enemy' || pointsAtActor) ? pointedTarget(game, menus) : undefined;
}

function advanceOverlays(game: Game, scene: GaugeBattle): void {
  const battle = battleOf(game);
  battle.popups = battle.popups.filter((popup) => ++popup.age < POPUP_TICKS);
  if (battle.runningTicks !== null) battle.runningTicks++;
  const period = scene.menus.open === 'enemy' ? ENEMY_FLASH_PERIOD : ALLY_FLASH_PERIOD;
  if (battle.ticks % period === 0) flashSelection(game, pointedBattler(game, scene));
}

export function* updateGaugeBattle(game: Game, scene: GaugeBattle): Haltable {
  const { message, battleThread } = game.state;
  advanceEffects(game);
  advancePostures(game);
  updateMenus(game, scene.menus, scene.phase === 'choosing');
  updateMessage(game);
  if (scene.phase !== 'ending') {
    if (!(yield* runEvents(game, scene)) || !runBattleTimers(game)) return;
    const ended = ending(game, scene);
    if (ended) scene.tasks = ended;
    else passTime(game, scene);
  }
  runTasks(game, scene.tasks, {
    isHeldUp: () =>
      isSliding(scene.menus) || isMessageActive(message) || (isRunning(battleThread) && scene.phase !== 'ending'),
    perform: (task: GaugeTask) => perform(game, scene, task),
    listen: () => takeGaugeOrders(game, scene),
  });
  advanceOverlays(game, scene);
}
