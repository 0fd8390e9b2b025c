import { LONGEST_FRAME_MS } from './pacer';

/** Frames that the estimate spans: with 1 ms of jitter it is then within 0.2% even at 240 Hz. */
const WINDOW_FRAMES = 256;
/** Frames whose median gives the first guess, and after which a new rate is believed. */
const PROBE_FRAMES = 15;
/** How far a frame may be from a whole number of periods and still be a refresh of this display. */
const JITTER_MS = 2.5;
/** How far the mean of the latest frames may be from the period before the display counts as changed. */
const DRIFT_MS = 0.3;

/** Turns noisy frame timestamps into the display's period and the number of refreshes that each frame spanned. */
export class DisplayClock {
  /** The estimated time between refreshes; 0 while unknown. */
  periodMs = 0;
  /** The time since the frame before; 0 after a break in time. */
  deltaMs = 0;
  /** Refreshes since the frame before; 0 when the frame fits no refresh of the known display. */
  refreshes = 0;

  private lastMs = NaN;
  private readonly deltas = new Float64Array(WINDOW_FRAMES);
  private readonly counts = new Float64Array(WINDOW_FRAMES);
  private readonly probe = new Float64Array(PROBE_FRAMES);
  private readonly sorted = new Float64Array(PROBE_FRAMES);
  private probed = 0;
  private next = 0;
  private totalMs = 0;
  private totalRefreshes = 0;

  get hz(): number {
    return this.periodMs && 1000 / this.periodMs;
  }

  /** How far `hz` may be off, as a share of it, given the jitter and the time observed. */
  get uncertainty(): number {
    return JITTER_MS / this.totalMs;
  }

  /** Returns false at a break in time: the first frame, a long gap or a clock that stepped back. */
  observe(timeMs: number): boolean {
    const delta = timeMs - this.lastMs;
    this.lastMs = timeMs;
    this.refreshes = 0;
    this.deltaMs = delta >= 0 && delta <= LONGEST_FRAME_MS ? delta : 0;
    if (this.deltaMs !== delta) return false;
    if (delta > 0) this.measure(delta);
    return true;
  }

  /** Makes the next frame a break in time. What is known of the display stays. */
  interrupt(): void {
    this.lastMs = NaN;
  }

  private measure(delta: number): void {
    if (this.periodMs > 0) {
      const refreshes = Math.max(1, Math.round(delta / this.periodMs));
      if (Math.abs(delta - refreshes * this.periodMs) <= JITTER_MS) {
        this.refreshes = refreshes;
        this.remember(delta, refreshes);
      }
    }
    this.probe[this.probed++] = delta;
    if (this.probed === PROBE_FRAMES) this.checkForNewDisplay();
  }

  private checkForNewDisplay(): void {
    this.probed = 0;
    this.sorted.set(this.probe);
    const median = this.sorted.sort()[PROBE_FRAMES >> 1];
    let sum = 0;
    let usual = 0;
    for (const delta of this.probe) {
      if (delta > median + 2 * JITTER_MS || delta < median - 2 * JITTER_MS) continue;
      sum += delta;
      usual++;
    }
    if (Math.abs(sum / usual - this.periodMs) <= (DRIFT_MS * PROBE_FRAMES) / usual) return;
    this.deltas.fill(0);
    this.counts.fill(0);
    this.totalMs = this.totalRefreshes = 0;
    this.remember(sum, usual);
  }

  private remember(delta: number, refreshes: number): void {
    this.totalMs += delta - this.deltas[this.next];
    this.totalRefreshes += refreshes - this.counts[this.next];
    this.deltas[this.next] = delta;
    this.counts[this.next] = refreshes;
    this.next = (this.next + 1) % WINDOW_FRAMES;
    this.periodMs = this.totalMs / this.totalRefreshes;
  }
}
