import { applyStepStates } from '../rules';
import { playSystemSound } from '../state/audio';
import { isStill } from '../state/character';
import type { Game } from '../state/game';
import { Button, heldDirection, isPressed } from '../state/input';
import { isMessageActive } from '../state/message';
import { isRunning } from '../state/thread';
import { advancePan, followHero } from './camera';
import { countEncounterStep, rollEncounter } from './encounters';
import { advanceMotion, animateWalker, resetWalkFrame, takeTurn } from './motion';
import { followForcedRoute } from './routes';
import { flashPain } from './screen';
import { tryStep } from './stepping';
import { isAnyEventDue, triggerByConfirm, triggerByContact } from './triggers';
import { boardOrAlight, changeAltitude, isAirshipClimbing, keepVehicleWithHero } from './vehicles';
import { setSwitch, setVariable } from '../state/memory';

function stepByArrow(game: Game, direction: number): void {
  const { hero, options } = game.state;
  hero.through = hero.moveRouteThrough || options.walkThroughWalls;
  const began = tryStep(game, hero, direction);
  hero.through = hero.moveRouteThrough;
  if (!began) triggerByContact(game, 'bumping');
}

function countStep(game: Game): void {
  game.state.party.steps++;
  if (applyStepStates(game)) flashPain(game);
  countEncounterStep(game);
}

function takeInput(game: Game): void {
  const { hero, input } = game.state;
  triggerByContact(game, 'standing');
  const arrow = heldDirection(input);
  const confirms = isPressed(game, Button.confirm);
  // Tested first only to spare idle ticks the search through every event.
  const isIdle = arrow < 0 && !confirms && isStill(hero);
  if (isIdle || isAnyEventDue(game)) return;

  if (arrow >= 0) stepByArrow(game, arrow);
  if (!isStill(hero)) countStep(game);
  else if (confirms && !boardOrAlight(game)) triggerByConfirm(game);
}

function startRandomBattle(game: Game): void {
  const { state } = game;
  state.travel.encounterCalling = state.travel.menuCalling = false;
  const battle = rollEncounter(game);
  if (!battle) return takeInput(game);
  const { encounterAlertVariable, encounterAlertSwitch = 0 } = game.content.rules.patches;
  if (encounterAlertVariable) {
    setVariable(game, encounterAlertVariable, battle.troopId);
    return setSwitch(game, encounterAlertSwitch, true);
  }
  state.stage.request = { kind: 'battle', battle };
  state.battleReply = null;
}

function forgetMenu({ state }: Game): void {
  state.travel.menuCalling = false;
}

function openMenu(game: Game): void {
  forgetMenu(game);
  resetWalkFrame(game.state.hero);
  playSystemSound(game, 'decisionSe');
  game.state.stage.request = { kind: 'menu' };
}

interface Claim {
  holds(state: Game['state']): boolean;
  act?(game: Game): void;
}

/** What can have a standing hero's turn, strongest first. The player has the turns that none of these claims. */
const CLAIMS: readonly Claim[] = [
  { holds: ({ foreground }) => isRunning(foreground), act: forgetMenu },
  { holds: ({ hero, message }) => hero.pause || hero.moveRouteOverwrite || isMessageActive(message) },
  { holds: ({ travel }) => travel.encounterCalling, act: startRandomBattle },
  { holds: ({ travel }) => travel.menuCalling, act: openMenu },
];

function act(game: Game): void {
  followForcedRoute(game, game.state.hero);
  for (const claim of CLAIMS) if (claim.holds(game.state)) return claim.act?.(game);
  takeInput(game);
}

function goOn(game: Game): void {
  const { hero } = game.state;
  const move = hero.jumping ? 'jump' : 'step';
  const distance = advanceMotion(game, hero);
  animateWalker(hero);
  if (distance <= 0) return;
  followHero(game, distance, move);
  if (isStill(hero) && !hero.moveRouteOverwrite) triggerByContact(game, 'arriving');
}

function listenForMenu(game: Game): void {
  const { foreground, message, system } = game.state;
  const asks = isPressed(game, Button.cancel) && system.menuAllowed;
  if (asks && !isMessageActive(message) && !isRunning(foreground)) game.state.travel.menuCalling = true;
}

/** Also called whenever an event walks into the hero. RPG_RT: all but the turn itself then happens again. */
export function moveHero(game: Game): void {
  const { hero } = game.state;
  if (takeTurn(hero)) {
    if (isStill(hero)) (isAirshipClimbing(game) ? changeAltitude : act)(game);
    goOn(game);
  }
  keepVehicleWithHero(game);
  advancePan(game);
  listenForMenu(game);
}
