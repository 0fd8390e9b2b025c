import type { Item } from '../../../../formats/lcf';
import { drawCharacterCell, toneOf, type Painter } from '../../draw';
import { canEquip, COMBAT_STATS, isEquipment, partyMembers, statOf, statWith, suitsActor } from '../../rules';
import type { ActorState } from '../../state/actor';
import type { Game } from '../../state/game';
import { box, drawPanel, type Box } from '../../widgets';

const PARTY_BOX: Box = { ...box(184, 32, 136, 48), paddingX: 4, paddingY: 4 };
const MEMBER_PITCH = 32;
const TICKS_PER_STEP = 12;
const WALK_FRAMES = [0, 1, 2, 1];
const STANDING_FRAME = 1;
const FACING_DOWN = 2;
const GREY = toneOf(100, 100, 100, 0);
/** The marks are animated squares in the system graphic, a row for each comparison. */
const Mark = { sourceX: 128, size: 8, x: 20, y: 24 } as const;
const Comparison = { better: 0, same: 1, worse: 2, worn: 3 } as const;

function compareWithWorn(game: Game, actor: ActorState, item: Item): number {
  if (actor.equipped.includes(item.id)) return Comparison.worn;
  const slot = item.type - 1;
  const gain = COMBAT_STATS.reduce(
    (sum, stat) => sum + statWith(game, actor, stat, slot, item.id) - statOf(game, actor, stat),
    0,
  );
  return gain > 0 ? Comparison.better : gain < 0 ? Comparison.worse : Comparison.same;
}

/** The party: those who can use the item walk, with a mark that says how it compares with what they wear. */
export function drawParty(paint: Painter, item: Item | undefined, ticks: number): void {
  const { game } = paint;
  const step = Math.floor(ticks / TICKS_PER_STEP) % WALK_FRAMES.length;
  drawPanel(paint, PARTY_BOX, () => {
    partyMembers(game).forEach((actor, place) => {
      const x = place * MEMBER_PITCH;
      const fits = !item || (isEquipment(item) ? canEquip : suitsActor)(game, actor, item);
      if (!fits) paint.tone = GREY;
      drawCharacterCell(
        paint,
        actor.spriteName,
        actor.spriteId,
        FACING_DOWN,
        fits ? WALK_FRAMES[step] : STANDING_FRAME,
        x,
        0,
      );
      paint.plain();
      if (!item || !fits || !isEquipment(item)) return;
      const comparison = compareWithWorn(game, actor, item);
      const frame = comparison === Comparison.worn ? WALK_FRAMES[step] : step;
      paint.blit(
        paint.skin,
        Mark.sourceX + frame * Mark.size,
        comparison * Mark.size,
        Mark.size,
        Mark.size,
        x + Mark.x,
        Mark.y,
      );
    });
  });
}
