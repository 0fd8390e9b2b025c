import type {
  DirectoryEntry,
  DiskAnswers,
  DiskReply,
  DiskRequest,
  EntryInfo,
  GuestFiles,
} from '../protocol/guest-disk';
import { joinPath, nameKey, parentOf, segmentsOf } from './paths';

/** Where a game's writes are kept. Failures are thrown with one of Node's codes in `code`. */
export interface Overlay extends GuestFiles {
  /** All or nothing. Makes the folders on the way. What was there is kept as a backup, unless `backUp` is false. */
  write(path: string, bytes: Uint8Array, backUp?: boolean): void;
  makeDirectory(path: string): void;
  /** A folder goes with all that it holds. */
  remove(path: string, backUp?: boolean): void;
  readBackup(path: string): Uint8Array | undefined;
}

export class DiskError extends Error {
  constructor(readonly code: string) {
    super(code);
  }
}

/** An empty overlay file with this ending hides the game's own file of that name. */
const REMOVED_MARK = '.koma-removed';
const LONGEST_PATH = 1024;
const DEEPEST_PATH = 32;

/** The game's files with its overlay on top: it may change anything, and the game's own folder never changes. */
export class VirtualDisk implements GuestFiles {
  constructor(
    protected readonly game: GuestFiles,
    protected readonly overlay: Overlay,
  ) {}

  stat(path: string): EntryInfo | undefined {
    const place = this.placeOf(path);
    return this.overlay.stat(place) ?? (this.isHidden(place) ? undefined : this.game.stat(place));
  }

  read(path: string): Uint8Array | undefined {
    const place = this.placeOf(path);
    if (this.overlay.stat(place)) return this.overlay.read(place);
    return this.isHidden(place) ? undefined : this.game.read(place);
  }

  list(directory: string): DirectoryEntry[] | undefined {
    const place = this.placeOf(directory);
    if (!this.stat(place)?.isDirectory) return undefined;
    const shipped = this.isHidden(place) ? [] : (this.game.list(place) ?? []);
    const written = this.overlay.list(place) ?? [];
    const entries = new Map(shipped.map((entry) => [nameKey(entry.name), entry]));
    for (const { name } of written.filter(isMark)) entries.delete(nameKey(name.slice(0, -REMOVED_MARK.length)));
    for (const entry of written) if (!isMark(entry)) entries.set(nameKey(entry.name), entry);
    return [...entries.keys()].sort().map((key) => entries.get(key)!);
  }

  /** Never throws. */
  answer(request: DiskRequest): DiskReply {
    try {
      return { ok: true, value: this.perform(request) };
    } catch (error) {
      return { ok: false, code: codeOf(error) };
    }
  }

  private perform(request: DiskRequest): DiskAnswers[keyof DiskAnswers] {
    const path = this.checked(request.path);
    switch (request.op) {
      case 'stat':
        return this.existing(path);
      case 'list':
        return this.describe(path, this.list(path) ?? fail(this.existing(path) && 'ENOTDIR'));
      case 'read':
        return this.existing(path).isDirectory ? fail('EISDIR') : (this.read(path) ?? fail('EIO'));
      case 'readBackup':
        return this.overlay.readBackup(path) ?? fail('ENOENT');
      case 'write':
        return void this.write(path, request.bytes);
      case 'makeDirectory':
        if (this.stat(path)) fail('EEXIST');
        this.needParent(path);
        return void this.overlay.makeDirectory(path);
      case 'removeFile':
        if (this.existing(path).isDirectory) fail('EISDIR');
        return void this.removeFile(path);
      case 'removeDirectory':
        if (path === '') fail('EBUSY');
        if (!this.existing(path).isDirectory) fail('ENOTDIR');
        if (this.list(path)?.length) fail('ENOTEMPTY');
        return void this.remove(path);
      case 'rename':
        return void this.rename(path, this.checked(request.to));
    }
  }

  /** With each entry's size and time, from which the page answers look-ups by itself. */
  private describe(directory: string, entries: DirectoryEntry[]): DiskAnswers['list'] {
    const written = new Set(this.overlay.list(directory)?.map(({ name }) => name));
    return entries.map((entry) => {
      const info = (written.has(entry.name) ? this.overlay : this.game).stat(joinPath(directory, entry.name));
      return { size: 0, mtimeMs: 0, ...info, ...entry };
    });
  }

  private write(path: string, bytes: Uint8Array): void {
    if (this.stat(path)?.isDirectory) fail('EISDIR');
    this.needParent(path);
    this.store(path, bytes);
    if (this.overlay.stat(path + REMOVED_MARK)) this.discard(path + REMOVED_MARK);
  }

  protected store(path: string, bytes: Uint8Array): void {
    this.overlay.write(path, bytes, this.isWorthBackingUp(path));
  }

  private discard(path: string): void {
    this.overlay.remove(path, this.isWorthBackingUp(path));
  }

  protected removeFile(path: string): void {
    this.remove(path);
  }

  private remove(path: string): void {
    if (this.game.stat(path)) this.overlay.write(path + REMOVED_MARK, new Uint8Array(), false);
    if (this.overlay.stat(path)) this.discard(path);
  }

  /** Copies, then removes, so that a kill in between loses nothing. */
  private rename(from: string, to: string): void {
    const { isDirectory } = this.existing(from);
    if (nameKey(from) === nameKey(to)) return;
    if (from === '' || nameKey(to).startsWith(`${nameKey(from)}/`)) fail('EINVAL');
    if (isDirectory) {
      if (this.stat(to)?.isDirectory === false) fail('ENOTDIR');
      if (this.list(to)?.length) fail('ENOTEMPTY');
      this.needParent(to);
      this.overlay.makeDirectory(to);
      for (const { name } of this.list(from) ?? []) this.rename(joinPath(from, name), this.checked(`${to}/${name}`));
    } else {
      this.write(to, this.read(from) ?? fail('EIO'));
    }
    this.remove(from);
  }

  private existing(path: string): EntryInfo {
    const info = this.stat(path);
    if (!info) this.needParent(path);
    return info ?? fail('ENOENT');
  }

  private needParent(path: string): void {
    if (path !== '' && !this.existing(parentOf(path)).isDirectory) fail('ENOTDIR');
  }

  private checked(path: string): string {
    const place = this.placeOf(path);
    if (place.length > LONGEST_PATH || segmentsOf(place).length > DEEPEST_PATH) fail('ENAMETOOLONG');
    if (place.includes('\0') || nameKey(place).includes(REMOVED_MARK)) fail('EINVAL');
    return place;
  }

  /** The path as it is stored. */
  protected placeOf(path: string): string {
    return segmentsOf(path).join('/');
  }

  protected isWorthBackingUp(path: string): boolean {
    return !path.endsWith(REMOVED_MARK);
  }

  private isHidden(place: string): boolean {
    return place !== '' && (this.overlay.stat(place + REMOVED_MARK) !== undefined || this.isHidden(parentOf(place)));
  }
}

function isMark({ name }: DirectoryEntry): boolean {
  return name.endsWith(REMOVED_MARK);
}

export function codeOf(error: unknown): string {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === 'string' ? code : 'EIO';
}

function fail(code: string): never {
  throw new DiskError(code);
}
