import { sameBytes, toHex } from '../binary';
import type { Dialect, RecordObserver } from './decoder';
import { layoutOf } from './defaults';
import { encodeSize, encodeValue, usualPresence } from './encoder';
import type { Leftovers } from './nodes';

/** Notes on each record where its bytes differ from what the writer would make of its fields. */
export function noteLeftovers(dialect: Dialect): RecordObserver {
  return (node, record, chunks) => {
    const leftovers: Leftovers = {};
    const keep = (id: number, bytes: Uint8Array): void => {
      (leftovers.raw ??= {})[id] = toHex(bytes);
    };
    const claim = (id: number, usual: boolean): Uint8Array | undefined => {
      const bytes = chunks.get(id);
      if (bytes && !usual) (leftovers.present ??= []).push(id);
      if (!bytes && usual) (leftovers.absent ??= []).push(id);
      chunks.delete(id);
      return bytes;
    };

    for (const field of layoutOf(node).fields) {
      const { key, chunk } = field;
      const value = record[key];
      const usual = usualPresence(field, value, dialect);
      const size = chunk.sizeChunk === undefined ? undefined : claim(chunk.sizeChunk, usual.size);
      const found = claim(chunk.id, usual.data);
      // Nested records carry their own leftovers.
      if (!(found ?? size) || chunk.node.kind === 'record' || chunk.node.kind === 'table') continue;
      const encoded = encodeValue(chunk.node, value, dialect);
      const data = found ?? encoded;
      const oddSize = size && !sameBytes(size, encodeSize(chunk, value, data));
      // An odd size is kept with its data, which is how the writer tells whether it still applies.
      if (oddSize) keep(chunk.sizeChunk as number, size);
      if (oddSize || !sameBytes(data, encoded)) keep(chunk.id, data);
    }
    for (const [id, bytes] of chunks) keep(id, bytes);
    if (Object.keys(leftovers).length > 0) record.lcf = leftovers;
  };
}
