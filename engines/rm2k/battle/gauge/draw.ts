import { drawText, type Painter, TextColour } from '../../draw';
import { divide } from '../../rules/arithmetic';
import { battleOf } from '../../rules/troop';
import { type Battler, keyOf, type Popup } from '../../state/battle';
import { drawWeapon } from '../draw/battlers';
import { bodyOf, knownFigure } from '../draw/bodies';
import { drawBattlefield } from '../draw/field';
import { system2Sheet } from './draw-meters';
import { drawGaugeWindows } from './draw-windows';
import type { Spot } from './placement';
import { pointedBattler } from './play';
import type { GaugeBattle, Missile } from './state';

const ARROW_CELL = 16;
const ARROW_FRAMES = [0, 1, 2, 1];
const TICKS_PER_ARROW_FRAME = 15;
const ARROW_ABOVE_ACTOR = 40;
const POPUP_HEIGHT = 12;
/** How far a popup has hopped, for every two ticks of its age. */
const POPUP_HOP = [0, 1, 2, 3, 4, 5, 6, 6, 6, 6, 6, 5, 4, 3, 2, 1];

function centreOf(spots: Spot[]): Spot {
  const mean = (axis: keyof Spot): number =>
    divide(
      spots.reduce((sum, spot) => sum + spot[axis], 0),
      spots.length,
    );
  return { x: mean('x'), y: mean('y') };
}

function drawMissile(paint: Painter, { user, targets, toCentre, weaponIndex, ticks, length }: Missile): void {
  const figure = knownFigure(paint, user);
  const from = bodyOf(paint, user);
  if (!figure || !from) return;
  const bodies = targets.flatMap((key) => bodyOf(paint, key) ?? []);
  const along = (start: number, end: number): number => start + divide((end - start) * ticks, length);
  for (const to of toCentre ? [centreOf(bodies)] : bodies) {
    drawWeapon(paint, figure, weaponIndex, ticks, { x: along(from.x, to.x), y: along(from.y, to.y) });
  }
}

function drawPointer(paint: Painter, battler: Battler): void {
  const sheet = system2Sheet(paint);
  const body = bodyOf(paint, keyOf(battler));
  if (!sheet || !body) return;
  const frame = ARROW_FRAMES[divide(battleOf(paint.game).ticks, TICKS_PER_ARROW_FRAME) % ARROW_FRAMES.length];
  const [top, x, y] =
    battler.side === 'enemy' ? [0, body.x + body.halfWidth, body.y] : [ARROW_CELL, body.x, body.y - ARROW_ABOVE_ACTOR];
  paint.blit(sheet, frame * ARROW_CELL, top, ARROW_CELL, ARROW_CELL, x, y);
}

function drawPopup(paint: Painter, { over, text, heals, age }: Popup): void {
  const body = bodyOf(paint, over);
  if (!body) return;
  const y = body.y - POPUP_HEIGHT - POPUP_HOP[(age + 1) >> 1];
  drawText(paint, text, body.x, y, heals ? TextColour.heal : TextColour.normal, 'center');
}

export function drawGaugeBattle(paint: Painter, scene: GaugeBattle): void {
  drawBattlefield(paint, () => {
    const pointed = pointedBattler(paint.game, scene);
    if (scene.missile) drawMissile(paint, scene.missile);
    drawGaugeWindows(paint, scene);
    if (pointed) drawPointer(paint, pointed);
    for (const popup of battleOf(paint.game).popups) drawPopup(paint, popup);
  });
}
