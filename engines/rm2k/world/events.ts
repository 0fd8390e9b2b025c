import { isStill, Layer, Trigger, type Character } from '../state/character';
import type { Game } from '../state/game';
import { advanceMotion, animateWalker, mayEventsMove, takeTurn } from './motion';
import { followForcedRoute } from './routes';
import { isResting } from './stepping';
import { activePage, queueEvent, touchHero } from './triggers';
import { moveByItself } from './wandering';

/** Standing over or under a hero who is not being led. */
function sharesHeroTile({ state: { hero } }: Game, event: Character): boolean {
  const isThere = event.x === hero.x && event.y === hero.y && isStill(event);
  return isThere && event.layer !== Layer.same && !hero.moveRouteOverwrite;
}

function startByItself(game: Game, event: Character): void {
  if (event.trigger === Trigger.autorun) queueEvent(game, event, false, false);
  else if (event.trigger === Trigger.eventTouch && sharesHeroTile(game, event)) touchHero(game, event);
}

function mayMoveByItself(game: Game, event: Character): boolean {
  return !isResting(event) && isStill(event) && !event.pause && !event.moveRouteOverwrite && mayEventsMove(game);
}

/** Each part can turn the event's page or set it moving, so the next looks at it afresh. */
function act(game: Game, event: Character): void {
  followForcedRoute(game, event);
  startByItself(game, event);
  const page = mayMoveByItself(game, event) && activePage(game, event);
  if (page) moveByItself(game, event, page);
}

export function moveEvent(game: Game, event: Character): void {
  if (!takeTurn(event)) return;
  if (event.page > 0 && isStill(event)) act(game, event);
  advanceMotion(game, event);
  animateWalker(event);
}
