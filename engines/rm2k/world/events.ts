import { isStill, Layer, Trigger, type Character } from '../state/character';
import type { Game } from '../state/game';
import { advanceMotion, animateWalker, mayEventsMove, takeTurn } from './motion';
import { followForcedRoute } from './routes';
import { isResting } from './stepping';
import { activePage, queueEvent, touchHero } from './triggers';
import { wander } from './wandering';

function chooseMove(game: Game, event: Character): void {
  followForcedRoute(game, event);
  if (event.trigger === Trigger.autorun) queueEvent(game, event, false, false);
  if (!isStill(event)) return;
  if (event.trigger === Trigger.eventTouch && event.layer !== Layer.same && !game.state.hero.moveRouteOverwrite) {
    touchHero(game, event, event.x, event.y);
  }
  if (isResting(event) || event.pause || event.moveRouteOverwrite || !mayEventsMove(game)) return;
  const page = activePage(game, event);
  if (page) wander(game, event, page);
}

/** An event's movement for this tick, unless it has had it. */
export function moveEvent(game: Game, event: Character): void {
  if (!takeTurn(event)) return;
  if (event.page > 0 && isStill(event)) chooseMove(game, event);
  advanceMotion(game, event);
  animateWalker(event);
}
