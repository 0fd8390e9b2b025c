import { isWholeSave, slotFileName, slotOfFile, type StoredSlot } from '../../../../engines/rm2k/playback/saves';
import type { WrittenFile } from '../../../../engines/rm2k/state/files';
import { CodedError, phrase } from '../../../../locale/phrase';
import type { BrowserStore } from '../../../web/browser-store';
import type { NamedBytes, SaveBox, SaveFile, SaveFormat } from '../../../../playback/saves/transfer';

const SAVES = 'saves';
const WRITTEN = 'written';
const BACKUPS = 'backups';

/** `SaveNN.lsd` files in the browser, each with the save that it replaced. */
export class BrowserSlots implements SaveBox {
  constructor(
    private readonly store: BrowserStore,
    readonly format: SaveFormat,
  ) {}

  async list(): Promise<SaveFile[]> {
    return [...(await this.store.list(SAVES)), ...(await this.store.list(WRITTEN))];
  }

  async written(): Promise<WrittenFile[]> {
    return (await this.store.list(WRITTEN)).map(({ name, bytes }) => ({ path: name, bytes }));
  }

  async slots(): Promise<StoredSlot[]> {
    const slotOf = async ({ name, bytes }: SaveFile): Promise<StoredSlot> => {
      const hasBackup = !isWholeSave(bytes) && isWholeSave(await this.store.read(BACKUPS, name));
      return { slot: slotOfFile(name) as number, file: name, bytes, hasBackup };
    };
    return Promise.all((await this.store.list(SAVES)).map(slotOf));
  }

  async writeSlot(slot: number, bytes: Uint8Array): Promise<void> {
    const name = slotFileName(slot);
    const previous = await this.store.read(SAVES, name);
    await this.store.write(
      { folder: SAVES, name, bytes },
      ...(isWholeSave(previous) ? [{ folder: BACKUPS, name, bytes: previous }] : []),
    );
    // Asks the browser not to clear the saves when it is short of space. Insecure pages have no `storage`.
    void (navigator.storage as StorageManager | undefined)?.persist?.().catch(() => false);
  }

  async restoreBackup(slot: number): Promise<void> {
    const bytes = await this.store.read(BACKUPS, slotFileName(slot));
    if (!isWholeSave(bytes)) throw new CodedError(phrase('save.backupDamaged', { slot }));
    await this.writeSlot(slot, bytes);
  }

  write({ name, bytes }: NamedBytes): Promise<void> {
    const slot = slotOfFile(name);
    return slot ? this.writeSlot(slot, bytes) : this.store.write({ folder: WRITTEN, name, bytes });
  }
}
