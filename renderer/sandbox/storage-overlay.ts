import { Buffer } from 'buffer';
import { ListedFiles } from '../../playback/sandbox/listed-files';
import { nameKey } from '../../playback/sandbox/paths';
import { DiskError, type Overlay } from '../../playback/sandbox/virtual-disk';
import type { DirectoryEntry, EntryInfo } from '../../playback/protocol/guest-disk';

/** A folder has no `base64`. */
interface Stored {
  mtimeMs: number;
  base64?: string;
}

const FORMAT = 'koma-guest-1';

/** A guest's writes in a static web build: one `localStorage` item for each file, and one for its backup. */
export class StorageOverlay implements Overlay {
  private readonly files: string;
  private readonly backups: string;
  private tree?: ListedFiles;

  constructor(
    private readonly storage: Storage,
    gameId: string,
  ) {
    this.files = `${FORMAT}/${gameId}/files/`;
    this.backups = `${FORMAT}/${gameId}/backup/`;
  }

  /** Every file's path, for exporting saves. */
  paths(): string[] {
    return this.keysUnder(this.files).filter((path) => this.load(this.files + path)?.base64 !== undefined);
  }

  stat(path: string): EntryInfo | undefined {
    return this.listed().stat(path);
  }

  list(directory: string): DirectoryEntry[] | undefined {
    return this.listed().list(directory);
  }

  read(path: string): Uint8Array | undefined {
    return bytesOf(this.load(this.files + this.spell(path)));
  }

  readBackup(path: string): Uint8Array | undefined {
    return bytesOf(this.load(this.backups + nameKey(path)));
  }

  write(path: string, bytes: Uint8Array, backUp = true): void {
    if (backUp) this.backUp(path);
    this.store(path, { mtimeMs: Date.now(), base64: Buffer.from(bytes).toString('base64') });
  }

  makeDirectory(path: string): void {
    this.store(path, { mtimeMs: Date.now() });
  }

  remove(path: string, backUp = true): void {
    if (backUp) this.backUp(path);
    const within = this.keysUnder(this.files).filter((key) => `${nameKey(key)}/`.startsWith(`${nameKey(path)}/`));
    for (const key of within) this.storage.removeItem(this.files + key);
    this.tree = undefined;
  }

  /** Browsers give a site a few megabytes, and saves come before their backups. */
  private store(path: string, stored: Stored): void {
    const put = (): boolean => this.trySet(this.files + this.spell(path), JSON.stringify(stored));
    if (!put()) {
      for (const key of this.keysUnder(this.backups)) this.storage.removeItem(this.backups + key);
      if (!put()) throw new DiskError('ENOSPC');
    }
    this.tree = undefined;
  }

  private backUp(path: string): void {
    const previous = this.storage.getItem(this.files + this.spell(path));
    if (previous !== null) this.trySet(this.backups + nameKey(path), previous);
  }

  private trySet(key: string, value: string): boolean {
    try {
      this.storage.setItem(key, value);
      return true;
    } catch {
      return false;
    }
  }

  private spell(path: string): string {
    return this.listed().spell(path) ?? path;
  }

  private listed(): ListedFiles {
    this.tree ??= new ListedFiles(
      this.keysUnder(this.files).map((path) => {
        const { mtimeMs = 0, base64 } = this.load(this.files + path) ?? {};
        return [path, { mtimeMs, size: Buffer.byteLength(base64 ?? '', 'base64'), isDirectory: base64 === undefined }];
      }),
    );
    return this.tree;
  }

  private keysUnder(prefix: string): string[] {
    const keys = Array.from({ length: this.storage.length }, (_, index) => this.storage.key(index) ?? '');
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  private load(key: string): Stored | undefined {
    return (JSON.parse(this.storage.getItem(key) ?? 'null') as Stored | null) ?? undefined;
  }
}

function bytesOf(stored: Stored | undefined): Uint8Array | undefined {
  return stored?.base64 === undefined ? undefined : Buffer.from(stored.base64, 'base64');
}
