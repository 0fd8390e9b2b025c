import type { GuestSettings } from '../../../../../playback/protocol/guest-page';

/** The button of the standard layout that both engines read for each action. */
const ENGINE_BUTTONS = { confirm: 0, cancel: 1, shift: 2, up: 12, down: 13, left: 14, right: 15 };
const RELEASED: GamepadButton = { pressed: false, touched: false, value: 0 };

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

/** Shows the game its pads through the player's mapping. */
export class Pads {
  private sources = new Map<number, number[]>();

  constructor() {
    const getGamepads = navigator.getGamepads?.bind(navigator);
    if (!getGamepads) return;
    navigator.getGamepads = () => getGamepads().map((pad) => (pad && this.sources.size > 0 ? this.remap(pad) : pad));
  }

  configure(settings: GuestSettings): void {
    this.sources = buttonSources(settings);
  }

  private remap(pad: Gamepad): Gamepad {
    const { id, index, connected, mapping, timestamp, axes, vibrationActuator } = pad;
    const buttons = pad.buttons.map((own, number) => {
      const from = this.sources.get(number)?.map((source) => pad.buttons[source]);
      return from ? (from.find((button) => button?.pressed) ?? RELEASED) : own;
    });
    return { id, index, connected, mapping, timestamp, axes, vibrationActuator, buttons };
  }
}
