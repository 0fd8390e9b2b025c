import { phrase, translate, wordingOf, type Phrase } from '../../../../locale/phrase';
import { writtenFilesOf, type WrittenFile, type WrittenFiles } from '../../state/files';
import type { SaveSlots } from '../../state/game';
import type { Save } from '../../../../formats/lcf';
import type { GameDescription } from '../content';
import type { Backend } from '../../../../playback/protocol/channel';
import type { Notice } from '../../../../playback/protocol/notices';
import { ListSlots, ListWritten, RestoreBackup, StoreWritten, WriteSlot } from '../protocol';
import { decodeSlots, encodeSave } from './slots';

/** Keeps a game's slots in step with the host's store. Nothing here rejects: each failure becomes a notice. */
export class SaveKeeper {
  /** Give these to the engine. */
  readonly slots: SaveSlots = new Map();
  readonly files: WrittenFiles = new Map();
  /** By path. A game may write one file on every tick, and only the last of those waiting matters. */
  private readonly filesWaiting = new Map<string, Uint8Array>();
  /** One thing at a time, so that saves reach the disk in order and a refresh never misses one. */
  private queue: Promise<void> = Promise.resolve();
  private writesWaiting = 0;
  private readonly toldDamage = new Set<string>();

  constructor(
    private readonly backend: Pick<Backend, 'call'>,
    private readonly game: string,
    private readonly description: GameDescription,
    private readonly notify: (notice: Notice) => void,
  ) {}

  /** Reads the slots: before play, and again whenever another window may have saved. */
  refresh(): Promise<void> {
    // Only a patch lets a game write files.
    if (Object.keys(this.description.patches).length > 0)
      void this.enqueue(phrase('save.readFailed'), () => this.readFiles());
    return this.enqueue(phrase('save.readFailed'), () => this.read());
  }

  /** Returns the engine's `save` cue. After a failure the slot shows again what is really stored. */
  write(slot: number, save: Save): Promise<void> {
    this.writesWaiting++;
    return this.enqueue(phrase('save.writeFailed', { slot }), async () => {
      try {
        const bytes = encodeSave(save, this.description);
        await this.backend.call(WriteSlot, { game: this.game, slot, bytes });
      } catch (error) {
        void this.refresh();
        throw error;
      } finally {
        this.writesWaiting--;
      }
    });
  }

  /** Takes the engine's `file` cue. */
  writeFile({ path, bytes: newest }: WrittenFile): void {
    const isQueued = this.filesWaiting.has(path);
    this.filesWaiting.set(path, newest);
    if (isQueued) return;
    void this.enqueue(phrase('gameFile.writeFailed', { path }), async () => {
      const bytes = this.filesWaiting.get(path) as Uint8Array;
      this.filesWaiting.delete(path);
      await this.backend.call(StoreWritten, { game: this.game, path, bytes });
    });
  }

  restoreBackup(slot: number): Promise<void> {
    return this.enqueue(phrase('save.restoreFailed', { slot }), async () => {
      await this.backend.call(RestoreBackup, { game: this.game, slot });
      await this.read();
    });
  }

  /** Settles once everything asked for so far is done; wait for it before closing. */
  async settled(): Promise<void> {
    for (let seen; seen !== this.queue;) await (seen = this.queue);
  }

  private async read(): Promise<void> {
    const stored = await this.backend.call(ListSlots, { game: this.game });
    // The engine has saved meanwhile, and its slot is newer than this listing.
    if (this.writesWaiting > 0) return;
    const slots = decodeSlots(stored, this.description, (notice) => {
      const key = translate(notice.text, 'en');
      if (!this.toldDamage.has(key)) this.notify(notice);
      this.toldDamage.add(key);
    });
    this.slots.clear();
    for (const [slot, save] of slots) this.slots.set(slot, save);
  }

  private async readFiles(): Promise<void> {
    const stored = await this.backend.call(ListWritten, { game: this.game });
    if (this.filesWaiting.size > 0) return;
    this.files.clear();
    for (const [key, file] of writtenFilesOf(stored)) this.files.set(key, file);
  }

  private enqueue(failure: Phrase, work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work).catch((error: unknown) => {
      this.notify({
        kind: 'save-failed',
        level: 'error',
        text: phrase('save.failed', { failure, cause: wordingOf(error) }),
      });
    });
    return this.queue;
  }
}
