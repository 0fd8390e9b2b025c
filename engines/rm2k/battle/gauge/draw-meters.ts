import { drawFace, type Painter, type Texture } from '../../draw';
import { divide } from '../../rules/arithmetic';
import { partyMembers } from '../../rules/party';
import type { ActorState } from '../../state/actor';
import { FULL_GAUGE } from '../../state/battler';
import { pointsOf } from '../../widgets';

// Gauges and large digits, from the System2 sheet.

const CELL = 16;
/** The rows of the sheet. */
const SheetRow = { hp: 32, sp: 48, time: 64, digits: 80 } as const;
const BAR_LEFT = 3 * CELL;
const BAR_WIDTH = 25;
const DIGIT_WIDTH = 8;
const DIGIT_PLACES = 4;
const CARD_WIDTH = 80;
const CARD_METER_LEFT = 32;
const CARD_DIGITS_LEFT = 40;

export function system2Sheet(paint: Painter): Texture | undefined {
  return paint.texture('System2', paint.game.content.database.system.system2Name);
}

/** A frame, and a bar inside it that changes its look when full. */
function drawMeter(
  paint: Painter,
  sheet: Texture,
  top: number,
  x: number,
  y: number,
  value: number,
  max: number,
): void {
  paint.blit(sheet, 0, top, CELL, CELL, x, y);
  paint.stretch(sheet, CELL, top, CELL, CELL, x + CELL, y, BAR_WIDTH, CELL);
  paint.blit(sheet, 2 * CELL, top, CELL, CELL, x + CELL + BAR_WIDTH, y);
  const left = value === max ? BAR_LEFT + CELL : BAR_LEFT;
  paint.stretch(sheet, left, top, CELL, CELL, x + CELL, y, divide(BAR_WIDTH * value, max), CELL);
}

export function drawTimeGauge(paint: Painter, actor: ActorState, x: number, y: number): void {
  const sheet = system2Sheet(paint);
  if (sheet) drawMeter(paint, sheet, SheetRow.time, x, y, actor.combat.gauge, FULL_GAUGE);
}

function drawLargeNumber(paint: Painter, sheet: Texture, value: number, x: number, y: number): void {
  [...String(value).padStart(DIGIT_PLACES)].forEach((digit, place) => {
    if (digit === ' ') return;
    paint.blit(sheet, Number(digit) * DIGIT_WIDTH, SheetRow.digits, DIGIT_WIDTH, CELL, x + place * DIGIT_WIDTH, y);
  });
}

/** The gauge layout's party: a face and three meters each, with no window. */
export function drawPartyCards(paint: Painter, left: number, y: number): void {
  const { game } = paint;
  const sheet = system2Sheet(paint);
  partyMembers(game).forEach((actor, place) => {
    const x = left + place * CARD_WIDTH;
    drawFace(paint, actor.faceName, actor.faceId, x, y);
    if (!sheet) return;
    (['hp', 'sp'] as const).forEach((points, line) => {
      const { current, max } = pointsOf(game, actor, points);
      drawMeter(paint, sheet, SheetRow[points], x + CARD_METER_LEFT, y + line * CELL, current, max);
      drawLargeNumber(paint, sheet, current, x + CARD_DIGITS_LEFT, y + line * CELL);
    });
    drawTimeGauge(paint, actor, x + CARD_METER_LEFT, y + 2 * CELL);
  });
}
