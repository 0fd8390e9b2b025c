/** How far apart two timestamps' errors may be. Some browsers round the time to a whole millisecond, or blur it. */
export const JITTER_MS = 2.5;
/** Frames that the estimate spans: with 1 ms of jitter it is then within 0.2% even at 500 Hz. */
const WINDOW_FRAMES = 512;
/** Frames that give the first guess, and after which a new rate is believed. */
const PROBE_FRAMES = 15;
/** How far the mean of the latest frames may be from the period before the display counts as changed. */
const DRIFT_MS = 0.3;
/** A frame less late than this has missed no refresh, however fast the display: that much is noise. */
const LATE_MS = 1.9;
/** No display is slower than film. */
const LONGEST_PERIOD_MS = 1000 / 23;
/** Busy frames that are further apart than this are held up by their work. */
const LONGEST_BUSY_PERIOD_MS = 1000 / 48;

function refreshesIn(deltaMs: number, periodMs: number): number {
  return deltaMs < periodMs + LATE_MS ? 1 : Math.round(deltaMs / periodMs);
}

/** Estimates the display's period from noisy frame times, among which some frames are dropped or held up. */
export class DisplayClock {
  /** The estimated time between refreshes; 0 while unknown. */
  periodMs = 0;
  /** The work done in the current frame, which may be why the next one is late. */
  busyMs = 0;

  private readonly deltas = new Float64Array(WINDOW_FRAMES);
  private readonly counts = new Float64Array(WINDOW_FRAMES);
  private readonly probe = new Float64Array(PROBE_FRAMES);
  private probed = 0;
  private probedBusy = 0;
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

  /** Takes the time since the frame before. Returns the refreshes in it, or 0 if it fits no refresh of this display. */
  observe(deltaMs: number): number {
    const refreshes = this.fit(deltaMs, this.periodMs);
    if (refreshes > 0) this.remember(deltaMs, refreshes);
    if (this.busyMs > deltaMs / 3) this.probedBusy++;
    this.busyMs = 0;
    this.probe[this.probed++] = deltaMs;
    if (this.probed === PROBE_FRAMES) {
      this.checkForNewDisplay(this.probedBusy > PROBE_FRAMES / 2);
      this.probed = this.probedBusy = 0;
    }
    return refreshes;
  }

  private fit(deltaMs: number, periodMs: number): number {
    if (periodMs === 0) return 0;
    const refreshes = refreshesIn(deltaMs, periodMs);
    return Math.abs(deltaMs - refreshes * periodMs) <= JITTER_MS ? refreshes : 0;
  }

  private checkForNewDisplay(isBusy: boolean): void {
    const probe = this.probe.sort();
    const known = this.measureProbe(this.periodMs);
    const fits =
      known.frames > PROBE_FRAMES * 0.75 &&
      Math.abs(known.ms / known.refreshes - this.periodMs) <= (DRIFT_MS * PROBE_FRAMES) / known.frames;
    // Frames that all span several refreshes mean a slower display only if no work explains them.
    if (fits && (isBusy || this.fit(probe[0], this.periodMs) === 1)) return;

    // Dropped frames only ever lengthen a frame, so the guess starts among the short ones.
    const short = probe[PROBE_FRAMES / 5];
    if (short === 0 || short > (isBusy ? LONGEST_BUSY_PERIOD_MS : LONGEST_PERIOD_MS)) return;
    const rough = this.measureProbe(short);
    const { ms, refreshes } = this.measureProbe(rough.ms / rough.refreshes);
    if (refreshes === 0) return;
    this.deltas.fill(0);
    this.counts.fill(0);
    this.totalMs = this.totalRefreshes = 0;
    this.remember(ms, refreshes);
  }

  /** Adds up the latest frames that fit a display of this period. */
  private measureProbe(periodMs: number): { frames: number; ms: number; refreshes: number } {
    let frames = 0;
    let ms = 0;
    let refreshes = 0;
    for (let i = 0; i < PROBE_FRAMES; i++) {
      const spanned = this.fit(this.probe[i], periodMs);
      if (spanned === 0) continue;
      frames++;
      ms += this.probe[i];
      refreshes += spanned;
    }
    return { frames, ms, refreshes };
  }

  private remember(deltaMs: number, refreshes: number): void {
    this.totalMs += deltaMs - this.deltas[this.next];
    this.totalRefreshes += refreshes - this.counts[this.next];
    this.deltas[this.next] = deltaMs;
    this.counts[this.next] = refreshes;
    this.next = (this.next + 1) % WINDOW_FRAMES;
    this.periodMs = this.totalMs / this.totalRefreshes;
  }
}
