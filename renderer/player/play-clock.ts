const REPORT_EVERY_MS = 30_000;

/** Counts the time in which a game really runs. */
export class PlayClock {
  private sinceMs: number | undefined;
  private unreportedMs = 0;
  private readonly timer = setInterval(() => this.flush(), REPORT_EVERY_MS);

  constructor(private readonly report: (seconds: number) => void) {}

  setRunning(running: boolean): void {
    const now = performance.now();
    // A longer stretch than the timer allows was spent asleep.
    this.unreportedMs += Math.min(now - (this.sinceMs ?? now), 2 * REPORT_EVERY_MS);
    this.sinceMs = running ? now : undefined;
  }

  stop(): void {
    clearInterval(this.timer);
    this.flush();
  }

  private flush(): void {
    this.setRunning(this.sinceMs !== undefined);
    const seconds = Math.floor(this.unreportedMs / 1000);
    this.unreportedMs -= seconds * 1000;
    if (seconds > 0) this.report(seconds);
  }
}
