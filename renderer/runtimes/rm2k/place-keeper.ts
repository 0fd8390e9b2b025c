import { messageOf } from '../../../locale/phrase';
import type { Notice } from '../../../playback/protocol/notices';
import type { SaveStates } from '../../../engines/rm2k/playback/session/save-states';
import type { Session } from '../../../engines/rm2k/playback/session/session';

/** The most play that a crash can cost. */
const KEEP_EVERY_MS = 5000;

/** Stores where the game is every few seconds, so that it resumes after a quit or a crash. */
export class PlaceKeeper {
  enabled = false;
  /** A game opened afresh, or a replay, takes the stored place over only once the player plays on from it. */
  private playersOwn = false;
  private keptTick = -1;
  private hasComplained = false;
  private readonly timer = setInterval(() => void this.keep(), KEEP_EVERY_MS);

  constructor(
    private readonly session: Session,
    private readonly states: SaveStates,
    private readonly notice: (notice: Notice) => void,
  ) {}

  claim(playersOwn: boolean): void {
    this.playersOwn = playersOwn;
    // A jump changes the state without changing the tick.
    this.keptTick = -1;
  }

  /** Never rejects. */
  async keep(): Promise<void> {
    const { tick, replay } = this.session.timeline;
    if (!this.enabled || !this.playersOwn || replay === 'playing' || tick === this.keptTick) return;
    this.keptTick = tick;
    try {
      await this.states.keepPlace();
    } catch (error) {
      const text = `Koma cannot keep your place for next time. ${messageOf(error)}`;
      if (!this.hasComplained) this.notice({ kind: 'save-failed', level: 'error', text });
      this.hasComplained = true;
    }
  }

  stop(): void {
    clearInterval(this.timer);
    this.enabled = false;
  }
}
