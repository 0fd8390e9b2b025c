const PING_INTERVAL_MS = 1000;
/** Long enough for a slow machine to load a large map. */
const PINGS_TO_HANG = 6;

/** Notices a guest that stops answering. It counts pings rather than time, so a sleeping machine is no hang. */
export class PingWatchdog {
  private unanswered = 0;
  private readonly timer = setInterval(() => this.check(), PING_INTERVAL_MS);

  constructor(
    private readonly ping: () => void,
    private readonly onHang: () => void,
  ) {}

  /** The guest answered, or the player chose to wait. */
  reset(): void {
    this.unanswered = 0;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private check(): void {
    if (++this.unanswered === PINGS_TO_HANG) this.onHang();
    this.ping();
  }
}
