import { phrase } from '../../../../locale/phrase';
import { TICKS_PER_SECOND } from '../../../../playback/pacing';
import { mapIdsOf } from '../timeline/fingerprint';
import { readReplay, writeReplay } from '../timeline/replay';
import type { Replayer } from '../timeline/replayer';
import { gameHasChanged, type SessionContext } from './snapshotter';

/** Records and plays a game's replays. Methods reject with a message fit to show. */
export class SessionReplays {
  constructor(
    private readonly context: SessionContext,
    /** Stores a finished recording, and returns where. */
    private readonly store: (bytes: Uint8Array) => Promise<string>,
    private readonly changed: () => void,
    /** A replay has played to its end. */
    private readonly finished: () => void = () => undefined,
  ) {
    context.session.timeline.onReplayEnd = (replayer) => this.ended(replayer);
  }

  async toggleRecording(): Promise<void> {
    const { timeline } = this.context.session;
    if (timeline.replay === 'recording') return this.stopRecording();
    timeline.startRecording();
    this.changed();
    this.context.notice({ kind: 'replay-recording', level: 'info', text: phrase('replay.recording') });
  }

  /** Does nothing unless recording. */
  async stopRecording(): Promise<void> {
    const { session, source } = this.context;
    const recorded = session.timeline.stopRecording();
    if (!recorded) return;
    this.changed();
    const subject = await this.store(
      writeReplay({ game: await source.fingerprint(recorded.mapIds), takes: recorded.takes }),
    );
    this.context.notice({
      kind: 'replay-saved',
      level: 'info',
      text: phrase('replay.saved', { path: subject }),
      subject,
    });
  }

  async play(name: string, bytes: Uint8Array): Promise<void> {
    const { context } = this;
    const replay = readReplay(name, bytes);
    if (await gameHasChanged(context, name, replay.game)) {
      const text = phrase('replay.gameChanged', { name });
      context.notice({ kind: 'game-changed', level: 'warning', text, subject: name });
    }
    await context.session.loadMaps(mapIdsOf(replay.game));
    await this.stopRecording();
    context.session.timeline.play(name, replay);
    context.session.redraw();
    context.jumped();
    this.changed();
  }

  private ended({ done, outOfStepAt }: Replayer): void {
    if (done) this.finished();
    this.changed();
    if (outOfStepAt !== undefined) {
      const second = Math.ceil(outOfStepAt / TICKS_PER_SECOND);
      const text = phrase('replay.outOfStep', { second });
      this.context.notice({ kind: 'replay-out-of-step', level: 'warning', text });
    } else if (done) {
      this.context.notice({ kind: 'replay-finished', level: 'info', text: phrase('replay.ended') });
    }
  }
}
