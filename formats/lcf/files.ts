import { phrase, type Phrase } from '../../locale/phrase';
import { ByteReader, ByteWriter, FormatError, fromHex, sameBytes, signatureBytes, toHex } from '../binary';
import { LIMITS } from '../limits';
import { textCodec, type CodePage } from '../text';
import { Decoder, type Dialect } from './decoder';
import { sameValue, type AnyRecord } from './defaults';
import { writeChunks, writeTable } from './encoder';
import { noteLeftovers } from './leftovers';
import type { LcfEdition, Leftovers, RecordNode } from './nodes';
import { outlineDatabase, readHeader, splitChunks } from './outline';
import { Database, MapData, MapInfo, Save, Start, System, type MapTree } from './schema';
import { readVarints, writeVarints } from './scripts';

export interface WriteOptions {
  readonly codePage: CodePage;
  /** Matters to saves only; a database says so itself. */
  readonly edition?: LcfEdition;
}

export interface ReadOptions extends WriteOptions {
  /** Note `Leftovers` on the records, so that writing gives the same bytes. Several times slower. */
  readonly exact?: boolean;
  /** Hears of each damaged entry of a database or map, which is read as far as it goes. */
  readonly onDamage?: (damage: Phrase) => void;
}

interface FileKind<T> {
  readonly what: Phrase;
  readonly header: string;
  /** RPG_RT wants a terminator after a map or map tree, and fails on one after a database or save. */
  readonly trailer: Uint8Array;
  /** A game with a damaged entry still plays, but half a save would pass for a whole one. */
  readonly survivesDamage?: boolean;
  read(decoder: Decoder): T;
  write(output: ByteWriter, value: T, dialect: Dialect): void;
}

const TERMINATED = Uint8Array.of(0);
const OPEN_ENDED = new Uint8Array(0);

/** A file cut between two chunks parses well, so one without a terminator must have the chunks that it needs. */
function recordFile<T>(node: RecordNode<T>, needed: (keyof T & string)[]): Pick<FileKind<T>, 'read' | 'write'> {
  return {
    read(decoder) {
      const { input } = decoder;
      const chunks = splitChunks(new ByteReader(input.bytes, input.position));
      const value = decoder.record(node) as T;
      const isTerminated = chunks.size > 0 && decoder.chunksEnd === input.end - 1;
      const missing = needed.find((key) => !chunks.has(node.fields[key].id));
      if (missing && !isTerminated) throw new FormatError(phrase('lcf.partMissing', { part: missing }));
      return value;
    },
    write: (output, value, dialect) => writeChunks(output, node, value as AnyRecord, dialect),
  };
}

const DATABASE: FileKind<Database> = {
  what: phrase('lcf.database'),
  header: 'LcfDataBase',
  survivesDamage: true,
  trailer: OPEN_ENDED,
  ...recordFile(Database, ['system']),
};

const MAP: FileKind<MapData> = {
  what: phrase('lcf.map'),
  header: 'LcfMapUnit',
  survivesDamage: true,
  trailer: TERMINATED,
  ...recordFile(MapData, ['lowerLayer', 'events']),
};

const SAVE: FileKind<Save> = {
  what: phrase('lcf.save'),
  header: 'LcfSaveData',
  trailer: OPEN_ENDED,
  ...recordFile(Save, ['system', 'partyLocation', 'actors', 'inventory', 'mapInfo', 'commonEvents']),
};

const MAP_TREE: FileKind<MapTree> = {
  what: phrase('lcf.mapTree'),
  header: 'LcfMapTree',
  trailer: TERMINATED,
  read(decoder) {
    const maps = decoder.table(MapInfo) as MapInfo[];
    const treeOrder = readVarints(decoder.input);
    const activeNode = decoder.input.varint();
    const start = decoder.record(Start) as Start;
    if (decoder.chunksEnd === decoder.input.end) throw new FormatError(phrase('data.cutShort'));
    return { maps, treeOrder, activeNode, start };
  },
  write(output, tree, dialect) {
    writeTable(output, MapInfo, tree.maps, dialect);
    writeVarints(output, tree.treeOrder);
    output.varint(tree.activeNode);
    writeChunks(output, Start, tree.start, dialect);
  },
};

type TopRecord = { lcf?: Leftovers };

function dialectOf({ codePage, edition = 2000 }: WriteOptions): Dialect {
  return { codec: textCodec(codePage), edition };
}

function readFile<T extends TopRecord>(kind: FileKind<T>, bytes: Uint8Array, options: ReadOptions): T {
  const dialect = dialectOf(options);
  const decoder = new Decoder(bytes, dialect, options.exact ? noteLeftovers(dialect) : undefined);
  if (kind.survivesDamage) decoder.surviveDamage(options.onDamage);
  const header = readHeader(decoder.input, kind.what);
  const value = kind.read(decoder);
  if (!options.exact) return value;

  const trailer = bytes.subarray(decoder.chunksEnd);
  if (!sameBytes(header, signatureBytes(kind.header))) (value.lcf ??= {}).header = toHex(header);
  if (!sameBytes(trailer, kind.trailer)) (value.lcf ??= {}).trailer = toHex(trailer);
  if (!sameBytes(writeFile(kind, value, options), bytes)) (value.lcf ??= {}).file = toHex(bytes);
  return value;
}

function isUnedited<T extends TopRecord>(
  kind: FileKind<T>,
  value: T,
  file: Uint8Array,
  options: WriteOptions,
): boolean {
  try {
    return sameValue(readFile(kind, file, { ...options, exact: true }), value);
  } catch (error) {
    if (error instanceof FormatError) return false;
    throw error;
  }
}

function writeFile<T extends TopRecord>(kind: FileKind<T>, value: T, options: WriteOptions): Uint8Array {
  const { header, trailer, file } = value.lcf ?? {};
  if (file !== undefined && isUnedited(kind, value, fromHex(file), options)) return fromHex(file);
  const output = new ByteWriter();
  output.sized(header === undefined ? signatureBytes(kind.header) : fromHex(header));
  kind.write(output, value, dialectOf(options));
  output.bytes(trailer === undefined ? kind.trailer : fromHex(trailer));
  return output.finish();
}

export function readDatabase(bytes: Uint8Array, options: ReadOptions): Database {
  return readFile(DATABASE, bytes, { ...options, edition: outlineDatabase(bytes).edition });
}

/** A database's system settings, without the cost of the rest. */
export function readSystem(bytes: Uint8Array, options: WriteOptions): System {
  const { chunks, edition } = outlineDatabase(bytes);
  const chunk = chunks.get(Database.fields.system.id) as Uint8Array;
  return new Decoder(chunk, dialectOf({ ...options, edition })).record(System) as System;
}

export function writeDatabase(database: Database, options: WriteOptions): Uint8Array {
  return writeFile(DATABASE, database, { ...options, edition: database.system.ldbId === 2003 ? 2003 : 2000 });
}

export function readMapTree(bytes: Uint8Array, options: ReadOptions): MapTree {
  return readFile(MAP_TREE, bytes, options);
}

export function writeMapTree(tree: MapTree, options: WriteOptions): Uint8Array {
  return writeFile(MAP_TREE, tree, options);
}

export function readMap(bytes: Uint8Array, options: ReadOptions): MapData {
  const map = readFile(MAP, bytes, options);
  const { width, height } = map;
  if (Math.min(width, height) < 1 || Math.max(width, height) > LIMITS.mapSide) {
    throw new FormatError(phrase('lcf.mapSize', { width, height, limit: LIMITS.mapSide }));
  }
  return map;
}

export function writeMap(map: MapData, options: WriteOptions): Uint8Array {
  return writeFile(MAP, map, options);
}

export function readSave(bytes: Uint8Array, options: ReadOptions): Save {
  return readFile(SAVE, bytes, options);
}

export function writeSave(save: Save, options: WriteOptions): Uint8Array {
  return writeFile(SAVE, save, options);
}
