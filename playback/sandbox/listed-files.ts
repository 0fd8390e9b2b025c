import type { DirectoryEntry, EntryInfo } from '../protocol/guest-disk';
import { nameKey, parentOf, segmentsOf } from './paths';

interface Listed extends EntryInfo {
  path: string;
  children: DirectoryEntry[];
}

/** A case-blind tree made from a flat list of paths, for places that have no folders to look in. */
export class ListedFiles {
  private readonly entries = new Map<string, Listed>();

  constructor(entries: Iterable<[path: string, info: EntryInfo]>) {
    this.add('', { size: 0, mtimeMs: 0, isDirectory: true });
    for (const [path, info] of entries) this.add(path, info);
  }

  /** The path as it was listed. */
  spell(path: string): string | undefined {
    return this.entries.get(nameKey(path))?.path;
  }

  stat(path: string): EntryInfo | undefined {
    const entry = this.entries.get(nameKey(path));
    return entry && { size: entry.size, mtimeMs: entry.mtimeMs, isDirectory: entry.isDirectory };
  }

  list(directory: string): DirectoryEntry[] | undefined {
    const entry = this.entries.get(nameKey(directory));
    return entry?.isDirectory ? entry.children : undefined;
  }

  private add(path: string, info: EntryInfo): Listed {
    const known = this.entries.get(nameKey(path));
    if (known) return known;
    const entry = { ...info, path, children: [] };
    this.entries.set(nameKey(path), entry);
    const name = segmentsOf(path).at(-1);
    if (name === undefined) return entry;
    const parent = this.add(parentOf(path), { size: 0, mtimeMs: info.mtimeMs, isDirectory: true });
    parent.children.push({ name, isDirectory: info.isDirectory });
    return entry;
  }
}
