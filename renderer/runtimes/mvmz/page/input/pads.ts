import { PadLayout } from '../../../../../playback/pad-layout';
import type { GuestSettings } from '../../../../../playback/protocol/guest-page';

/** The button of the standard layout that both engines read for each action. */
const ENGINE_BUTTONS = { confirm: 0, cancel: 1, shift: 2, up: 12, down: 13, left: 14, right: 15 };
const RELEASED: GamepadButton = { pressed: false, touched: false, value: 0 };
const PRESSED: GamepadButton = { pressed: true, touched: true, value: 1 };
const MAX_BUTTONS = 32;

/** For each of the engine's buttons that the player has changed, the real buttons that press it. */
export function buttonSources({
  pad,
  swapConfirmCancel,
}: Pick<GuestSettings, 'pad' | 'swapConfirmCancel'>): Map<number, number[]> {
  const sources = new Map<number, number[]>();
  // A button with a new job loses the one that the engine gave it.
  for (const button of Object.values(pad).flat()) sources.set(button, []);
  for (const [action, button] of Object.entries(ENGINE_BUTTONS)) if (pad[action]) sources.set(button, pad[action]);
  if (swapConfirmCancel) {
    const { confirm, cancel } = ENGINE_BUTTONS;
    const [forConfirm, forCancel] = [confirm, cancel].map((button) => sources.get(button) ?? [button]);
    sources.set(confirm, forCancel).set(cancel, forConfirm);
  }
  return sources;
}

/** Shows the game its pads in the standard layout, and through the player's mapping. */
export class PagePads {
  private sources = new Map<number, number[]>();
  private readonly layouts = new Map<string, PadLayout>();

  constructor() {
    const getGamepads = navigator.getGamepads?.bind(navigator);
    if (!getGamepads) return;
    navigator.getGamepads = () =>
      getGamepads().map((pad) => (pad && (this.sources.size > 0 || pad.mapping === '') ? this.remap(pad) : pad));
  }

  configure(settings: GuestSettings): void {
    this.sources = buttonSources(settings);
  }

  private remap(pad: Gamepad): Gamepad {
    const { id, index, connected, mapping, timestamp, axes, vibrationActuator } = pad;
    const standard = mapping === '' ? this.standardButtons(pad) : pad.buttons;
    const buttons = standard.map((own, number) => {
      const from = this.sources.get(number)?.map((source) => standard[source]);
      return from ? (from.find((button) => button?.pressed) ?? RELEASED) : own;
    });
    return { id, index, connected, mapping, timestamp, axes, vibrationActuator, buttons };
  }

  private standardButtons(pad: Gamepad): GamepadButton[] {
    const key = `${pad.index} ${pad.id}`;
    const layout = this.layouts.get(key) ?? new PadLayout();
    this.layouts.set(key, layout);
    const pressed = layout.pressed(pad);
    return Array.from({ length: MAX_BUTTONS }, (_, button) => (pressed.includes(button) ? PRESSED : RELEASED));
  }
}
