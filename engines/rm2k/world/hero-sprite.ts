import { row } from '../state/content';
import type { Game } from '../state/game';

/** Dresses the hero as the party's leader. */
export function refreshHeroSprite({ state: { hero, actors, party } }: Game): void {
  const leader = row(actors, party.party[0] ?? 0);
  hero.spriteName = leader?.spriteName ?? '';
  hero.spriteId = leader?.spriteId ?? 0;
  hero.transparency = leader?.transparency ?? 0;
}
