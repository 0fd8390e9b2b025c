import { readGuestReplay, replayScript, writeGuestReplay, type GuestReplay } from '../../../engines/mvmz/replay';
import { CodedError, phrase, wordingOf } from '../../../locale/phrase';
import { TICKS_PER_SECOND } from '../../../playback/pacing';
import type { GuestMessage } from '../../../playback/protocol/guest-messages';
import type { GuestCommand } from '../../../playback/protocol/guest-page';
import type { GuestFile, GuestPlace, PlayOrder, PlayReport } from '../../../playback/protocol/guest-play';
import { isWatching, type ReplayMode, type Replays } from '../../../playback/timeline/game-states';
import type { RuntimeHost } from '../runtime';

/** How long a page may take to reply, before it counts as hung. */
const PATIENCE_MS = 5000;

/** Starts a page in lockstep. With `files` it has those for the player's saves, and what it writes is thrown away. */
export interface LockstepLaunch {
  orders: PlayOrder[];
  files?: GuestFile[];
}

export interface ReplayPage {
  isRunning(): boolean;
  post(command: GuestCommand): void;
  restart(launch?: LockstepLaunch): Promise<void>;
  modeChanged(): void;
}

/**
 * Records and plays an MV or MZ game's replays. A game is repeatable only from its boot, so for both it starts again, in
 * lockstep, and goes back to where the player was through its own save code.
 */
export class GuestReplays implements Replays {
  mode: ReplayMode = 'off';
  private recording!: GuestReplay;
  /** The player's own game, while a replay is shown. */
  private left?: Required<GuestPlace>;
  private watched?: { ticks: number; isOutOfStep: boolean };
  private isPreparing = false;
  private readonly askers = new Set<(message: GuestMessage) => void>();

  constructor(
    private readonly host: RuntimeHost,
    private readonly page: ReplayPage,
  ) {}

  startRecording(): void {
    const record = async (): Promise<void> => {
      this.recording = freshReplay(await this.place());
      await this.page.restart(handedOver(this.recording, true));
      this.change('recording');
    };
    this.prepare(record).catch((error: unknown) => this.refuse(error));
  }

  async recorded(): Promise<Uint8Array> {
    // The page reports at once when it is given an order.
    await this.ask({ type: 'play', order: { kind: 'handOver', records: true } });
    return this.recordedNow();
  }

  recordedNow(): Uint8Array {
    return writeGuestReplay(this.recording);
  }

  stopRecording(): void {
    this.page.post({ type: 'play', order: { kind: 'handOver', records: false } });
    this.change('off');
  }

  play(name: string, bytes: Uint8Array): Promise<void> {
    return this.prepare(async () => {
      const left = this.left ?? (await this.place());
      const replay = readGuestReplay(name, bytes, left.title);
      const orders: PlayOrder[] = [
        { kind: 'begin', script: replayScript(replay) },
        { kind: 'advance', to: replay.ticks, shows: 'everyFrame' },
      ];
      this.left = left;
      this.watched = { ticks: replay.ticks, isOutOfStep: false };
      this.change('playing');
      await this.page.restart({ orders, files: replay.files });
    });
  }

  stop(): void {
    const { left } = this;
    if (!left) return;
    this.left = this.watched = undefined;
    this.change('off');
    const launch = left.start.kind === 'boot' ? undefined : handedOver(freshReplay(left), false);
    this.page.restart(launch).catch((error: unknown) => this.host.fail(wordingOf(error)));
  }

  /** The game has been started again by something else, so a recording cannot go on. */
  interrupted(): void {
    if (this.mode === 'recording') this.host.perform('record');
    else if (isWatching(this.mode)) this.stop();
  }

  receive(message: GuestMessage): void {
    for (const asker of this.askers) asker(message);
    if (message.type !== 'play') return;
    const { report } = message;
    if (this.watched) return this.follow(this.watched, report);
    if (report.done?.failure) this.refuse(new CodedError(phrase('replay.cannotStart')));
    if (this.mode !== 'recording') return;
    this.recording.ticks = Math.max(this.recording.ticks, report.tick);
    for (const input of report.input) this.recording.input.push(input);
    for (const check of report.checks) this.recording.checks.push(check);
  }

  private follow(watched: { ticks: number; isOutOfStep: boolean }, { tick, outOfStepAt, done }: PlayReport): void {
    const isOver = done !== undefined && (done.ended || done.failure !== undefined || tick >= watched.ticks);
    const wrongAt = outOfStepAt ?? (isOver && tick < watched.ticks ? tick : undefined);
    if (wrongAt !== undefined && !watched.isOutOfStep) {
      watched.isOutOfStep = true;
      const text = phrase('replay.outOfStep', { second: Math.ceil(wrongAt / TICKS_PER_SECOND) });
      this.host.notice({ kind: 'replay-out-of-step', level: 'warning', text });
    }
    if (!isOver || this.mode === 'ended') return;
    this.change('ended');
    if (!watched.isOutOfStep)
      this.host.notice({ kind: 'replay-finished', level: 'info', text: phrase('replay.ended') });
  }

  /** One at a time, since each starts the game again. */
  private async prepare(work: () => Promise<void>): Promise<void> {
    if (this.isPreparing) return;
    this.isPreparing = true;
    await work().finally(() => (this.isPreparing = false));
  }

  private async place(): Promise<Required<GuestPlace>> {
    if (!this.page.isRunning()) return { title: '', start: { kind: 'boot' }, files: [] };
    const reply = await this.ask({ type: 'place' });
    if (reply?.type !== 'place' || !reply.place.start) throw new CodedError(phrase('replay.notNow'));
    return { ...reply.place, start: reply.place.start };
  }

  /** The next message of the command's own type, or nothing if none comes. */
  private ask(command: GuestCommand): Promise<GuestMessage | undefined> {
    if (!this.page.isRunning()) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const asker = (message?: GuestMessage): void => {
        if (message && message.type !== command.type) return;
        this.askers.delete(asker);
        resolve(message);
      };
      this.askers.add(asker);
      setTimeout(asker, PATIENCE_MS);
      this.page.post(command);
    });
  }

  private refuse(error: unknown): void {
    this.host.notice({ kind: 'state-refused', level: 'warning', text: wordingOf(error) });
  }

  private change(mode: ReplayMode): void {
    this.mode = mode;
    this.host.replayChanged(mode);
    this.page.modeChanged();
  }
}

function freshReplay(place: Required<GuestPlace>): GuestReplay {
  const [seed] = crypto.getRandomValues(new Int32Array(1));
  return { ...place, seed, dateMs: Date.now(), ticks: 0, input: [], checks: [] };
}

function handedOver(replay: GuestReplay, records: boolean): LockstepLaunch {
  return {
    orders: [
      { kind: 'begin', script: replayScript(replay) },
      { kind: 'handOver', records },
    ],
  };
}
