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
