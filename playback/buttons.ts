/** In bit order. Replays store these bits, so new buttons go at the end. */
export const BUTTON_NAMES = [
  ...['up', 'right', 'down', 'left', 'confirm', 'cancel', 'shift'],
  ...['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'],
  ...['plus', 'minus', 'multiply', 'divide', 'period'],
  ...['pageUp', 'pageDown'],
] as const;
export type ButtonName = (typeof BUTTON_NAMES)[number];

/** One bit per button; a tick takes the held ones ORed together. */
export const Button = Object.fromEntries(BUTTON_NAMES.map((name, bit) => [name, 1 << bit])) as Readonly<
  Record<ButtonName, number>
>;

/** Carries presses from the moments they happen to the ticks that read them, so that none is lost between two ticks. */
export class ButtonLatch {
  private held = 0;
  /** Presses that no tick has seen yet. */
  private unseen = 0;
  private lastTaken = 0;

  hold(buttons: number): void {
    this.unseen |= buttons & ~this.held;
    this.held = buttons;
  }

  /** The buttons for the next tick. */
  take(): number {
    // Released and pressed again since the last tick: this tick sees the release and the next one the press.
    const pressedAgain = this.unseen & this.lastTaken;
    this.lastTaken = (this.held | this.unseen) & ~pressedAgain;
    this.unseen = pressedAgain;
    return this.lastTaken;
  }

  /** Drops presses made while the game stood still. */
  forget(): void {
    this.unseen = 0;
  }
}
