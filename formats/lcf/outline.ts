import { phrase, type Phrase } from '../../locale/phrase';
import { ByteReader, FormatError } from '../binary';
import { checkSize, LIMITS } from '../limits';
import type { LcfEdition } from './nodes';
import { Database, System } from './schema';

/** Games rename the header string to keep the editor out, so any short one is accepted. */
const MAX_HEADER_LENGTH = 64;

/** The header string's bytes, leaving `input` at the body. */
export function readHeader(input: ByteReader, what: Phrase): Uint8Array {
  if (input.remaining === 0) throw new FormatError(phrase('data.empty'));
  checkSize(input.remaining, LIMITS.dataFileBytes);
  const length = input.u8();
  if (length === 0 || length > MAX_HEADER_LENGTH) throw new FormatError(phrase('lcf.wrongKind', { what }));
  return input.take(length);
}

/** A record's chunks by id, undecoded. */
export function splitChunks(input: ByteReader): Map<number, Uint8Array> {
  const chunks = new Map<number, Uint8Array>();
  while (input.remaining > 0) {
    const id = input.varint();
    if (id === 0) break;
    const bytes = input.take(input.varint());
    if (id > 0 && id <= 0xff) chunks.set(id, bytes);
  }
  return chunks;
}

export interface DatabaseOutline {
  readonly edition: LcfEdition;
  /** One or more in games from the English release of 2000. */
  readonly version: number;
  readonly chunks: Map<number, Uint8Array>;
}

/** What must be known of a database before it can be decoded. */
export function outlineDatabase(bytes: Uint8Array): DatabaseOutline {
  const input = new ByteReader(bytes);
  readHeader(input, phrase('lcf.database'));
  const chunks = splitChunks(input);
  const system = chunks.get(Database.fields.system.id);
  if (!system) throw new FormatError(phrase('lcf.noSystem'));
  const numberIn = (chunk?: Uint8Array): number => (chunk?.length ? new ByteReader(chunk).varint() : 0);
  const ldbId = numberIn(splitChunks(new ByteReader(system)).get(System.fields.ldbId.id));
  return { edition: ldbId === 2003 ? 2003 : 2000, version: numberIn(chunks.get(Database.fields.version.id)), chunks };
}
