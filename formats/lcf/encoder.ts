import { ByteWriter, FormatError, fromHex } from '../binary';
import { Decoder, type Dialect } from './decoder';
import { layoutOf, sameValue, type AnyRecord, type RecordField } from './defaults';
import type { Chunk, EventCommand, Leftovers, MoveCommand, RecordNode, SchemaNode, Width } from './nodes';
import { writeCommands, writeMoves } from './scripts';

function writeFixed(output: ByteWriter, width: Width, value: number): void {
  if (width === 'u8' || width === 'i8') output.u8(value);
  else if (width === 'i16') output.u16(value);
  else output.u32(value);
}

function writeValue(output: ByteWriter, node: SchemaNode, value: unknown, dialect: Dialect): void {
  switch (node.kind) {
    case 'int':
      if (node.width) writeFixed(output, node.width, value as number);
      else if (value !== 0 || !node.emptyWhenZero) output.varint(value as number);
      return;
    case 'boolean':
      return output.u8(value ? 1 : 0);
    case 'double':
      return output.f64(value as number);
    case 'text':
      return output.bytes(dialect.codec.encode(value as string));
    case 'record':
      return writeRecord(output, node, value as AnyRecord, dialect);
    case 'table':
      return writeTable(output, node.of, value as AnyRecord[], dialect);
    case 'commands':
      return writeCommands(output, value as EventCommand[], dialect.codec);
    case 'moves':
      return writeMoves(output, value as MoveCommand[], dialect.codec);
    case 'numbers':
      for (const number of value as number[]) writeFixed(output, node.width, number);
      return;
    case 'booleans':
      return (value as boolean[]).forEach((on) => output.u8(on ? 1 : 0));
    case 'flags': {
      const bits = node.names.reduce((sum, name, bit) => ((value as AnyRecord)[name] ? sum | (1 << bit) : sum), 0);
      const count = dialect.edition === 2003 ? node.names.length : node.countIn2000;
      return count > 8 || bits > 0xff ? output.u16(bits) : output.u8(bits);
    }
    case 'tuple':
      return node.names.forEach((name) => writeFixed(output, node.width, (value as Record<string, number>)[name]));
    case 'curves': {
      // The reader splits the chunk evenly, so a shorter curve stays at its last value.
      const lists = node.names.map((name) => (value as Record<string, number[]>)[name]);
      const length = Math.max(...lists.map((list) => list.length));
      for (const list of lists) for (let i = 0; i < length; i++) output.u16(list[i] ?? list.at(-1) ?? 0);
    }
  }
}

export function encodeValue(node: SchemaNode, value: unknown, dialect: Dialect): Uint8Array {
  const output = new ByteWriter();
  writeValue(output, node, value, dialect);
  return output.finish();
}

function sizeOf({ node }: Chunk, value: unknown, bytes: Uint8Array): number {
  return node.kind === 'commands' || node.kind === 'moves' ? bytes.length : (value as unknown[]).length;
}

export function encodeSize(chunk: Chunk, value: unknown, bytes: Uint8Array): Uint8Array {
  const output = new ByteWriter();
  output.varint(sizeOf(chunk, value, bytes));
  return output.finish();
}

/** Whether the editor writes a field's chunk, and its size chunk, for this value. */
export function usualPresence(
  { chunk, defaults }: RecordField,
  value: unknown,
  { edition }: Dialect,
): { data: boolean; size: boolean } {
  const fallback = defaults[edition];
  const known = edition === 2003 || !chunk.only2003;
  return {
    data: (known && chunk.alwaysWritten === true) || !sameValue(value, fallback),
    size:
      chunk.sizeChunk !== undefined &&
      ((known && chunk.sizeAlwaysWritten === true) || (value as unknown[]).length !== (fallback as unknown[]).length),
  };
}

/** The kept bytes of a chunk, unless its field has been edited since. */
function keptBytes(
  hex: string | undefined,
  node: SchemaNode,
  value: unknown,
  dialect: Dialect,
): Uint8Array | undefined {
  if (hex === undefined) return undefined;
  const bytes = fromHex(hex);
  try {
    return sameValue(new Decoder(bytes, dialect).value(node), value) ? bytes : undefined;
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

/** A record's chunks, without the terminator. */
export function writeChunks(output: ByteWriter, node: RecordNode, record: AnyRecord, dialect: Dialect): void {
  const { present = [], absent = [], raw = {} } = (record.lcf ?? {}) as Leftovers;
  const chunks = new Map(Object.entries(raw).map(([id, hex]) => [Number(id), fromHex(hex)]));
  for (const field of layoutOf(node).fields) {
    const { key, chunk } = field;
    const { id, sizeChunk } = chunk;
    const value = record[key];
    const usual = usualPresence(field, value, dialect);
    const leftOut = absent.includes(id) && sameValue(value, field.defaults[dialect.edition]);
    const hasData = present.includes(id) || (usual.data && !leftOut);
    chunks.delete(id);
    if (!hasData && sizeChunk === undefined) continue;
    const kept = keptBytes(raw[id], chunk.node, value, dialect);
    const bytes = kept ?? encodeValue(chunk.node, value, dialect);
    if (hasData) chunks.set(id, bytes);
    if (sizeChunk === undefined) continue;
    if (!present.includes(sizeChunk) && (!usual.size || absent.includes(sizeChunk))) chunks.delete(sizeChunk);
    else if (!kept || !chunks.has(sizeChunk)) chunks.set(sizeChunk, encodeSize(chunk, value, bytes));
  }
  for (const [id, bytes] of [...chunks].sort(([a], [b]) => a - b)) {
    output.varint(id);
    output.sized(bytes);
  }
}

export function writeRecord(output: ByteWriter, node: RecordNode, record: AnyRecord, dialect: Dialect): void {
  writeChunks(output, node, record, dialect);
  output.u8(0);
}

export function writeTable(output: ByteWriter, node: RecordNode, rows: readonly AnyRecord[], dialect: Dialect): void {
  output.varint(rows.length);
  for (const row of rows) {
    output.varint(row.id as number);
    writeRecord(output, node, row, dialect);
  }
}
