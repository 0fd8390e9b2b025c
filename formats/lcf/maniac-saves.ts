// What the Maniac patch stores beyond plain chunks: its list of strings, and the global save.
import { ByteReader, ByteWriter, FormatError, hasSignature, signatureBytes } from '../binary';
import { phrase } from '../../locale/phrase';
import type { TextCodec } from '../text';

/** A run of empty strings is its negated length as a 35-bit number, so only it starts with this byte. */
const GAP_MARK = 0xff;
const GAP_SHIFTS = [21, 14, 7, 0];
const MOST_STRINGS = 1_000_000;

/** Both lists here and below are by id, so their first entry is unused. */
export function packStrings(strings: readonly string[], codec: TextCodec): Uint8Array {
  const output = new ByteWriter();
  let gap = 0;
  for (const text of strings.slice(1)) {
    if (text === '') {
      gap++;
      continue;
    }
    if (gap > 0) {
      output.u8(GAP_MARK);
      for (const shift of GAP_SHIFTS) output.u8(((-gap >> shift) & 0x7f) | (shift > 0 ? 0x80 : 0));
    }
    gap = 0;
    output.sized(codec.encode(text));
  }
  return output.finish();
}

/** A list that is damaged gives the strings before the damage. */
export function unpackStrings(bytes: Uint8Array, codec: TextCodec): string[] {
  const input = new ByteReader(bytes);
  const strings = [''];
  try {
    while (input.remaining > 0 && strings.length < MOST_STRINGS) {
      const length = input.varint() | 0;
      if (length >= 0) strings.push(codec.decode(input.take(length)));
      for (let gap = length; gap < 0 && strings.length < MOST_STRINGS; gap++) strings.push('');
    }
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
  }
  return strings.length > 1 ? strings : [];
}

/** Each list is by id, as far as the highest that has been set. */
export interface GlobalSave {
  switches: number[];
  variables: number[];
  strings: string[];
}

const SIGNATURE = 'LcfGlobalSave';
/** The patch has not published its chunk for strings, so this one is Koma's own. */
const GlobalChunk = { switches: 1, variables: 2, strings: 0xc8 } as const;

export function writeGlobalSave({ switches, variables, strings }: GlobalSave, codec: TextCodec): Uint8Array {
  const [output, numbers] = [new ByteWriter(), new ByteWriter()];
  const chunk = (id: number, bytes: Uint8Array): void => {
    output.varint(id);
    output.sized(bytes);
  };
  output.sized(signatureBytes(SIGNATURE));
  chunk(GlobalChunk.switches, Uint8Array.from(switches.slice(1)));
  for (const value of variables.slice(1)) numbers.u32(value);
  chunk(GlobalChunk.variables, numbers.finish());
  if (strings.length > 0) chunk(GlobalChunk.strings, packStrings(strings, codec));
  return output.finish();
}

export function readGlobalSave(bytes: Uint8Array, codec: TextCodec): GlobalSave {
  if (!hasSignature(bytes, SIGNATURE, 1)) throw new FormatError(phrase('globalSave.wrongKind'));
  const input = new ByteReader(bytes, 1 + SIGNATURE.length);
  const save: GlobalSave = { switches: [], variables: [], strings: [] };
  for (let id; input.remaining > 0 && (id = input.varint()) !== 0;) {
    const data = input.take(input.varint());
    const numbers = new ByteReader(data);
    if (id === GlobalChunk.switches) save.switches = [0, ...data.map((byte) => Number(byte !== 0))];
    if (id === GlobalChunk.variables)
      save.variables = [0, ...Array.from({ length: data.length >> 2 }, () => numbers.i32())];
    if (id === GlobalChunk.strings) save.strings = unpackStrings(data, codec);
  }
  return save;
}
