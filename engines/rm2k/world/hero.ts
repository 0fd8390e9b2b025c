import { applyStepStates } from '../rules';
import { playSystemSound } from '../state/audio';
import { isStill, type Character } from '../state/character';
import type { Game } from '../state/game';
import { Button, heldDirection, isPressed } from '../state/input';
import { isMessageActive } from '../state/message';
import { isRunning } from '../state/thread';
import { advancePan, followHero } from './camera';
import { countEncounterStep, rollEncounter } from './encounters';
import { advanceMotion, animateWalker, standUpright, takeTurn } from './motion';
import { followForcedRoute } from './routes';
import { flashPain } from './screen';
import { tryStep } from './stepping';
import {
  BY_ANY_TOUCH,
  BY_EVENT_TOUCH,
  isAnyEventDue,
  triggerAhead,
  triggerByActionKey,
  triggerUnderfoot,
} from './triggers';
import { boardOrAlight, carryRider, climb, isAirshipClimbing } from './vehicles';

/** A battle or the menu, if one was called for during the last step. */
function opensScene(game: Game, hero: Character): boolean {
  const { state } = game;
  const { travel } = state;
  if (travel.encounterCalling) {
    travel.encounterCalling = travel.menuCalling = false;
    const battle = rollEncounter(game);
    if (!battle) return false;
    state.stage.request = { kind: 'battle', battle };
    state.battleReply = null;
    return true;
  }
  if (!travel.menuCalling) return false;
  travel.menuCalling = false;
  standUpright(hero);
  playSystemSound(game, 'decisionSe');
  state.stage.request = { kind: 'menu' };
  return true;
}

function walk(game: Game, hero: Character, direction: number): boolean {
  hero.through = hero.moveRouteThrough || game.state.options.walkThroughWalls;
  const moves = tryStep(game, hero, direction);
  hero.through = hero.moveRouteThrough;
  if (!moves) triggerAhead(game, BY_ANY_TOUCH);
  return moves;
}

function obeyPlayer(game: Game, hero: Character): void {
  triggerUnderfoot(game, BY_EVENT_TOUCH);
  const direction = heldDirection(game.state.input);
  const acts = isPressed(game, Button.confirm);
  if (direction < 0 && !acts && isStill(hero)) return;
  if (isAnyEventDue(game)) return;
  if ((direction >= 0 && walk(game, hero, direction)) || !isStill(hero)) {
    game.state.party.steps++;
    if (applyStepStates(game)) flashPain(game);
    countEncounterStep(game);
  } else if (acts && !boardOrAlight(game)) {
    triggerByActionKey(game);
  }
}

function chooseMove(game: Game, hero: Character): void {
  const { foreground, travel, message } = game.state;
  if (isAirshipClimbing(game)) return climb(game);
  followForcedRoute(game, hero);
  if (isRunning(foreground)) travel.menuCalling = false;
  else if (!hero.pause && !hero.moveRouteOverwrite && !isMessageActive(message) && !opensScene(game, hero)) {
    obeyPlayer(game, hero);
  }
}

/** The hero's part of a tick. Only the movement is limited to once: being nudged speeds up a pan, as in RPG_RT. */
export function moveHero(game: Game): void {
  const { hero, travel, system, message, foreground } = game.state;
  if (takeTurn(hero)) {
    if (isStill(hero)) chooseMove(game, hero);
    const jumped = hero.jumping;
    const distance = advanceMotion(game, hero);
    if (distance > 0) {
      followHero(game, distance, jumped);
      if (isStill(hero) && !hero.moveRouteOverwrite) triggerUnderfoot(game, BY_ANY_TOUCH);
    }
    animateWalker(hero);
  }
  carryRider(game);
  advancePan(game);
  if (isPressed(game, Button.cancel) && system.menuAllowed && !isMessageActive(message) && !isRunning(foreground)) {
    travel.menuCalling = true;
  }
}
