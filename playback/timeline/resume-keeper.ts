import { phrase, wordingOf } from '../../locale/phrase';
import type { Notice } from '../protocol/notices';
import type { SaveStates, Snapshotter } from './save-states';

/** The most play that a crash can cost. */
const KEEP_EVERY_MS = 5000;

/** Stores where the game is every few seconds, so that it resumes after a quit or a crash. */
export class ResumeKeeper {
  enabled = false;
  private keptProgress: string | undefined;
  private hasStopped = false;
  private hasComplained = false;
  private readonly timer = setInterval(() => void this.keep(), KEEP_EVERY_MS);

  constructor(
    private readonly snapshotter: Snapshotter,
    private readonly states: SaveStates,
    private readonly notice: (notice: Notice) => void,
  ) {}

  /** Never rejects. */
  async keep(): Promise<void> {
    if (!this.enabled || this.hasStopped) return;
    if (this.snapshotter.progress) {
      const progress = this.snapshotter.progress();
      if (progress === undefined || progress === this.keptProgress) return;
      this.keptProgress = progress;
    }
    try {
      await this.states.keepPlace();
    } catch (error) {
      const text = phrase('state.cannotKeepPlace', { cause: wordingOf(error) });
      if (!this.hasComplained) this.notice({ kind: 'save-failed', level: 'error', text });
      this.hasComplained = true;
    }
  }

  stop(): void {
    clearInterval(this.timer);
    this.hasStopped = true;
  }
}
