import { phrase, type Phrase, type PhraseCode, type Wording } from '../../locale/phrase';
import { PHRASES } from '../../locale/phrases';
import { ByteReader, FormatError } from '../binary';
import { LIMITS } from '../limits';
import type { TextCodec } from '../text';
import { defaultOf, layoutOf, named, type AnyRecord, type RecordLayout } from './defaults';
import type { LcfEdition, IntNode, RecordNode, SchemaNode, Width } from './nodes';
import { readCommands, readMoves } from './scripts';

export interface Dialect {
  readonly codec: TextCodec;
  readonly edition: LcfEdition;
}

/** Told of each finished record and the chunks it was made of. */
export type RecordObserver = (node: RecordNode, value: AnyRecord, chunks: Map<number, Uint8Array>) => void;

interface Entry {
  kind: string;
  id: number;
  isDamaged: boolean;
}

const WIDTH_BYTES: Record<Width, number> = { u8: 1, i8: 1, i16: 2, i32: 4, u32: 4 };
/** The memory of one script or route command, in the units of `LIMITS.dataFileValues`. */
const COMMAND_WEIGHT = 8;

/** The editor's word for it, or else its name in the schema. */
function entryKindOf({ kind }: Entry): Wording {
  const code = `lcf.entry.${kind}`;
  return Object.hasOwn(PHRASES, code) ? { code: code as PhraseCode } : kind;
}

/** Turns chunks into records. `input.end` is always the end of the chunk being read. */
export class Decoder {
  readonly input: ByteReader;
  /** Where the chunks of the record read last stop, before its terminator if it has one. */
  chunksEnd = 0;
  private valuesLeft: number = LIMITS.dataFileValues;
  private survives = false;
  private onDamage: ((damage: Phrase) => void) | undefined;
  /** The row of the outermost table that is being read. */
  private entry: Entry | undefined;

  constructor(
    bytes: Uint8Array,
    private readonly dialect: Dialect,
    private readonly observer?: RecordObserver,
  ) {
    this.input = new ByteReader(bytes);
  }

  /** From now on, damage inside an entry ends where its chunk does. */
  surviveDamage(onDamage?: (damage: Phrase) => void): void {
    this.survives = true;
    this.onDamage = onDamage;
  }

  record(node: RecordNode, layout: RecordLayout = layoutOf(node)): AnyRecord {
    const { input } = this;
    const { edition } = this.dialect;
    const { byChunkId } = layout;
    const recordEnd = input.end;
    const result = { ...layout.template[edition] };
    const chunks = this.observer && new Map<number, Uint8Array>();
    let objectsSeen = 0;
    let chunksEnd = input.position;
    while (chunksEnd < recordEnd) {
      const id = input.varint();
      if (id === 0) break;
      const start = input.skip(input.varint());
      chunksEnd = input.position;
      chunks?.set(id, input.bytes.subarray(start, chunksEnd));
      const field = id > 0 && id < byChunkId.length ? byChunkId[id] : undefined;
      if (field === undefined) continue;
      input.position = start;
      input.end = chunksEnd;
      try {
        if (field.node.kind === 'table' && field.node.isLazy && !chunks) this.putOff(result, field.key, field.node.of);
        else result[field.key] = this.value(field.node);
        objectsSeen |= field.objectBit;
      } catch (error) {
        this.survive(error);
      }
      input.position = chunksEnd;
      input.end = recordEnd;
    }
    for (const { key, chunk, objectBit } of layout.objectFields) {
      if ((objectsSeen & objectBit) === 0) result[key] = defaultOf(chunk, edition);
    }
    this.chunksEnd = chunksEnd;
    if (chunks) this.observer?.(node, result, chunks);
    return result;
  }

  table(node: RecordNode): AnyRecord[] {
    const { input } = this;
    const rows: AnyRecord[] = [];
    if (input.remaining === 0) return rows;
    const count = input.varint();
    const isPlausible = count >= 0 && count <= input.remaining;
    if (!isPlausible) {
      this.survive(new FormatError(phrase('lcf.badEntryCount', { position: input.position, count: count >>> 0 })));
    }
    const layout = layoutOf(node);
    // Before any row is made, so that a small file cannot fill the memory.
    if (isPlausible) this.spend(count * layout.weight);
    const outer = this.entry;
    try {
      while (isPlausible ? rows.length < count : input.remaining > 0) {
        if (!isPlausible) this.spend(layout.weight);
        const id = input.varint();
        if (!outer) this.entry = { kind: node.name, id, isDamaged: false };
        const row = this.record(node, layout);
        row.id = id;
        rows.push(row);
      }
    } catch (error) {
      this.survive(error);
    } finally {
      this.entry = outer;
    }
    return rows;
  }

  /** Reads a value that fills the rest of the input. */
  value(node: SchemaNode): unknown {
    const { input } = this;
    switch (node.kind) {
      case 'int':
        return this.int(node);
      case 'boolean':
        return input.remaining > 0 && input.u8() !== 0;
      case 'double':
        return input.remaining >= 8 ? input.f64() : 0;
      case 'text':
        return this.dialect.codec.decode(input.bytes, input.position, input.end);
      case 'record':
        return this.record(node);
      case 'table':
        return this.table(node.of);
      case 'commands':
        return this.counted(readCommands(input, this.dialect.codec));
      case 'moves':
        this.spend(input.remaining * COMMAND_WEIGHT);
        return readMoves(input, this.dialect.codec);
      case 'numbers':
        return this.numbers(node.width, Math.floor(input.remaining / WIDTH_BYTES[node.width]));
      case 'booleans':
        return this.numbers('u8', input.remaining).map((byte) => byte !== 0);
      case 'flags': {
        const bits = input.remaining > 1 ? input.u16() : input.remaining > 0 ? input.u8() : 0;
        return named(node.names, (bit) => ((bits >> bit) & 1) === 1);
      }
      case 'tuple':
        return named(node.names, () => (input.remaining >= WIDTH_BYTES[node.width] ? this.fixed(node.width) : 0));
      case 'curves': {
        const length = Math.floor(input.remaining / 2 / node.names.length);
        return named(node.names, () => this.numbers('i16', length));
      }
    }
  }

  /** Makes a table decode itself from the rest of the input when it is first read. */
  private putOff(record: AnyRecord, key: string, node: RecordNode): void {
    const { input, entry } = this;
    const { position, end } = input;
    const set = (value: unknown): unknown => Object.defineProperty(record, key, { value, writable: true })[key];
    const get = (): unknown => {
      Object.assign(input, { position, end });
      this.entry = entry;
      return set(this.table(node));
    };
    Object.defineProperty(record, key, { get, set });
    // Reading it is what tells of the damage.
    if (this.onDamage && !tableAddsUp(input, node)) get();
  }

  /** Throws the error again unless it is damage inside an entry. */
  private survive(error: unknown): void {
    const { entry } = this;
    if (!this.survives || !entry || !(error instanceof FormatError) || this.valuesLeft < 0) throw error;
    if (!entry.isDamaged)
      this.onDamage?.(phrase('lcf.entryDamaged', { kind: entryKindOf(entry), id: entry.id, cause: error.wording }));
    entry.isDamaged = true;
  }

  private int(node: IntNode): number {
    if (this.input.remaining === 0) return 0;
    return node.width === undefined ? this.input.varint() : this.fixed(node.width);
  }

  private fixed(width: Width): number {
    const { input } = this;
    switch (width) {
      case 'u8':
        return input.u8();
      case 'i8':
        return (input.u8() << 24) >> 24;
      case 'i16':
        return (input.u16() << 16) >> 16;
      case 'i32':
        return input.i32();
      case 'u32':
        return input.u32();
    }
  }

  private numbers(width: Width, count: number): number[] {
    this.spend(count);
    const values = new Array<number>(count);
    if (width === 'i16') {
      // Tile layers are most of a map's bytes.
      const { bytes } = this.input;
      let at = this.input.skip(count * 2);
      for (let i = 0; i < count; i++, at += 2) values[i] = bytes[at] | ((bytes[at + 1] << 24) >> 16);
    } else {
      for (let i = 0; i < count; i++) values[i] = this.fixed(width);
    }
    return values;
  }

  private counted<T>(commands: T[]): T[] {
    this.spend(commands.length * COMMAND_WEIGHT);
    return commands;
  }

  private spend(values: number): void {
    this.valuesLeft -= values;
    if (this.valuesLeft < 0) throw new FormatError(phrase('lcf.tooManyValues', { limit: LIMITS.dataFileValues }));
  }
}

function skipTable(input: ByteReader, node: RecordNode): void {
  const { byChunkId } = layoutOf(node);
  const { end } = input;
  for (let count = input.remaining > 0 ? input.varint() >>> 0 : 0; count > 0; count--) {
    input.varint();
    for (let id; input.position < end && (id = input.varint()) !== 0;) {
      const start = input.skip(input.varint());
      const inner = byChunkId[id]?.node;
      if (inner?.kind !== 'table') continue;
      const chunkEnd = (input.end = input.position);
      input.position = start;
      skipTable(input, inner.of);
      input.position = chunkEnd;
      input.end = end;
    }
  }
}

/** Whether a table's counts and lengths fit its chunk. Far quicker than decoding it. */
function tableAddsUp(input: ByteReader, node: RecordNode): boolean {
  try {
    skipTable(input, node);
    return true;
  } catch (error) {
    if (error instanceof FormatError) return false;
    throw error;
  }
}
