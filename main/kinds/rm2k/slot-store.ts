import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { isAbsolute, join, posix } from 'node:path';
import { describeSize, LIMITS } from '../../../formats/limits';
import { CodedError, phrase, wordingOf } from '../../../locale/phrase';
import type { FileIndex } from '../../../playback/files';
import { isWholeSave, slotFileName, slotOfFile, type StoredSlot } from '../../../engines/rm2k/playback/saves/slots';
import type { SaveFormat } from '../../../playback/saves/transfer';
import { writeAtomically } from '../../saves/atomic-write';
import type { FolderSaveBox } from '../kind';
import { listWritten, storeWritten } from './written-files';

const BACKUP = '.bak';
const DAMAGED = '.damaged';

function slotOf(slot: number, file: string, size: () => number, read: () => Uint8Array): StoredSlot {
  try {
    if (size() <= LIMITS.dataFileBytes) return { slot, file, bytes: read() };
    return { slot, file, problem: phrase('data.tooLarge', { limit: describeSize(LIMITS.dataFileBytes) }) };
  } catch (error) {
    return { slot, file, problem: wordingOf(error) };
  }
}

function readSlot(slot: number, path: string): StoredSlot {
  return slotOf(
    slot,
    path,
    () => statSync(path).size,
    () => new Uint8Array(readFileSync(path)),
  );
}

/** The saves that came with a game. They are only ever read. */
export function gameFolderSlots(files: FileIndex): StoredSlot[] {
  // The Maniac patch uses this folder if it is there. Its saves come last, and so win.
  const folder = files.resolve('SaveData');
  const inFolder = folder === undefined ? [] : files.fileNames(folder).map((name) => `${folder}/${name}`);
  return [...files.fileNames(), ...inFolder].flatMap((name) => {
    const slot = slotOfFile(posix.basename(name));
    return slot
      ? slotOf(
          slot,
          name,
          () => files.stat(name)?.size ?? 0,
          () => files.volume.read(name),
        )
      : [];
  });
}

/**
 * A folder of `SaveNN.lsd` files, each with the save it replaced beside it. It keeps nothing in memory, so any number
 * of windows can share one.
 */
export class SlotStore {
  constructor(
    readonly folder: string,
    private readonly gameFiles?: FileIndex,
  ) {}

  /** In order of slot. The game's own saves fill the slots that the player has not used. */
  list(): StoredSlot[] {
    const slots = new Map((this.gameFiles ? gameFolderSlots(this.gameFiles) : []).map((entry) => [entry.slot, entry]));
    for (const [slot, path] of this.paths()) {
      const entry = readSlot(slot, path);
      slots.set(
        slot,
        isWholeSave(entry.bytes) ? entry : { ...entry, hasBackup: isWholeSave(readSlot(slot, path + BACKUP).bytes) },
      );
    }
    return [...slots.values()].sort((a, b) => a.slot - b.slot);
  }

  /** Throws with the file and the cause, and then the slot is as it was. */
  write(slot: number, bytes: Uint8Array): void {
    const path = this.pathOf(slot);
    try {
      if (!isWholeSave(bytes)) throw new CodedError(phrase('save.notWhole'));
      writeAtomically(path, bytes, () => {
        // A damaged file must not push out a good backup, but someone may yet repair it.
        const previous = readSlot(slot, path).bytes;
        if (previous) writeAtomically(path + (isWholeSave(previous) ? BACKUP : DAMAGED), previous);
      });
    } catch (cause) {
      throw new CodedError(phrase('file.unwritable', { path, cause: wordingOf(cause) }), { cause });
    }
  }

  restoreBackup(slot: number): void {
    const path = this.pathOf(slot) + BACKUP;
    const { bytes } = readSlot(slot, path);
    if (!isWholeSave(bytes)) throw new CodedError(phrase('file.missingOrDamaged', { path }));
    this.write(slot, bytes);
  }

  private pathOf(slot: number): string {
    const usual = join(this.folder, slotFileName(slot));
    try {
      return this.paths().get(slot) ?? usual;
    } catch {
      // The write that follows reports what is wrong with the folder.
      return usual;
    }
  }

  /** Saves that were copied in by hand may be in any letter case. */
  private paths(): Map<number, string> {
    const paths = new Map<number, string>();
    try {
      for (const name of existsSync(this.folder) ? readdirSync(this.folder).sort() : []) {
        const slot = slotOfFile(name);
        if (slot && (!paths.has(slot) || name === slotFileName(slot))) paths.set(slot, join(this.folder, name));
      }
    } catch (cause) {
      throw new CodedError(phrase('file.unreadable', { path: this.folder, cause: wordingOf(cause) }), { cause });
    }
    return paths;
  }
}

/** The slots as they are exported and imported. */
export function slotBox(folder: string, gameFiles: FileIndex | undefined, format: SaveFormat): FolderSaveBox {
  const store = new SlotStore(folder, gameFiles);
  const modifiedOf = (file: string): number =>
    (isAbsolute(file) ? statSync(file) : gameFiles?.stat(file))?.mtimeMs ?? 0;
  return {
    format,
    folder,
    list: () => [
      ...store
        .list()
        .flatMap(({ slot, file, bytes }) =>
          bytes ? { name: slotFileName(slot), bytes, modified: modifiedOf(file) } : [],
        ),
      ...listWritten(folder).map(({ path, bytes }) => ({
        name: path,
        bytes,
        modified: statSync(join(folder, path)).mtimeMs,
      })),
    ],
    write({ name, bytes }) {
      const slot = slotOfFile(name);
      return slot ? store.write(slot, bytes) : storeWritten(folder, { path: name, bytes });
    },
  };
}
