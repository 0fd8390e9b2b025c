import type { DirectoryEntry, EntryInfo } from '../../../../../playback/protocol/guest-disk';

const FILE_MODE = 0o100644;
const DIRECTORY_MODE = 0o40755;

/** The disk holds only files and folders. */
class Entry {
  readonly #isDirectory: boolean;

  constructor(isDirectory: boolean) {
    this.#isDirectory = isDirectory;
  }

  isDirectory(): boolean {
    return this.#isDirectory;
  }

  isFile(): boolean {
    return !this.#isDirectory;
  }
}

for (const kind of ['isSymbolicLink', 'isBlockDevice', 'isCharacterDevice', 'isFIFO', 'isSocket']) {
  Object.defineProperty(Entry.prototype, kind, { value: () => false });
}

export class Stats extends Entry {
  constructor({ size, mtimeMs, isDirectory }: EntryInfo) {
    super(isDirectory);
    Object.assign(this, { size, mode: isDirectory ? DIRECTORY_MODE : FILE_MODE, nlink: 1, uid: 0, gid: 0 });
    for (const time of ['atime', 'mtime', 'ctime', 'birthtime']) {
      Object.assign(this, { [time]: new Date(mtimeMs), [`${time}Ms`]: mtimeMs });
    }
  }
}

export class Dirent extends Entry {
  readonly name: string;

  constructor({ name, isDirectory }: DirectoryEntry) {
    super(isDirectory);
    this.name = name;
  }
}
