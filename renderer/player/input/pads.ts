import { PadLayout, type PadState } from '../../../playback/pad-layout';

/** A stick must go this far to press a direction, and come back to the second figure to release it. */
const STICK_PRESS = 0.5;
const STICK_RELEASE = 0.35;
/** The left stick stands in for the standard layout's directional buttons. */
const STICK: Readonly<Record<number, { axis: number; sign: number }>> = {
  12: { axis: 1, sign: -1 },
  13: { axis: 1, sign: 1 },
  14: { axis: 0, sign: -1 },
  15: { axis: 0, sign: 1 },
};
const MAX_BUTTONS = 32;

/** Turns polled gamepads into presses and releases. A pad that is unplugged releases all that it held. */
export class Pads {
  private readonly held: number[] = [];
  private readonly layouts: (PadLayout | undefined)[] = [];

  constructor(private readonly changed: (pad: number, button: number, down: boolean) => void) {}

  poll(pads: readonly (PadState | null)[]): void {
    for (let index = 0; index < Math.max(pads.length, this.held.length); index++) {
      const pad = pads[index];
      const before = this.held[index] ?? 0;
      const layout = (this.layouts[index] = pad ? (this.layouts[index] ?? new PadLayout()) : undefined);
      const now = (this.held[index] = pad && layout ? buttonsOf(layout.pressed(pad), pad.axes, before) : 0);
      for (let button = 0; now !== before && button < MAX_BUTTONS; button++) {
        if ((now ^ before) & (1 << button)) this.changed(index, button, (now & (1 << button)) !== 0);
      }
    }
  }
}

function buttonsOf(pressed: readonly number[], axes: PadState['axes'], before: number): number {
  let bits = 0;
  for (let button = 0; button < MAX_BUTTONS; button++) {
    const stick = STICK[button];
    const threshold = before & (1 << button) ? STICK_RELEASE : STICK_PRESS;
    if (pressed.includes(button) || (stick && axes[stick.axis] * stick.sign > threshold)) bits |= 1 << button;
  }
  return bits;
}
