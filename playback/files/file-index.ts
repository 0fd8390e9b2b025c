import { namingFile } from '../../formats/binary';
import { checkSize, LIMITS } from '../../formats/limits';
import { foldName, isAscii, originalSpellings, type CodePage } from '../../formats/text';
import { CodedError, phrase } from '../../locale/phrase';
import type { DirectoryEntry, EntryInfo, GuestFiles } from '../protocol/guest-disk';
import { joinNames, listedVolume, type Volume } from './volume';

interface Listing {
  readonly entries: DirectoryEntry[];
  readonly exact: Map<string, DirectoryEntry>;
  readonly folded: Map<string, DirectoryEntry>;
  /** By what garbled names once were; built when a name is first missed. */
  repaired?: Map<string, DirectoryEntry>;
}

/** Japanese and Korean Windows show the backslash as a yen or won sign, and some tools store it so. */
const ANY_SEPARATOR = /[/\\¥₩]/;
const SLASHES = /[/\\]/;

/** The names in a path with `.` and `..` worked out, or undefined if it climbs out. */
function normalise(path: string, separator: RegExp): string[] | undefined {
  const parts: string[] = [];
  for (const part of path.split(separator)) {
    if (part === '..') {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.length > LIMITS.folderDepth ? undefined : parts;
}

/**
 * Finds files as Windows would have: in any letter case, Unicode form or style of separator. Only names that a listing
 * gave ever reach the volume, so no path can leave it. Each folder is listed once.
 */
export class FileIndex implements GuestFiles {
  private readonly listings = new Map<string, Listing | undefined>();

  /** With the game's `codePage`, names that unpacking has garbled are found as well. */
  constructor(
    readonly volume: Volume,
    private codePage?: CodePage,
  ) {}

  /** Tells the index the game's code page, once it is known. */
  useCodePage(codePage: CodePage): void {
    this.codePage = codePage;
    for (const listing of this.listings.values()) if (listing) listing.repaired = undefined;
  }

  /** Drops the listings, so that new and renamed files are seen. */
  forget(): void {
    this.listings.clear();
  }

  /** The path of a file or folder as the volume spells it. */
  resolve(path: string): string | undefined {
    return this.locate(path)?.path;
  }

  /** The same, for files only. */
  findFile(path: string): string | undefined {
    const found = this.locate(path);
    return found?.isDirectory === false ? found.path : undefined;
  }

  list(directory: string): DirectoryEntry[] | undefined {
    const found = this.locate(directory);
    return found?.isDirectory ? this.listing(found.path)?.entries : undefined;
  }

  /** The names of the files directly in a folder; none if there is no such folder. */
  fileNames(directory = ''): string[] {
    return (this.list(directory) ?? []).filter(({ isDirectory }) => !isDirectory).map(({ name }) => name);
  }

  /** The path of every file in and under a folder. It throws rather than leave one out. */
  *walk(directory = ''): Generator<string> {
    const pending = [this.resolve(directory)];
    for (let count = 0, path = pending.pop(); path !== undefined; path = pending.pop()) {
      for (const { name, isDirectory } of this.list(path) ?? []) {
        if (++count > LIMITS.fileCount) throw new CodedError(phrase('file.tooMany', { limit: LIMITS.fileCount }));
        if (path.split('/').length >= LIMITS.folderDepth) {
          throw new CodedError(phrase('file.tooDeep', { path: joinNames(path, name), limit: LIMITS.folderDepth }));
        }
        if (isDirectory) pending.push(joinNames(path, name));
        else yield joinNames(path, name);
      }
    }
  }

  stat(path: string): EntryInfo | undefined {
    const found = this.resolve(path);
    return found === undefined ? undefined : this.volume.stat(found);
  }

  /** Throws a `FormatError` that names a file which is there but cannot be read, or has more than `mostBytes`. */
  read(path: string, mostBytes?: number): Uint8Array | undefined {
    const found = this.findFile(path);
    if (found === undefined) return undefined;
    return namingFile(found, () => {
      if (mostBytes !== undefined) checkSize(this.volume.stat(found)?.size ?? 0, mostBytes);
      return this.volume.read(found);
    });
  }

  within(directory: string): FileIndex {
    const found = this.resolve(directory);
    return new FileIndex(found === undefined ? listedVolume([]) : this.volume.within(found), this.codePage);
  }

  private locate(path: string): { path: string; isDirectory: boolean } | undefined {
    // A yen sign can also be just that, and a wrongly decoded name can hold a backslash.
    for (const separator of /[\\¥₩]/.test(path) ? [SLASHES, ANY_SEPARATOR, /\//] : [SLASHES]) {
      const parts = normalise(path, separator);
      let found = parts && { path: '', isDirectory: true };
      for (const part of parts ?? []) {
        const entry: DirectoryEntry | undefined = found?.isDirectory ? this.entry(found.path, part) : undefined;
        found = found && entry && { path: joinNames(found.path, entry.name), isDirectory: entry.isDirectory };
      }
      if (found) return found;
    }
    return undefined;
  }

  private entry(directory: string, name: string): DirectoryEntry | undefined {
    const listing = this.listing(directory);
    if (!listing) return undefined;
    const folded = foldName(name);
    const entry = listing.exact.get(name) ?? listing.folded.get(folded);
    const { codePage } = this;
    if (entry || !codePage || isAscii(name)) return entry;
    listing.repaired ??= new Map(
      listing.entries
        .filter((garbled) => !isAscii(garbled.name))
        .flatMap((garbled) =>
          originalSpellings(garbled.name, codePage, this.volume.legacyNames).map(
            (was) => [foldName(was), garbled] as const,
          ),
        ),
    );
    return listing.repaired.get(folded);
  }

  private listing(directory: string): Listing | undefined {
    if (this.listings.has(directory)) return this.listings.get(directory);
    // Sorted, so that names which differ only in case resolve the same way on every machine.
    const entries = this.volume.list(directory)?.sort((a, b) => (a.name < b.name ? -1 : 1));
    const listing = entries && {
      entries,
      exact: new Map(entries.map((entry) => [entry.name, entry])),
      folded: new Map(entries.map((entry) => [foldName(entry.name), entry])),
    };
    this.listings.set(directory, listing);
    return listing;
  }
}

export function withoutExtension(name: string): string {
  return name.replace(/\.[^./]*$/, '');
}
