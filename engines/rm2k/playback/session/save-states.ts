import { draw, snapshot } from '../..';
import type { SchedulerName } from '../../state/content';
import type { State } from '../../state/state';
import { messageOf } from '../../../../locale/phrase';
import { ListStored, ReadStored, RemoveStored, WriteStored } from '../../../../playback/protocol/storage';
import { Rasteriser, type Picture } from '../../../../playback/raster';
import { readSaveState, STATE_EXTENSION, type NewSaveState, type SaveState } from '../timeline/save-state';
import { upgradeState } from '../timeline/upgrade';
import { gameHasChanged, type SessionStorage } from './session-storage';

export interface StateSummary {
  /** `quick`, `resume`, `earlier`, or `1` to `9`. */
  slot: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  playTicks: number;
  /** A PNG of the screen. */
  thumbnail?: Uint8Array;
  /** Why it cannot be loaded, if it cannot. */
  damage?: string;
}

/** Makes the file. It is slow enough to belong on another thread. */
export type StateEncoder = (saveState: Omit<NewSaveState, 'thumbnail'>, screen: Picture) => Promise<Uint8Array>;

/** Where the game was left. */
const RESUME = 'resume';
/** Where it was left before, when that was no place to start from: the game had changed, or failed from there. */
const EARLIER = 'earlier';

/** A game's save states, the one that resumes it among them. Methods reject with a message fit to show. */
export class SaveStates {
  private readonly rasteriser = new Rasteriser();
  /** Writes take turns, so that an older state never lands on a newer one. */
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly keeping: SessionStorage,
    private readonly encode: StateEncoder,
  ) {}

  async list(): Promise<StateSummary[]> {
    const { backend, gameId } = this.keeping;
    const names = await backend.call(ListStored, { game: gameId, shelf: 'states' });
    const slots = names
      .filter((name) => name.endsWith(STATE_EXTENSION))
      .map((name) => name.slice(0, -STATE_EXTENSION.length));
    return Promise.all(slots.map((slot) => this.summarise(slot)));
  }

  async save(slot: string): Promise<void> {
    await this.write(slot);
    this.keeping.notice({ kind: 'state-saved', level: 'info', text: `State saved (${slot}).`, subject: slot });
  }

  async load(slot: string): Promise<void> {
    const bytes = await this.read(slot);
    if (!bytes) throw new Error(`No state has been saved in the slot "${slot}".`);
    await this.loadFile(this.fileOf(slot).name, bytes, slot);
  }

  async loadFile(name: string, bytes: Uint8Array, subject = name): Promise<void> {
    const saved = readSaveState(name, bytes);
    const changed = await gameHasChanged(this.keeping, name, saved.game);
    await this.enter(this.stateOf(name, saved));
    const text = 'The game has changed since this state was saved, so it may misbehave. Rewind to go back.';
    if (changed) this.keeping.notice({ kind: 'game-changed', level: 'warning', text, subject });
    else this.keeping.notice({ kind: 'state-loaded', level: 'info', text: `State loaded (${subject}).`, subject });
  }

  remove(slot: string): Promise<void> {
    return this.inTurn(() => this.keeping.backend.call(RemoveStored, this.fileOf(slot)));
  }

  /** Stores where the game is, for `resume`. At the title screen there is nothing to come back to. */
  keepPlace(): Promise<unknown> {
    const { stage } = this.keeping.session.game.state;
    return stage.ended || stage.scenes[0]?.kind === 'title' ? this.remove(RESUME) : this.write(RESUME);
  }

  /** Goes to where the game was left, if that is still safe. Never rejects. */
  async resume(wantedScheduler?: SchedulerName): Promise<void> {
    const { name } = this.fileOf(RESUME);
    try {
      const bytes = await this.read(RESUME);
      if (!bytes) return;
      const saved = readSaveState(name, bytes);
      if (await gameHasChanged(this.keeping, name, saved.game))
        throw new Error('The game has changed since you left it');
      const state = this.stateOf(name, saved);
      const { scheduler } = state.options;
      if (wantedScheduler && wantedScheduler !== scheduler)
        throw new Error(`The game was left on the ${scheduler} scheduler`);
      await this.enter(state);
      this.keeping.notice({ kind: 'resumed', level: 'info', text: 'Resumed where you left off.' });
    } catch (error) {
      const cause = messageOf(error).replace(/\.$/, '');
      const text = `${cause}, so it starts afresh. Where you left off is kept among the save states.`;
      this.keeping.notice({ kind: 'state-refused', level: 'warning', text });
      await this.setPlaceAside();
    }
  }

  /** Keeps the stored place from being resumed or overwritten. Never rejects. */
  async setPlaceAside(): Promise<void> {
    try {
      const bytes = await this.read(RESUME);
      if (!bytes) return;
      await this.keeping.backend.call(WriteStored, { ...this.fileOf(EARLIER), bytes });
      await this.remove(RESUME);
    } catch {
      // On a disk that cannot be written, nothing overwrites it either.
    }
  }

  private write(slot: string): Promise<unknown> {
    const { backend, session, source } = this.keeping;
    const state = snapshot(session.game);
    const { width, height, rgba } = this.rasteriser.render(draw(session.game).list);
    const screen = { width, height, rgba: rgba.slice() };
    const facts = { state, savedAt: Date.now(), playTicks: state.system.frameCount };
    return this.inTurn(async () => {
      const bytes = await this.encode({ ...facts, game: await source.fingerprint([state.map.id]) }, screen);
      return backend.call(WriteStored, { ...this.fileOf(slot), bytes });
    });
  }

  private read(slot: string): Promise<Uint8Array | undefined> {
    return this.inTurn(() => this.keeping.backend.call(ReadStored, this.fileOf(slot)));
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.writing.then(work);
    this.writing = done.catch(() => undefined);
    return done;
  }

  private stateOf(name: string, saved: SaveState): State {
    const { content, state: present } = this.keeping.session.game;
    const state = upgradeState(content, name, saved.state);
    // The scheduler is the state's, since its scripts are half way through; the rest is about this sitting.
    state.options = { ...present.options, scheduler: state.options.scheduler };
    return state;
  }

  private async enter(state: State): Promise<void> {
    const { session } = this.keeping;
    await session.loadMaps([state.map.id]);
    session.timeline.jumpTo(state);
    session.redraw();
    this.keeping.jumped();
  }

  private async summarise(slot: string): Promise<StateSummary> {
    try {
      const { savedAt, playTicks, thumbnail } = readSaveState(
        this.fileOf(slot).name,
        (await this.read(slot)) ?? new Uint8Array(),
      );
      return { slot, savedAt, playTicks, thumbnail };
    } catch (error) {
      return { slot, savedAt: 0, playTicks: 0, damage: messageOf(error) };
    }
  }

  private fileOf(slot: string): { game: string; shelf: 'states'; name: string } {
    return { game: this.keeping.gameId, shelf: 'states', name: `${slot}${STATE_EXTENSION}` };
  }
}
