import { MESSAGE_OPEN_TICKS, type Shutter } from '../state/message';

/** One that is already on screen, even half closed, is wide open at once. */
export function openShutter(shutter: Shutter, animated: boolean): void {
  shutter.ticksLeft = animated && !shutter.visible ? MESSAGE_OPEN_TICKS : 0;
  shutter.visible = true;
  shutter.closing = false;
}

export function advanceShutter(shutter: Shutter): void {
  if (shutter.ticksLeft > 0 && --shutter.ticksLeft === 0 && shutter.closing) shutter.visible = shutter.closing = false;
}

/** RPG_RT moves windows at the end of a tick, so closing has already begun on the tick that asks for it. */
export function closeShutter(shutter: Shutter, animated: boolean): void {
  if (!shutter.visible) return;
  shutter.visible = shutter.closing = animated;
  shutter.ticksLeft = animated ? MESSAGE_OPEN_TICKS - 1 : 0;
}
