import { attacksAll } from '../../rules/gear';
import { partyMembers } from '../../rules/party';
import { battleOf } from '../../rules/troop';
import type { ActorState } from '../../state/actor';
import { type ChosenAction, createAction } from '../../state/battler';
import type { Game } from '../../state/game';
import { accepts, cancels, confirms } from '../../widgets';
import { chooseForActor } from '../choice/auto';
import { decide, selfAction, takesOrders } from '../choice/decide';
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
  pointedTarget,
  slideTo,
} from '../menus';
import { flashSelection } from '../motion';
import { hookedAction } from '../scripts';
import type { TurnBattle, TurnTasks } from './state';

// Taking the party's orders, one actor after another.

export const TURN_COMMANDS = ['attack', 'skill', 'defend', 'item'] as const;
const TARGET_FLASH_PERIOD = 60;

function giveOrder(game: Game, actor: ActorState, action: ChosenAction): void {
  decide(actor, hookedAction(game, actor, action));
  battleOf(game).queue.push(actor.id);
}

/** Opens the commands of the next actor who takes orders. The others choose for themselves on the way. */
export function nextActor(game: Game, scene: TurnBattle): TurnTasks {
  const { menus } = scene;
  for (const actor of partyMembers(game).slice(scene.actorsAsked)) {
    menus.member = scene.actorsAsked++;
    if (scene.auto || !takesOrders(game, actor)) {
      giveOrder(game, actor, chooseForActor(game, actor));
      continue;
    }
    menus.actorId = actor.id;
    openCommands(menus, TURN_COMMANDS.length);
    slideTo(menus, OPTIONS_WIDTH);
    return [];
  }
  return [{ kind: 'beginTurns' }];
}

/** Takes back orders as far as the last one that the player gave. */
function previousActor(game: Game, scene: TurnBattle): TurnTasks {
  const { queue } = battleOf(game);
  for (let key = queue.pop(); key !== undefined; key = queue.pop()) {
    const actor = game.state.actors[key - 1];
    actor.combat.action = null;
    actor.combat.defending = false;
    scene.actorsAsked = queue.length;
    if (takesOrders(game, actor)) return [{ kind: 'nextActor' }];
  }
  return [{ kind: 'beginRound' }];
}

function handleOptions(game: Game, scene: TurnBattle): TurnTasks {
  const option = chosenOption(game, scene.menus);
  if (!confirms(game) || !accepts(game, option !== 'escape' || battleOf(game).canEscape)) return [];
  if (option === 'win' || option === 'lose') {
    concede(game, option);
    return [{ kind: 'beginRound' }];
  }
  scene.auto = option === 'auto';
  return [{ kind: option === 'escape' ? 'flee' : 'nextActor' }];
}

function handleCommand(game: Game, menus: Menus, actor: ActorState): ChosenAction | undefined {
  accepts(game);
  const command = TURN_COMMANDS[menus.commands.index];
  if (command === 'defend') return selfAction(actor, 'defend');
  if (command === 'skill') openSkills(game, menus, actor);
  else if (command === 'item') openItems(game, menus, actor);
  else if (attacksAll(game, actor)) return createAction('attack', 'enemy');
  else openTargets(game, menus, selfAction(actor, 'attack'), 'enemy');
  return undefined;
}

/** Reads the buttons for whichever menu is open, and returns what is to happen on the next tick. */
export function takeOrders(game: Game, scene: TurnBattle): TurnTasks {
  const { menus } = scene;
  if (menus.open === 'options') return handleOptions(game, scene);
  const actor = game.state.actors[menus.actorId - 1];
  if (menus.open === 'enemy' && battleOf(game).ticks % TARGET_FLASH_PERIOD === 0) {
    flashSelection(game, pointedTarget(game, menus));
  }
  if (menus.open === 'command' && !confirms(game)) return cancels(game) ? previousActor(game, scene) : [];
  const action = menus.open === 'command' ? handleCommand(game, menus, actor) : handleSubmenu(game, menus, actor);
  if (!action) return [];
  giveOrder(game, actor, action);
  return [{ kind: 'nextActor' }];
}
