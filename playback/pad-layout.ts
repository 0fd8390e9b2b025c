/** What is read of a `Gamepad`. */
export interface PadState {
  /** Empty when the browser does not know the pad, and passes its buttons on as they come. */
  readonly mapping?: string;
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
/** Buttons of unknown meaning are numbered from here: they do nothing until the player binds them. */
const SPARE = 17;
/** A pad with so few buttons has axes for triggers, and Back, Start, Home and the sticks' clicks after its shoulders. */
const FEW_BUTTONS = 11;
const AFTER_SHOULDERS = [8, 9, 16, 10, 11];
/** Windows and macOS report a hat on this axis: eight steps clockwise from up, from -1 to 1, and more at rest. */
const HAT_AXIS = 9;
const HAT_STEPS = [[UP], [UP, RIGHT], [RIGHT], [DOWN, RIGHT], [DOWN], [DOWN, LEFT], [LEFT], [UP, LEFT]];

/** Reads one pad as the buttons of the standard layout, also when the browser has no mapping for it. */
export class PadLayout {
  /** Linux reports a hat as the last two axes. Unlike a stick or a trigger, it rests at 0 and is never half way. */
  private lastAxes: 'unknown' | 'hat' | 'analogue' = 'unknown';

  pressed({ mapping, buttons, axes }: PadState): number[] {
    const down = buttons.flatMap(({ pressed }, button) => (pressed ? [button] : []));
    if (mapping !== '') return down;
    return [...down.map((button) => standardButton(button, buttons.length)), ...this.hat(axes)];
  }

  private hat(axes: readonly number[]): readonly number[] {
    if (axes.length > HAT_AXIS) {
      const step = (axes[HAT_AXIS] + 1) * 3.5;
      return (Math.abs(step - Math.round(step)) < 0.1 && HAT_STEPS[Math.round(step)]) || [];
    }
    if (axes.length < 4) return [];
    const [x, y] = axes.slice(-2);
    if (!Number.isInteger(x) || !Number.isInteger(y)) this.lastAxes = 'analogue';
    else if (this.lastAxes === 'unknown' && x === 0 && y === 0) this.lastAxes = 'hat';
    if (this.lastAxes !== 'hat') return [];
    return [...(x === 0 ? [] : [x < 0 ? LEFT : RIGHT]), ...(y === 0 ? [] : [y < 0 ? UP : DOWN])];
  }
}

function standardButton(button: number, count: number): number {
  if (button < 6) return button;
  if (count <= FEW_BUTTONS) return AFTER_SHOULDERS[button - 6];
  // These are triggers on some pads and Back and Start on others.
  if (button < 8) return SPARE + button - 6;
  return button < UP ? button : SPARE + 2 + button - UP;
}
