import { FormatError, hasSignature } from '../binary';
import { PortableExecutable } from '../exe/pe';
import { listZip, type ByteSource } from './zip';

/** Apart from zip and asar, the kinds go by 7-Zip's names for them. */
const SIGNATURES = [
  // A tar begins with a file's name, which could be any of the others.
  { kind: 'tar', signature: 'ustar', offset: 257 },
  { kind: 'rar5', signature: 'Rar!\x1a\x07\x01', offset: 0 },
  { kind: 'rar', signature: 'Rar!\x1a\x07', offset: 0 },
  { kind: '7z', signature: '7z\xbc\xaf\x27\x1c', offset: 0 },
  { kind: 'cab', signature: 'MSCF\0\0\0\0', offset: 0 },
  ...[...'014567d'].map((method) => ({ kind: 'lzh', signature: `-lh${method}-`, offset: 2 }) as const),
  { kind: 'zip', signature: 'PK', offset: 0 },
  { kind: 'asar', signature: '{"files"', offset: 16 },
  { kind: 'gzip', signature: '\x1f\x8b', offset: 0 },
  { kind: 'xz', signature: '\xfd7zXZ', offset: 0 },
  { kind: 'bzip2', signature: 'BZh', offset: 0 },
] as const;

export type ArchiveKind = (typeof SIGNATURES)[number]['kind'];

export interface FoundArchive {
  readonly kind: ArchiveKind;
  /** Where in the file it begins. A zip finds its own beginning. */
  readonly start: number;
}

const SELF_EXTRACTING = SIGNATURES.filter(({ kind }) => ['rar', 'rar5', '7z', 'cab', 'lzh'].includes(kind));
const HEAD_BYTES = 4096;
/** A self-extractor keeps its settings between its code and its archive. */
const MOST_SETTINGS_BYTES = 32 * 1024;

/** Whether it is a program for Windows or Linux. */
export function isProgram(source: ByteSource): boolean {
  const head = source.read(0, 4);
  return hasSignature(head, 'MZ') || hasSignature(head, '\x7fELF');
}

function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

function headersOf(source: ByteSource): PortableExecutable | undefined {
  return unlessDamaged(() => new PortableExecutable(source.read(0, HEAD_BYTES)));
}

export function isEnigmaBox(source: ByteSource): boolean {
  return (headersOf(source)?.sectionSize('.enigma1') ?? 0) > 0;
}

/** The archive that a file is, or that a program carries after its code. */
export function archiveIn(source: ByteSource): FoundArchive | undefined {
  const head = source.read(0, HEAD_BYTES);
  const kind = SIGNATURES.find(({ signature, offset }) => hasSignature(head, signature, offset))?.kind;
  if (kind) return { kind, start: 0 };
  if (!isProgram(source)) return undefined;
  if (unlessDamaged(() => listZip(source))?.length) return { kind: 'zip', start: 0 };
  const end = headersOf(source)?.storedBytes ?? 0;
  const rest = source.read(end, MOST_SETTINGS_BYTES);
  // A zip that lacks its directory has been cut short, which reading it will say.
  if (hasSignature(rest, 'PK\x03\x04')) return { kind: 'zip', start: 0 };
  for (let at = 0; at < rest.length; at++) {
    const found = SELF_EXTRACTING.find(({ signature, offset }) => hasSignature(rest, signature, at + offset));
    if (found) return { kind: found.kind, start: end + at };
  }
  return undefined;
}
