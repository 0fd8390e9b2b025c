import { drawBetweenTicks } from '../..';
import type { DisplayList } from '../../../../playback/display/display-list';
import { Motion } from '../../draw/motion';
import type { Game } from '../../state/game';

/** Keeps what a session needs to draw the frames between its ticks. While off, it costs nothing. */
export class SmoothMotion {
  private readonly motion: Motion;
  private isOn = false;
  /** The picture on screen is not the tick's own. */
  private isBlended = false;

  constructor(private readonly game: Game) {
    this.motion = new Motion(game);
  }

  /** Whether the next frame needs drawing even if no tick runs. */
  get needsFrame(): boolean {
    return this.isBlended;
  }

  set enabled(isOn: boolean) {
    this.isOn = isOn;
    if (!isOn) this.motion.forget();
  }

  beforeTick(): void {
    if (this.isOn) this.motion.remember();
  }

  cut(): void {
    this.motion.forget();
  }

  /** Takes the list that `draw` made of the last tick, and returns the one to show. */
  blend(whole: DisplayList, remainder: number): DisplayList {
    const list = this.isOn ? drawBetweenTicks(this.game, this.motion, remainder) : undefined;
    this.isBlended = list !== undefined;
    return list ?? whole;
  }
}
