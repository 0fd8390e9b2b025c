import { type BattleCommand, BattleCommandType, SkillType } from '../../../../formats/lcf';
import { battleCommandsOf } from '../../rules/classes';
import { actorById, partyMembers } from '../../rules/party';
import { figureOf } from '../../rules/battle-display';
import { battleOf, battlerAt, isStanding } from '../../rules/troop';
import { type ActorState, BACK_ROW, FRONT_ROW } from '../../state/actor';
import type { Battler } from '../../state/battle';
import { type ChosenAction, FULL_GAUGE } from '../../state/battler';
import type { Game } from '../../state/game';
import { accepts, cancels, confirms, NO_CURSOR, selectEntry } from '../../widgets';
import { NEXT_TICK } from '../tasks';
import { chooseForActor } from '../choice/auto';
import { selfAction, takesOrders } from '../choice/decide';
import { chooseForEnemy } from '../choice/enemy';
import { concede } from '../field';
import {
  handleSubmenu,
  type Menus,
  openCommands,
  openItems,
  openSkills,
  openTargets,
  chosenOption,
  OPTIONS_WIDTH,
  slideTo,
} from '../menus';
import { commit, isReady } from './gauges';
import { faceTarget } from './placement';
import { type GaugeBattle, type GaugeTasks, windowLayoutOf } from './state';

// Who gets the menus, and what the player does in them.

const ACTIVE_MODE = 0;

/** Whether time goes on while the player is in an actor's menus. */
export function isActiveMode(game: Game): boolean {
  return game.state.system.atbMode === ACTIVE_MODE;
}

/** The options offer escape only to a party that has the jump on the enemy, and then it is sure. */
export function canSlipAway(game: Game): boolean {
  const { canEscape, firstStrike, condition } = battleOf(game);
  const hasJump = firstStrike || condition === 'initiative' || condition === 'surround';
  return canEscape && hasJump && game.state.party.turns === 0;
}

export function isCommandEnabled(game: Game, command: BattleCommand): boolean {
  const { canEscape, condition } = battleOf(game);
  return command.type !== BattleCommandType.values.escape || (canEscape && condition !== 'pincers');
}

function selectActor(game: Game, menus: Menus, actorId: number): void {
  menus.actorId = actorId;
  menus.member = game.state.party.party.indexOf(actorId);
}

/** Closes whatever is open above the party's list. */
export function backToParty(game: Game, { menus }: GaugeBattle): void {
  menus.open = 'party';
  selectActor(game, menus, 0);
  selectEntry(menus.commands, NO_CURSOR);
}

export function openOptions(game: Game, scene: GaugeBattle): void {
  backToParty(game, scene);
  if (windowLayoutOf(game) === 'traditional') return;
  if (game.state.battleControl.options.length === 0) {
    scene.menus.slide = { from: OPTIONS_WIDTH, to: OPTIONS_WIDTH, ticks: 0 };
    return;
  }
  scene.menus.open = 'options';
  slideTo(scene.menus, 0);
}

/** Lets everyone choose whose gauge is full and who does not wait for the player. */
export function chooseForOthers(game: Game, scene: GaugeBattle): void {
  const isDue = ({ combat }: Battler): boolean => combat.gauge === FULL_GAUGE && !combat.action;
  for (const enemy of battleOf(game).enemies.filter(isDue)) commit(game, enemy, chooseForEnemy(game, enemy));
  const atPartyList = scene.phase === 'choosing' && scene.menus.open === 'party';
  if (!atPartyList && scene.phase !== 'acting') return;
  for (const actor of partyMembers(game)) {
    if (!isDue(actor) || !isReady(game, actor) || (takesOrders(game, actor) && !(scene.auto && atPartyList))) continue;
    actor.combat.lastCommandId = 0;
    commit(game, actor, chooseForActor(game, actor));
    if (actor.id === scene.menus.actorId) backToParty(game, scene);
  }
}

function handleOptions(game: Game, scene: GaugeBattle): GaugeTasks {
  const { menus } = scene;
  const option = chosenOption(game, menus);
  if (!confirms(game) || !accepts(game, option !== 'escape' || canSlipAway(game))) return [];
  if (option === 'escape') {
    scene.phase = 'fleeing';
    return [{ kind: 'flee', isSure: true }];
  }
  if (option === 'win' || option === 'lose') concede(game, option);
  scene.auto = option === 'auto';
  menus.open = 'party';
  slideTo(menus, OPTIONS_WIDTH);
  return [];
}

/** Keeps the cursor on a ready actor: the one it is on, or else the one who has waited longest. */
function followReadyActors(game: Game, scene: GaugeBattle): void {
  const members = partyMembers(game);
  const ready = members.filter((actor) => isReady(game, actor)).map((actor) => actor.id);
  scene.ready = [...new Set([...scene.ready, ...ready])].filter((id) => ready.includes(id));
  const pointed = members[scene.menus.member]?.id;
  selectActor(game, scene.menus, ready.includes(pointed) ? pointed : (scene.ready[0] ?? 0));
}

function handleParty(game: Game, scene: GaugeBattle): void {
  const actor = actorById(game, scene.menus.actorId);
  const isTraditional = windowLayoutOf(game) === 'traditional';
  if (!isTraditional && cancels(game)) {
    openOptions(game, scene);
  } else if (
    actor &&
    (isTraditional || game.content.database.battlecommands.easyrpgSequentialOrder || confirms(game))
  ) {
    // Row comes last.
    openCommands(scene.menus, battleCommandsOf(game, actor).length + Number(game.state.battleControl.offersRow));
  }
}

/** The last one in front cannot fall back. */
function changeRow(game: Game, actor: ActorState): ChosenAction | undefined {
  const isInFront = (member: ActorState): boolean => (member.row === FRONT_ROW) !== figureOf(game, member.id).flipped;
  if (!accepts(game, !isInFront(actor) || partyMembers(game).filter(isInFront).length > 1)) return undefined;
  actor.row = actor.row === FRONT_ROW ? BACK_ROW : FRONT_ROW;
  return selfAction(actor, 'idle');
}

/** Each subskill command lists one type of skill, in the order of the database. */
function skillTypeOf(game: Game, command: BattleCommand): number {
  const subskills = game.content.database.battlecommands.commands.filter(({ type }) => type === command.type);
  return SkillType.values.subskill + subskills.indexOf(command);
}

function handleCommand(game: Game, menus: Menus, actor: ActorState): ChosenAction | undefined {
  const command = battleCommandsOf(game, actor).at(menus.commands.index);
  actor.combat.lastCommandId = command?.id ?? 0;
  if (!command) return changeRow(game, actor);
  if (!accepts(game, isCommandEnabled(game, command))) return undefined;
  const types = BattleCommandType.values;
  if (command.type === types.attack) openTargets(game, menus, selfAction(actor, 'attack'), 'enemy');
  else if (command.type === types.item) openItems(game, menus, actor);
  else if (command.type === types.skill) openSkills(game, menus, actor);
  else if (command.type === types.subskill) openSkills(game, menus, actor, skillTypeOf(game, command));
  else if (command.type === types.defense) return selfAction(actor, 'defend');
  else return selfAction(actor, command.type === types.escape ? 'escape' : 'idle');
  return undefined;
}

function handleActorMenus(game: Game, scene: GaugeBattle, actor: ActorState): void {
  const { menus } = scene;
  if (menus.open === 'command' && !confirms(game)) {
    if (windowLayoutOf(game) !== 'traditional' && cancels(game)) openOptions(game, scene);
    return;
  }
  const action = menus.open === 'command' ? handleCommand(game, menus, actor) : handleSubmenu(game, menus, actor);
  if (!action) return;
  if (menus.open === 'enemy' && typeof action.aim === 'number') faceTarget(game, actor, battlerAt(game, action.aim));
  commit(game, actor, action);
  backToParty(game, scene);
}

/** Reads the buttons for whichever menu is open, unless an action is waiting that may break in. */
export function takeGaugeOrders(game: Game, scene: GaugeBattle): GaugeTasks {
  const { menus } = scene;
  if (menus.open === 'options') return [NEXT_TICK, ...handleOptions(game, scene)];
  const actor = actorById(game, menus.actorId);
  if (menus.open !== 'party' && !(actor && isStanding(game, actor))) backToParty(game, scene);
  if (menus.open === 'party' && !scene.auto) followReadyActors(game, scene);

  const yields = menus.open === 'party' || (menus.open === 'command' && isActiveMode(game));
  if (yields && battleOf(game).queue.length > 0) {
    scene.phase = 'acting';
    return [{ kind: 'nextTurn' }];
  }
  if (menus.open === 'party') handleParty(game, scene);
  else if (actor) handleActorMenus(game, scene, actor);
  return [NEXT_TICK];
}
