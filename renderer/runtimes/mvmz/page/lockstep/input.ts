import type { GuestInput } from '../../../../../playback/protocol/guest-play';
import { world } from './world';

const KEY_EVENTS = ['keydown', 'keyup', 'keypress'] as const;
const MOUSE_EVENTS = ['mousedown', 'mouseup', 'mousemove', 'wheel'] as const;
/** Not recorded, so not for the game either. A tap still comes, as the browser's mouse events. */
const UNRECORDED_EVENTS = [
  'touchstart',
  'touchmove',
  'touchend',
  'touchcancel',
  'pointerdown',
  'pointerup',
  'pointermove',
];
const PAD_BUTTONS = 17;
/** A stick at rest trembles, which would fill a recording. */
const AXIS_STEPS = 4;

type Pad = Extract<GuestInput, { kind: 'pad' }>;

/** The events that `InputGate` has made. They have been through the player's key mapping already. */
export const gatedEvents = new WeakSet<Event>();

/** Keeps the player's input from the game, which gets only what `apply` gives it, between two ticks. */
export class InputGate {
  private heard: GuestInput[] = [];
  private isListening = false;
  private pad?: Pad;
  private readonly realPads = navigator.getGamepads?.bind(navigator);

  constructor() {
    for (const kind of KEY_EVENTS) {
      this.intercept(kind, ({ code, key, keyCode }) => ({ tick: 0, kind, code, key, keyCode }));
    }
    for (const kind of MOUSE_EVENTS) {
      this.intercept(kind, (event) => {
        const { left, top, scale } = canvasPlace();
        const [x, y] = [event.pageX - left, event.pageY - top].map((offset) => Math.round(offset / scale));
        return { tick: 0, kind, x, y, button: event.button, deltaY: 'deltaY' in event ? event.deltaY : 0 };
      });
    }
    this.intercept('blur', () => ({ tick: 0, kind: 'blur' }));
    for (const type of UNRECORDED_EVENTS) addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    navigator.getGamepads = () => (this.pad ? [gamepadOf(this.pad)] : []);
  }

  /** What the player has done since the last call, as the input of `tick`. */
  take(tick: number): GuestInput[] {
    this.isListening = true;
    const input = this.heard.splice(0).map((entry) => ({ ...entry, tick }));
    const pads = (this.realPads?.() ?? []).filter((pad) => pad !== null);
    if (pads.length === 0 && !this.pad) return input;
    const pressed = pads.flatMap(({ buttons }) => buttons.flatMap((button, index) => (button.pressed ? index : [])));
    const axes = [0, 1].map((axis) => {
      return Math.round(pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0) * AXIS_STEPS) / AXIS_STEPS || 0;
    });
    const isSame = String([pressed, axes]) === String([this.pad?.pressed, this.pad?.axes]);
    return isSame ? input : [...input, { tick, kind: 'pad', pressed, axes }];
  }

  apply(input: GuestInput): void {
    if (input.kind === 'pad') return void (this.pad = input);
    const event = eventOf(input);
    gatedEvents.add(event);
    (input.kind === 'blur' ? window : document).dispatchEvent(event);
  }

  private intercept<Type extends keyof WindowEventMap>(
    type: Type,
    read: (event: WindowEventMap[Type]) => GuestInput,
  ): void {
    const listener = (event: WindowEventMap[Type]): void => {
      if (gatedEvents.has(event) || (type === 'blur' && event.target !== window)) return;
      event.stopImmediatePropagation();
      if (!this.isListening) return;
      if (type === 'mousemove' && this.heard.at(-1)?.kind === type) this.heard.pop();
      this.heard.push(read(event));
    };
    addEventListener(type, listener, true);
  }
}

function eventOf(input: Exclude<GuestInput, Pad>): Event {
  const bubbling = { bubbles: true, cancelable: true };
  if (input.kind === 'blur') return new Event('blur');
  if ('code' in input) {
    const charCode = input.kind === 'keypress' ? input.keyCode : 0;
    return new KeyboardEvent(input.kind, { ...input, ...bubbling, which: input.keyCode, charCode });
  }
  const { left, top, scale } = canvasPlace();
  const [clientX, clientY] = [left + input.x * scale, top + input.y * scale];
  const init = { ...bubbling, clientX, clientY, button: input.button, deltaY: input.deltaY };
  const event = input.kind === 'wheel' ? new WheelEvent('wheel', init) : new MouseEvent(input.kind, init);
  // The browser would round these, and in a small window miss the game's pixel.
  return Object.defineProperties(event, { pageX: { value: clientX }, pageY: { value: clientY } });
}

function canvasPlace(): { left: number; top: number; scale: number } {
  const { _canvas: canvas, _realScale: scale } = world.Graphics ?? {};
  return { left: canvas?.offsetLeft ?? 0, top: canvas?.offsetTop ?? 0, scale: scale || 1 };
}

function gamepadOf({ pressed, axes }: Pad): Gamepad {
  const buttons = Array.from({ length: PAD_BUTTONS }, (_, index) => {
    const isPressed = pressed.includes(index);
    return { pressed: isPressed, touched: isPressed, value: Number(isPressed) };
  });
  const pad = {
    id: 'Koma',
    index: 0,
    connected: true,
    mapping: 'standard',
    timestamp: 0,
    axes: [...axes, 0, 0],
    buttons,
  };
  return pad as Partial<Gamepad> as Gamepad;
}
