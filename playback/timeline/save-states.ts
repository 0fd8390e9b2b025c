import { CodedError, phrase, wordingOf, type Wording } from '../../locale/phrase';
import type { Backend } from '../protocol/channel';
import type { Notice } from '../protocol/notices';
import { ListStored, ReadStored, RemoveStored, WriteStored } from '../protocol/storage';
import type { RenderedImage } from '../raster';
import { STATE_EXTENSION } from './container';
import { readSaveState, type NewSaveState, type SaveState } from './save-state';

/** A game at one moment. Values are JSON plus typed arrays. */
export interface Snapshot {
  state: object;
  playTicks: number;
  /** Pixels, or a PNG. The caller takes them over. */
  screen: RenderedImage | Uint8Array;
  /** Whatever `hasGameChanged` needs. */
  game?: object;
}

/** All that a runtime supplies to get slots, the list of states and resume. Methods reject with a message fit to show. */
export interface Snapshotter {
  capture(): Promise<Snapshot>;
  /** `state` comes from a file, unchecked. If this rejects, the game is as it was. */
  restore(state: SaveState['state'], from: { fileName: string; resuming: boolean }): Promise<void>;
  /** Compares a snapshot's `game` with the running one. Rejects if it is another game altogether. */
  hasGameChanged?(game: SaveState['game'], fileName: string): Promise<boolean>;
  /** At the title screen there is nothing to come back to. */
  isAtTitle?(): boolean;
  /** Changes as the player plays on. While it is undefined, as in a replay, the stored place is left alone. */
  progress?(): string | undefined;
}

export interface StateSummary {
  /** `quick`, `resume`, `earlier`, or `1` to `9`. */
  slot: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  playTicks: number;
  /** A PNG of the screen. */
  thumbnail?: Uint8Array;
  /** Why it cannot be loaded, if it cannot. */
  damage?: Wording;
}

/** Makes the file. It is slow enough to belong on another thread. */
export type StateEncoder = (
  saveState: Omit<NewSaveState, 'thumbnail'>,
  screen: Snapshot['screen'],
) => Promise<Uint8Array>;

export interface SaveStatesContext {
  readonly backend: Backend;
  readonly gameId: string;
  readonly kind: string;
  readonly canRewind: boolean;
  readonly encode: StateEncoder;
  notice(notice: Notice): void;
}

/** Where the game was left. */
const RESUME = 'resume';
/** Where it was left before, when that was no place to start from: the game had changed, or failed from there. */
const EARLIER = 'earlier';

/** A game's save states, the one that resumes it among them. Methods reject with a message fit to show. */
export class SaveStates {
  /** Writes take turns, so that an older state never lands on a newer one. */
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly snapshotter: Snapshotter,
    private readonly context: SaveStatesContext,
  ) {}

  async list(): Promise<StateSummary[]> {
    const { backend, gameId } = this.context;
    const names = await backend.call(ListStored, { game: gameId, folder: 'states' });
    const slots = names
      .filter((name) => name.endsWith(STATE_EXTENSION))
      .map((name) => name.slice(0, -STATE_EXTENSION.length));
    return Promise.all(slots.map((slot) => this.summarise(slot)));
  }

  async save(slot: string): Promise<void> {
    await this.write(slot);
    this.context.notice({ kind: 'state-saved', level: 'info', text: phrase('state.saved', { slot }), subject: slot });
  }

  async load(slot: string): Promise<void> {
    const bytes = await this.read(slot);
    if (!bytes) throw new CodedError(phrase('state.empty', { slot }));
    await this.loadFile(this.fileOf(slot).name, bytes, slot);
  }

  async loadFile(name: string, bytes: Uint8Array, subject = name): Promise<void> {
    const saved = this.parse(name, bytes);
    const changed = await this.snapshotter.hasGameChanged?.(saved.game, name);
    await this.snapshotter.restore(saved.state, { fileName: name, resuming: false });
    const advice = this.context.canRewind ? phrase('state.rewindAdvice') : '';
    const text = phrase('state.gameChanged', { advice });
    if (changed) this.context.notice({ kind: 'game-changed', level: 'warning', text, subject });
    else
      this.context.notice({
        kind: 'state-loaded',
        level: 'info',
        text: phrase('state.loaded', { slot: subject }),
        subject,
      });
  }

  remove(slot: string): Promise<void> {
    return this.inTurn(() => this.context.backend.call(RemoveStored, this.fileOf(slot)));
  }

  /** Stores where the game is, for `resume`. */
  keepPlace(): Promise<unknown> {
    return this.snapshotter.isAtTitle?.() ? this.remove(RESUME) : this.write(RESUME);
  }

  /** Goes to where the game was left, if that is still safe. Never rejects. */
  async resume(): Promise<void> {
    const { name } = this.fileOf(RESUME);
    try {
      const bytes = await this.read(RESUME);
      if (!bytes) return;
      const saved = this.parse(name, bytes);
      if (await this.snapshotter.hasGameChanged?.(saved.game, name))
        throw new CodedError(phrase('state.changedSinceLeft'));
      await this.snapshotter.restore(saved.state, { fileName: name, resuming: true });
      this.context.notice({ kind: 'resumed', level: 'info', text: phrase('state.resumed') });
    } catch (error) {
      const text = phrase('state.notResumed', { cause: wordingOf(error) });
      this.context.notice({ kind: 'state-refused', level: 'warning', text });
      await this.setPlaceAside();
    }
  }

  /** Keeps the stored place from being resumed or overwritten. Never rejects. */
  async setPlaceAside(): Promise<void> {
    try {
      const bytes = await this.read(RESUME);
      if (!bytes) return;
      await this.context.backend.call(WriteStored, { ...this.fileOf(EARLIER), bytes });
      await this.remove(RESUME);
    } catch {
      // On a disk that cannot be written, nothing overwrites it either.
    }
  }

  /** Waits for the writes under way. Never rejects. */
  async settled(): Promise<void> {
    await this.writing;
  }

  private write(slot: string): Promise<unknown> {
    const { backend, encode, kind } = this.context;
    const savedAt = Date.now();
    const captured = this.snapshotter.capture();
    // It may fail before its turn comes, and is reported then.
    captured.catch(() => undefined);
    return this.inTurn(async () => {
      const { screen, ...snapshot } = await captured;
      const bytes = await encode({ game: {}, ...snapshot, kind, savedAt }, screen);
      return backend.call(WriteStored, { ...this.fileOf(slot), bytes });
    });
  }

  private read(slot: string): Promise<Uint8Array | undefined> {
    return this.inTurn(() => this.context.backend.call(ReadStored, this.fileOf(slot)));
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.writing.then(work);
    this.writing = done.catch(() => undefined);
    return done;
  }

  private parse(fileName: string, bytes: Uint8Array): SaveState {
    const saved = readSaveState(fileName, bytes);
    if (saved.kind !== this.context.kind) throw new CodedError(phrase('state.otherKind', { file: fileName }));
    return saved;
  }

  private async summarise(slot: string): Promise<StateSummary> {
    try {
      const { savedAt, playTicks, thumbnail } = this.parse(
        this.fileOf(slot).name,
        (await this.read(slot)) ?? new Uint8Array(),
      );
      return { slot, savedAt, playTicks, thumbnail };
    } catch (error) {
      return { slot, savedAt: 0, playTicks: 0, damage: wordingOf(error) };
    }
  }

  private fileOf(slot: string): { game: string; folder: 'states'; name: string } {
    return { game: this.context.gameId, folder: 'states', name: `${slot}${STATE_EXTENSION}` };
  }
}
