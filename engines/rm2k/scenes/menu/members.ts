import { drawCursor, type Painter } from '../../draw';
import type { ActorState } from '../../state/actor';
import { playSystemSound } from '../../state/audio';
import type { Game } from '../../state/game';
import { Button, isPressed } from '../../state/input';
import { wrap } from '../../state/numbers';
import { popScene, pushScene, type SceneRecord } from '../../state/stage';
import { DIGIT, drawPoints, FACE, hpDigits, LINE, PADDING, SHORT_TERM, TEXT_TOP } from '../../widgets';

/** From one party member's face to the next. */
export const MEMBER_PITCH = 58;

/** The cursor round `count` members of a full-height party window, from the one at `place` down. */
export function drawMemberCursor(
  paint: Painter,
  column: { x: number; width: number },
  place: number,
  count: number,
  blink: number,
): void {
  drawCursor(paint, column.x, PADDING + place * MEMBER_PITCH, column.width, (count - 1) * MEMBER_PITCH + FACE, blink);
}

/** HP and SP on the second and third lines beside a face, ending at `right`. */
export function drawMemberPoints(paint: Painter, actor: ActorState, right: number, top: number): void {
  const digits = hpDigits(paint.game);
  const x = right - SHORT_TERM - (2 * digits + 1) * DIGIT;
  drawPoints(paint, actor, 'hp', x, top + LINE + TEXT_TOP, digits);
  drawPoints(paint, actor, 'sp', x, top + 2 * LINE + TEXT_TOP, digits);
}

/** Left and right open the same screen for the previous or next member. */
export function switchMember(game: Game, place: number, sceneFor: (place: number) => SceneRecord): void {
  const size = game.state.party.party.length;
  if (size < 2 || !isPressed(game, Button.left | Button.right)) return;
  playSystemSound(game, 'cursorSe');
  popScene(game);
  pushScene(game, sceneFor(wrap(place + (isPressed(game, Button.right) ? 1 : -1), size)));
}
