import { CodedError, phrase, wordingOf, type Wording } from '../../../locale/phrase';
import type { GuestMessage } from '../../../playback/protocol/guest-messages';
import type {
  GuestSave,
  SafeMoment,
  StateCommand,
  StateProblem,
  StateReport,
  StateRequest,
  StateStatus,
} from '../../../playback/protocol/guest-states';
import type { Rewinder } from '../../../playback/timeline/game-states';
import { lengthOf } from '../../../playback/timeline/save-state';
import type { Progress, Snapshot, Snapshotter } from '../../../playback/timeline/snapshotter';
import type { RuntimeHost } from '../runtime';
import { readState, refuseOtherGame, snapshotOf } from './stored-state';

/** Less than a closing window waits, so that a game that hangs still keeps its last moment. */
const CAPTURE_PATIENCE_MS = 3000;
/** A resume waits for the game to boot. */
const LOAD_PATIENCE_MS = 90_000;
const REWIND_REPEAT_MS = 700;
/** A problem that passes sooner than this, as a plugin's effect does, is not worth a notice. */
const LASTING_PROBLEM_TICKS = 5 * 60;
/** Leaving a battle or a menu that is longer than this gets a warning. */
const MUCH_PLAY_TICKS = 60 * 60;

export interface PageLink {
  post(command: StateCommand): void;
  /** Gives the game a new page. */
  restart(): Promise<void>;
  /** The page runs on a replay's clock, on which nothing can be loaded. */
  isInLockstep(): boolean;
  /** The page shows a replay, and not the player's game. */
  isWatching(): boolean;
}

type Reply = Partial<StateReport>;

/** The shell's side of an MV or MZ game's save states, resume and rewind. */
export class GuestStates implements Snapshotter, Rewinder {
  readonly needsSafeMoment = true;
  private status: StateStatus = { run: 0, inputs: 0, ticks: 0, atTitle: true, behindTicks: 0 };
  /** The newest moment that the page has sent, for when it can no longer be asked. */
  private latest?: SafeMoment;
  private page: 'starting' | 'running' | 'stopped' = 'starting';
  private readonly waiting = new Map<number, { command: StateCommand; settle(reply: Reply): void }>();
  private lastId = 0;
  private problemSince?: number;
  private hasToldProblem = false;
  private rewindTimer?: ReturnType<typeof setInterval>;
  private isSteppingBack = false;
  private isClosed = false;

  constructor(
    private readonly host: Pick<RuntimeHost, 'game' | 'notice'>,
    private readonly link: PageLink,
  ) {}

  /** Hears every message of the page, once it has been checked. */
  receive(message: GuestMessage): void {
    if (message.type === 'started') this.pageStarted();
    else if (message.type === 'fault' && message.fatal) this.pageStopped(message.fault.summary);
    else if (message.type === 'states') this.takeReport(message);
  }

  pageStopped(detail?: string): void {
    this.page = 'stopped';
    for (const { settle } of this.waiting.values()) settle({ problem: { cause: 'loadFailed', detail } });
  }

  progress(): Progress | undefined {
    const { run, inputs, ticks } = this.status;
    return this.link.isWatching() ? undefined : { run, inputs, ticks };
  }

  isAtTitle(): boolean {
    return this.status.atTitle;
  }

  leavingWarning(): Wording | undefined {
    const { problem, behindTicks, inputs } = this.status;
    if (inputs === 0 || this.page === 'stopped') return undefined;
    if (problem) return phrase('guestState.unkept', { cause: wordsFor(problem) });
    return behindTicks > MUCH_PLAY_TICKS ? phrase('guestState.farBack', { time: lengthOf(behindTicks) }) : undefined;
  }

  async capture(): Promise<Snapshot> {
    const reply: Reply = this.page === 'running' ? await this.ask({ op: 'capture' }, CAPTURE_PATIENCE_MS) : {};
    const { problem, moment, status } = reply;
    if (problem && problem.cause !== 'loadFailed') throw new CodedError(wordsFor(problem));
    // A page that is hung or gone leaves the last moment that it sent.
    const snapshot = moment ? snapshotOf(moment, this.host.game, status?.ticks ?? 0) : this.captureNow();
    if (!snapshot) throw new CodedError(wordsFor(this.status.problem ?? { cause: 'notYet' }));
    return snapshot;
  }

  captureNow(): Snapshot | undefined {
    const { latest, status } = this;
    if (latest?.run !== status.run) return undefined;
    // On the map, the moment lacks only the time that the player has stood still.
    return snapshotOf(latest, this.host.game, status.behindTicks > 0 ? status.ticks : latest.ticks);
  }

  /** The engine's own loading copes with a game that has been updated. */
  async hasGameChanged(game: object, fileName: string): Promise<boolean> {
    refuseOtherGame(fileName, game, this.host.game);
    return false;
  }

  async restore(state: Record<string, unknown>, { fileName }: { fileName: string }): Promise<void> {
    const { problem } = await this.travel({ op: 'restore', save: readState(fileName, state) });
    if (problem) throw new CodedError(phrase('file.named', { file: fileName, cause: wordsFor(problem) }));
  }

  setRewinding(rewinding: boolean): void {
    clearInterval(this.rewindTimer);
    if (!rewinding) return;
    this.rewindTimer = setInterval(() => this.stepBack(), REWIND_REPEAT_MS);
    this.stepBack();
  }

  toTitle(): void {
    this.status = { ...this.status, atTitle: true };
    const needsPage = this.needsNewPage();
    this.inBackground(async () => {
      // Every game can be sent to its beginning this way.
      if (needsPage || (await this.ask({ op: 'title' }, LOAD_PATIENCE_MS)).problem) await this.restart();
    });
  }

  close(): void {
    this.setRewinding(false);
    this.isClosed = true;
    this.pageStopped();
  }

  private stepBack(): void {
    if (this.isSteppingBack) return;
    this.isSteppingBack = true;
    this.inBackground(async () => {
      const { problem, rewound } = await this.rewindOnce().finally(() => (this.isSteppingBack = false));
      if (problem) this.setRewinding(false);
      const text = rewound
        ? phrase(`guestState.rewound.${rewound.reason}`, { time: lengthOf(rewound.ticks) })
        : wordsFor(problem ?? { cause: 'noCheckpoint' });
      this.host.notice({ kind: 'other', level: problem?.cause === 'loadFailed' ? 'error' : 'info', text });
    });
  }

  private async rewindOnce(): Promise<Reply> {
    if (!this.needsNewPage()) return this.travel({ op: 'rewind' });
    // Checkpoints are the page's, so it is asked for one before it goes.
    const found = await this.ask({ op: 'rewind', findsOnly: true }, CAPTURE_PATIENCE_MS);
    if (!found.moment) return { problem: { cause: 'noCheckpoint' } };
    const { problem } = await this.travel({ op: 'restore', save: found.moment.save });
    return problem ? { problem } : found;
  }

  private needsNewPage(): boolean {
    return this.page === 'stopped' || this.link.isInLockstep();
  }

  /** A load that fails half way leaves a broken game, so a new page goes back to where the player was. */
  private async travel(request: StateRequest): Promise<Reply> {
    if (this.needsNewPage()) await this.restart();
    // Asked together, so that nothing comes between the two.
    const before = this.status.atTitle ? undefined : this.ask({ op: 'capture' }, LOAD_PATIENCE_MS);
    const reply = await this.ask(request, LOAD_PATIENCE_MS);
    if (reply.problem?.cause === 'loadFailed') await this.goBack((await before)?.moment?.save);
    return reply;
  }

  private async goBack(save: GuestSave | undefined): Promise<void> {
    await this.restart();
    if (save && this.page !== 'stopped') await this.ask({ op: 'restore', save }, LOAD_PATIENCE_MS);
  }

  private async restart(): Promise<void> {
    if (this.isClosed) return;
    this.pageStopped();
    await this.link.restart();
    if (this.page === 'stopped' && !this.isClosed) this.page = 'starting';
  }

  private ask(request: StateRequest, patienceMs: number): Promise<Reply> {
    const command: StateCommand = { type: 'states', id: ++this.lastId, ...request };
    return new Promise((resolve) => {
      const settle = (reply: Reply): void => {
        clearTimeout(timer);
        this.waiting.delete(command.id);
        resolve(reply);
      };
      const timer = setTimeout(settle, patienceMs, { problem: { cause: 'loadFailed' } });
      this.waiting.set(command.id, { command, settle });
      if (this.page !== 'starting') this.link.post(command);
    });
  }

  /** A game may also reload its own page, which forgets what it was asked. */
  private pageStarted(): void {
    const { run, inputs, ticks } = this.status;
    const from = { run: run + 1, inputs, ticks };
    this.page = 'running';
    this.status = { ...from, atTitle: true, behindTicks: 0 };
    if (this.link.isWatching()) return;
    this.link.post({ type: 'states', id: 0, op: 'watch', from });
    for (const { command } of this.waiting.values()) this.link.post(command);
  }

  private takeReport(report: StateReport): void {
    const { status, moment, id } = report;
    this.waiting.get(id ?? 0)?.settle(report);
    // A page that a fault has stopped still has its checkpoints, but its game is no longer to be trusted.
    if (this.page !== 'running') return;
    this.status = status;
    if (moment?.run === status.run) this.latest = { ...moment, picture: moment.picture ?? this.latest?.picture };
    this.problemSince = status.problem && status.inputs > 0 ? (this.problemSince ?? status.ticks) : undefined;
    if (!status.problem || this.hasToldProblem) return;
    if (status.ticks - (this.problemSince ?? status.ticks) < LASTING_PROBLEM_TICKS) return;
    this.hasToldProblem = true;
    const text = phrase('guestState.unkept', { cause: wordsFor(status.problem) });
    this.host.notice({ kind: 'other', level: 'warning', text });
  }

  private inBackground(work: () => Promise<void>): void {
    work().catch((error: unknown) => this.host.notice({ kind: 'other', level: 'error', text: wordingOf(error) }));
  }
}

function wordsFor({ cause, detail }: StateProblem): Wording {
  return phrase(`guestState.${cause}`, { detail: detail ?? phrase('guestState.noResponse') });
}
