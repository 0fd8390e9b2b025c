import type { FSNode, SevenZipModuleFactory } from '7z-wasm';
import type { ArchiveKind, ByteSource } from '../../formats/archive';
import { FormatError } from '../../formats/binary';
import { phrase, type Phrase } from '../../locale/phrase';

/** What Emscripten calls to move bytes between its memory and a file. */
type Transfer = (stream: unknown, memory: Int8Array, at: number, length: number, position: number) => number;

interface MemoryFile extends FSNode {
  usedBytes: number;
  stream_ops: { read?: Transfer; write?: Transfer };
}

export interface SevenZipTask {
  readonly command: 'list' | 'extract';
  readonly kind: ArchiveKind;
  readonly source: ByteSource;
  /** Takes the listing, or the bytes of all entries one after another. They are valid only during the call. */
  write(bytes: Uint8Array): void;
}

const COMMANDS = { list: ['l', '-slt'], extract: ['x', '-so', '-y'] };
const CAUSES: readonly [RegExp, Phrase][] = [
  [/password|encrypted/i, phrase('archive.encrypted')],
  [/Unexpected end|Missing volume|Unavailable/i, phrase('archive.cutShort')],
  [/Unsupported Method/i, phrase('archive.method')],
];
const MOST_COMPLAINT_LENGTH = 65_536;

export function causeIn(complaints: string): Phrase {
  return CAUSES.find(([pattern]) => pattern.test(complaints))?.[1] ?? phrase('archive.damaged');
}

/**
 * Runs 7-Zip on one archive, and returns its complaints if it failed. It sees no real file and creates none, so no name
 * in an archive reaches the disk.
 */
export async function runSevenZip(
  load: SevenZipModuleFactory,
  { command, kind, source, write }: SevenZipTask,
): Promise<string | undefined> {
  let complaints = '';
  let failure: { error: unknown } | undefined;
  const guarded =
    (transfer: Transfer): Transfer =>
    (...args) => {
      try {
        return transfer(...args);
      } catch (error) {
        failure ??= { error };
        throw error;
      }
    };
  const { FS, callMain } = await load({ noFSInit: true, printErr: () => undefined });
  const fileWith = (path: string, size: number, operations: MemoryFile['stream_ops']): string => {
    FS.writeFile(path, '');
    const file = FS.lookupPath(path).node as MemoryFile;
    file.usedBytes = size;
    file.stream_ops = { ...file.stream_ops, ...operations };
    return path;
  };
  const output = (path: string, take: (bytes: Uint8Array) => void): string =>
    fileWith(path, 0, {
      write: guarded((_stream, memory, at, length) => {
        take(new Uint8Array(memory.buffer, at, length));
        return length;
      }),
    });
  const complain = (bytes: Uint8Array): void => {
    if (complaints.length < MOST_COMPLAINT_LENGTH) complaints += Buffer.from(bytes).toString('latin1');
  };
  const archive = fileWith('/archive', source.size, {
    read: guarded((_stream, memory, at, length, position) => {
      const bytes = source.read(position, length);
      new Uint8Array(memory.buffer).set(bytes, at);
      return bytes.length;
    }),
  });
  // The first three to be opened are the standard streams.
  FS.open(fileWith('/in', 0, {}), 'r');
  FS.open(output('/out', write), 'a');
  FS.open(output('/errors', complain), 'a');

  const { exitCode } = process;
  let status: unknown;
  try {
    // With a password given, it fails on an encrypted archive and does not ask for one.
    status = (callMain as (args: string[]) => unknown)([...COMMANDS[command], `-t${kind}`, '-pnone', archive]);
  } catch (cause) {
    throw failure ? failure.error : new FormatError(causeIn(complaints), { cause });
  } finally {
    process.exitCode = exitCode;
  }
  if (failure) throw failure.error;
  return status === 0 ? undefined : complaints;
}
