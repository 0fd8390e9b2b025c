import { phrase } from '../../../../locale/phrase';
import { TICKS_PER_SECOND } from '../../../../playback/pacing';
import type { ReplayMode, Replays } from '../../../../playback/timeline/game-states';
import { mapIdsOf } from '../timeline/fingerprint';
import { readReplay, writeReplay, type Replay } from '../timeline/replay';
import type { Replayer } from '../timeline/replayer';
import { gameHasChanged, noteLanguage, type SessionContext } from './snapshotter';

/** Records and plays a game's replays. */
export class SessionReplays implements Replays {
  constructor(
    private readonly context: SessionContext,
    /** The mode has changed. */
    private readonly changed: () => void,
    /** Does what `writeReplay` does, on another thread. It must copy the replay at once. */
    private readonly encode: (replay: Replay) => Promise<Uint8Array>,
  ) {
    const { session } = context;
    session.timeline.onReplayEnd = (replayer) => this.ended(replayer);
    session.timeline.onReturn = () => this.jumped();
  }

  get mode(): ReplayMode {
    return this.context.session.timeline.replay;
  }

  startRecording(): void {
    this.context.session.timeline.startRecording();
    this.changed();
  }

  recorded(): Promise<Uint8Array> {
    return this.encode(this.recording());
  }

  recordedNow(): Uint8Array {
    return writeReplay(this.recording());
  }

  stopRecording(): void {
    this.context.session.timeline.stopRecording();
    this.changed();
  }

  async play(name: string, bytes: Uint8Array): Promise<void> {
    const { context } = this;
    const replay = readReplay(name, bytes);
    if (await gameHasChanged(context, name, replay.game)) {
      const text = phrase('replay.gameChanged', { name });
      context.notice({ kind: 'game-changed', level: 'warning', text, subject: name });
    }
    noteLanguage(context, 'language.ofReplay', name, replay.game);
    await context.session.loadMaps(mapIdsOf(replay.game));
    context.session.timeline.play(name, replay);
    this.jumped();
  }

  stop(): void {
    this.context.session.timeline.stopReplay();
  }

  private recording(): Replay {
    const { session, source } = this.context;
    const { takes, mapIds } = session.timeline.recorded();
    return { game: source.fingerprintOfRead(mapIds), takes };
  }

  private jumped(): void {
    this.context.session.redraw();
    this.context.jumped();
    this.changed();
  }

  private ended({ done, outOfStepAt }: Replayer): void {
    this.changed();
    if (outOfStepAt !== undefined) {
      const text = phrase('replay.outOfStep', { second: Math.ceil(outOfStepAt / TICKS_PER_SECOND) });
      this.context.notice({ kind: 'replay-out-of-step', level: 'warning', text });
    } else if (done) {
      this.context.notice({ kind: 'replay-finished', level: 'info', text: phrase('replay.ended') });
    }
  }
}
