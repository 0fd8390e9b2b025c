// Not @electron/asar: it needs Node 22 and a path on disk, while this one may lie inside a zip.
import { phrase } from '../../locale/phrase';
import { ByteReader, FormatError } from '../binary';
import { checkSize, LIMITS } from '../limits';
import type { ByteSource } from './zip';

export interface AsarEntry {
  readonly path: string;
  readonly size: number;
  /** In the archive. Undefined for a file that is kept beside it, in the folder `NAME.unpacked`. */
  readonly offset: number | undefined;
}

const PREFIX_BYTES = 16;

function fieldsOf(value: unknown): Record<string, unknown> {
  if (typeof value !== 'object' || value === null) throw new FormatError(phrase('archive.damaged'));
  return value as Record<string, unknown>;
}

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new FormatError(phrase('archive.damaged'), { cause });
  }
}

/** The files of an Electron app's archive: a tree in JSON, then their bytes. Links are left out. */
export function listAsar(source: ByteSource): AsarEntry[] {
  const prefix = new ByteReader(source.read(0, PREFIX_BYTES), 4);
  const [headerBytes, , treeBytes] = [prefix.u32(), prefix.u32(), prefix.u32()];
  checkSize(treeBytes, LIMITS.dataFileBytes);
  const entries: AsarEntry[] = [];
  const visit = (node: unknown, names: string[]): void => {
    const { files, size, offset, unpacked } = fieldsOf(node);
    if (files !== undefined) {
      if (names.length >= LIMITS.folderDepth) return;
      for (const [name, child] of Object.entries(fieldsOf(files))) visit(child, [...names, name]);
      return;
    }
    const start = unpacked ? 0 : typeof offset === 'string' ? Number(offset) : NaN;
    // Packers add impossible entries to stop unpacking tools; the app never reads them.
    if (typeof size !== 'number' || ![size, start].every((n) => Number.isSafeInteger(n) && n >= 0)) return;
    const entry = { path: names.join('/'), size, offset: unpacked ? undefined : 8 + headerBytes + start };
    if (entries.push(entry) > LIMITS.fileCount) {
      throw new FormatError(phrase('archive.tooManyFiles', { limit: LIMITS.fileCount }));
    }
  };
  visit(parsed(source.read(PREFIX_BYTES, treeBytes)), []);
  return entries;
}
