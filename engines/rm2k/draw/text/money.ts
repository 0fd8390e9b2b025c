import type { Painter } from '../painter';
import { drawText, TextColour } from './text';

/** An amount of money with the currency's name, ending at `right`. */
export function drawMoney(paint: Painter, amount: number, right: number, y: number): void {
  const currencyWidth = drawText(paint, paint.game.content.database.terms.gold, right, y, TextColour.label, 'right');
  drawText(paint, String(amount), right - currencyWidth, y, TextColour.normal, 'right');
}
