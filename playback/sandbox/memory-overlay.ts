import type { DirectoryEntry, EntryInfo } from '../protocol/guest-disk';
import { ListedFiles } from './listed-files';
import { nameKey } from './paths';
import { DiskError, type Overlay } from './virtual-disk';

const MOST_BYTES = 512 * 2 ** 20;

/** Keeps a game's writes only for as long as it runs: in a play, or a replay. */
export class MemoryOverlay implements Overlay {
  /** By `nameKey`. A folder has no bytes. */
  private readonly entries = new Map<string, { path: string; bytes?: Uint8Array }>();
  private tree?: ListedFiles;

  constructor(files: Iterable<{ path: string; bytes: Uint8Array }> = []) {
    for (const { path, bytes } of files) this.write(path, bytes);
  }

  stat(path: string): EntryInfo | undefined {
    return this.listed().stat(path);
  }

  list(directory: string): DirectoryEntry[] | undefined {
    return this.listed().list(directory);
  }

  read(path: string): Uint8Array | undefined {
    return this.entries.get(nameKey(path))?.bytes;
  }

  readBackup(): undefined {
    return undefined;
  }

  write(path: string, bytes: Uint8Array): void {
    const used = [...this.entries.values()].reduce((sum, entry) => sum + (entry.bytes?.length ?? 0), 0);
    if (used + bytes.length > MOST_BYTES) throw new DiskError('ENOSPC');
    this.put(path, bytes);
  }

  makeDirectory(path: string): void {
    this.put(path);
  }

  remove(path: string): void {
    for (const key of this.entries.keys()) if (`${key}/`.startsWith(`${nameKey(path)}/`)) this.entries.delete(key);
    this.tree = undefined;
  }

  private put(path: string, bytes?: Uint8Array): void {
    this.entries.set(nameKey(path), { path, bytes });
    this.tree = undefined;
  }

  private listed(): ListedFiles {
    this.tree ??= new ListedFiles(
      [...this.entries.values()].map(({ path, bytes }) => [
        path,
        { size: bytes?.length ?? 0, mtimeMs: 0, isDirectory: !bytes },
      ]),
    );
    return this.tree;
  }
}
