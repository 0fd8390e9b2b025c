import { TICKS_PER_SECOND } from '../state/game';
import { isMessageActive } from '../state/message';
import { MessagePosition, type Timer } from '../state/system';
import { flashOf, toneOf, type Colour, type Tone } from '../../../playback/display/colour';
import { STANDARD_HEIGHT, STANDARD_WIDTH, type Painter } from './painter';

/** The timer's digits and colon in the system graphic. */
const DIGIT = { x: 32, y: 32, width: 8, height: 16, colon: 10 };
const TIMER_WIDTH = 5 * DIGIT.width;
const TIMER_MARGIN = 4;
const BATTLEFIELD_HEIGHT = (STANDARD_HEIGHT * 2) / 3;

export function screenTone({ game }: Painter): Tone {
  const { screen } = game.state;
  return toneOf(screen.tintCurrentRed, screen.tintCurrentGreen, screen.tintCurrentBlue, screen.tintCurrentSat);
}

export function screenFlash({ game }: Painter): Colour {
  const { screen } = game.state;
  return flashOf(screen.flashRed, screen.flashGreen, screen.flashBlue, screen.flashCurrentLevel);
}

export function drawScreenFlash(paint: Painter): void {
  paint.fill(-paint.originX, -paint.originY, paint.width, paint.height, screenFlash(paint));
}

export function drawTimers(paint: Painter, inBattle: boolean): void {
  const { timers, message } = paint.game.state;
  const coveredAtTop = isMessageActive(message) && message.position === MessagePosition.top;
  const floor = inBattle ? BATTLEFIELD_HEIGHT : Math.min(paint.height, STANDARD_HEIGHT);
  const y = inBattle || coveredAtTop ? floor - DIGIT.height - TIMER_MARGIN : TIMER_MARGIN;
  drawTimer(paint, timers[0], inBattle, TIMER_MARGIN, y);
  drawTimer(paint, timers[1], inBattle, Math.min(paint.width, STANDARD_WIDTH) - TIMER_WIDTH - TIMER_MARGIN, y);
}

function drawTimer(paint: Painter, timer: Timer, inBattle: boolean, x: number, y: number): void {
  if (!timer.visible || (inBattle && !timer.battle)) return;
  const total = (timer.frames / TICKS_PER_SECOND) | 0;
  const minutes = (total / 60) | 0;
  const seconds = total % 60;
  drawDigit(paint, (minutes / 10) | 0, x, y);
  drawDigit(paint, minutes % 10, x + DIGIT.width, y);
  if (timer.frames % TICKS_PER_SECOND >= TICKS_PER_SECOND / 2) drawDigit(paint, DIGIT.colon, x + 2 * DIGIT.width, y);
  drawDigit(paint, (seconds / 10) | 0, x + 3 * DIGIT.width, y);
  drawDigit(paint, seconds % 10, x + 4 * DIGIT.width, y);
}

function drawDigit(paint: Painter, digit: number, x: number, y: number): void {
  paint.blit(paint.skin, DIGIT.x + digit * DIGIT.width, DIGIT.y, DIGIT.width, DIGIT.height, x, y);
}

/** The decorative border that a 2003 game can lay over everything. */
export function drawFrame(paint: Painter): void {
  const { database, rules } = paint.game.content;
  if (!rules.hasScreenFrame || !database.system.showFrame) return;
  const image = paint.texture('Frame', database.system.frameName);
  if (!image) return;
  const x = image.width < paint.width ? 0 : -paint.originX;
  paint.blit(image, 0, 0, image.width, image.height, x, image.height < paint.height ? 0 : -paint.originY);
}
