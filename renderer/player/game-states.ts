import { CodedError, phrase } from '../../locale/phrase';
import { ResumeKeeper } from '../../playback/timeline/resume-keeper';
import {
  SaveStates,
  type SaveStatesContext,
  type Snapshotter,
  type StateEncoder,
} from '../../playback/timeline/save-states';

/** The slots and the resume point of a running game, for any runtime that has a snapshotter. */
export class GameStates {
  readonly slots: SaveStates;
  readonly resume: ResumeKeeper;
  private worker: Worker | undefined;

  constructor(snapshotter: Snapshotter, context: Omit<SaveStatesContext, 'encode'>) {
    this.slots = new SaveStates(snapshotter, { ...context, encode: this.encode });
    this.resume = new ResumeKeeper(snapshotter, this.slots, context.notice);
  }

  /** Call it while the game can still be captured. Never rejects. */
  async close(): Promise<void> {
    const kept = this.resume.keep();
    this.resume.stop();
    await Promise.all([kept, this.slots.settled()]);
    this.endWorker();
  }

  /** Compresses on another thread, so that keeping the player's place costs no frame. One at a time. */
  private readonly encode: StateEncoder = (saveState, screen) =>
    new Promise((resolve, reject) => {
      const worker = (this.worker ??= new Worker(new URL('./state-worker.ts', import.meta.url), { type: 'module' }));
      worker.onmessage = ({ data }: MessageEvent<Uint8Array>) => resolve(data);
      worker.onerror = ({ message = phrase('state.noWorker') }) => {
        this.endWorker();
        reject(new CodedError(phrase('state.saveFailed', { cause: message })));
      };
      worker.postMessage([saveState, screen], screen instanceof Uint8Array ? [] : [screen.rgba.buffer]);
    });

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
