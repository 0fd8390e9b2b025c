import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { nameKey, segmentsOf } from '../../playback/sandbox/paths';
import { DiskError, type Overlay } from '../../playback/sandbox/virtual-disk';
import type { DirectoryEntry, EntryInfo } from '../../playback/protocol/guest-disk';
import { writeAtomically } from '../saves/atomic-write';

export interface StorageLimits {
  fileBytes: number;
  /** Backups included. */
  totalBytes: number;
}

export const GUEST_STORAGE: StorageLimits = { fileBytes: 64 * 2 ** 20, totalBytes: 2 ** 30 };
/** What each file and folder counts for beyond its contents, so that empty ones are limited too. */
const ENTRY_BYTES = 32 * 2 ** 10;
/** What a kill in the middle of `writeAtomically` leaves behind, which is none of the game's business. */
const LEFTOVER = /^\..*\.tmp$/;
/** Names that Windows refuses, or takes for a device or a stream. Refused everywhere, so that saves can travel. */
const UNPORTABLE_NAME = /[<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Keeps a game's writes under `files/` of its save folder, and the previous version of each under `backup/`. */
export class FolderOverlay implements Overlay {
  private readonly files: string;
  private readonly backups: string;
  private usedBytes: number;

  constructor(
    saveDir: string,
    private readonly limits = GUEST_STORAGE,
  ) {
    this.files = join(saveDir, 'files');
    this.backups = join(saveDir, 'backup');
    this.usedBytes = weigh(this.files) + weigh(this.backups);
  }

  stat(path: string): EntryInfo | undefined {
    const { file, exists } = locate(this.files, path);
    const stats = exists ? statSync(file, { throwIfNoEntry: false }) : undefined;
    return stats && { size: stats.size, mtimeMs: stats.mtimeMs, isDirectory: stats.isDirectory() };
  }

  list(directory: string): DirectoryEntry[] | undefined {
    if (!this.stat(directory)?.isDirectory) return undefined;
    const entries = readdirSync(locate(this.files, directory).file, { withFileTypes: true });
    return entries
      .filter(({ name }) => !LEFTOVER.test(name))
      .map((entry) => ({ name: entry.name, isDirectory: entry.isDirectory() }));
  }

  read(path: string): Uint8Array | undefined {
    return readIfFile(locate(this.files, path));
  }

  readBackup(path: string): Uint8Array | undefined {
    return readIfFile(locate(this.backups, path));
  }

  write(path: string, bytes: Uint8Array, backUp = true): void {
    if (bytes.length > this.limits.fileBytes) throw new DiskError('EFBIG');
    const file = this.writable(path, bytes.length);
    const previous = this.read(path);
    if (previous && Buffer.compare(previous, bytes) === 0) return;
    if (previous && backUp) this.replace(this.backupOf(file), previous);
    this.replace(file, bytes);
  }

  makeDirectory(path: string): void {
    this.makeFolders(this.writable(path, 0));
  }

  remove(path: string, backUp = true): void {
    const { file } = locate(this.files, path);
    if (this.stat(path)?.isDirectory === false && backUp) {
      const backup = this.backupOf(file);
      this.makeFolders(dirname(backup));
      this.discard(backup);
      renameSync(file, backup);
    } else {
      this.discard(file);
    }
  }

  private writable(path: string, size: number): string {
    if (segmentsOf(path).some((name) => UNPORTABLE_NAME.test(name))) throw new DiskError('EINVAL');
    if (this.usedBytes + size + ENTRY_BYTES > this.limits.totalBytes) throw new DiskError('ENOSPC');
    return locate(this.files, path).file;
  }

  private backupOf(file: string): string {
    return locate(this.backups, relative(this.files, file)).file;
  }

  private replace(file: string, bytes: Uint8Array): void {
    this.makeFolders(dirname(file));
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) this.discard(file);
    const before = weigh(file);
    writeAtomically(file, bytes);
    this.usedBytes += weigh(file) - before;
  }

  private makeFolders(folder: string): void {
    const first = mkdirSync(folder, { recursive: true });
    if (first) this.usedBytes += weigh(first);
  }

  private discard(file: string): void {
    this.usedBytes -= weigh(file);
    rmSync(file, { recursive: true, force: true });
  }
}

interface Location {
  file: string;
  exists: boolean;
}

/** Spells each part of the path as it is on disk, as far as it exists. */
function locate(root: string, path: string): Location {
  let file = root;
  let exists = existsSync(root);
  for (const wanted of segmentsOf(path)) {
    const key = nameKey(wanted);
    const found: string | undefined = exists ? namesIn(file).find((name) => nameKey(name) === key) : undefined;
    exists = found !== undefined;
    file = join(file, found ?? wanted);
  }
  return { file, exists };
}

function namesIn(folder: string): string[] {
  return existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
}

function readIfFile({ file, exists }: Location): Uint8Array | undefined {
  return exists && statSync(file).isFile() ? readFileSync(file) : undefined;
}

function weigh(file: string): number {
  if (!existsSync(file)) return 0;
  const stats = statSync(file);
  if (!stats.isDirectory()) return ENTRY_BYTES + stats.size;
  return readdirSync(file).reduce((sum, name) => sum + weigh(join(file, name)), ENTRY_BYTES);
}
