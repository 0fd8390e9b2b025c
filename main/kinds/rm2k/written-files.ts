import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isWritablePath, WRITTEN_LIMITS, type WrittenFile } from '../../../engines/rm2k/state/files';
import { CodedError, phrase, wordingOf } from '../../../locale/phrase';
import { writeAtomically } from '../../saves/atomic-write';

/** Links are not followed. */
function pathsUnder(folder: string, names: readonly string[] = []): string[] {
  return readdirSync(join(folder, ...names), { withFileTypes: true }).flatMap((entry) => {
    const deeper = [...names, entry.name];
    if (entry.isFile()) return [deeper.join('/')];
    return entry.isDirectory() && deeper.length < WRITTEN_LIMITS.depth ? pathsUnder(folder, deeper) : [];
  });
}

/** The files in a save folder that a patched game has written, or could have. */
export function listWritten(folder: string): WrittenFile[] {
  let room: number = WRITTEN_LIMITS.bytes;
  try {
    return (existsSync(folder) ? pathsUnder(folder) : [])
      .filter((path) => isWritablePath(path) && (room -= statSync(join(folder, path)).size) >= 0)
      .map((path) => ({ path, bytes: new Uint8Array(readFileSync(join(folder, path))) }));
  } catch (cause) {
    throw new CodedError(phrase('file.unreadable', { path: folder, cause: wordingOf(cause) }), { cause });
  }
}

export function storeWritten(folder: string, { path, bytes }: WrittenFile): void {
  if (!isWritablePath(path)) throw new CodedError(phrase('gameFile.badName', { path }));
  try {
    writeAtomically(join(folder, path), bytes);
  } catch (cause) {
    throw new CodedError(phrase('file.unwritable', { path: join(folder, path), cause: wordingOf(cause) }), { cause });
  }
}
