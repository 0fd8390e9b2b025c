/**
 * The vocabulary of the schema. A node is plain data that says how a value is stored, so the reader, the writer
 * and the JSON form all walk the same declarations. `Decoded` gives a node's type.
 */

export interface EventCommand {
  code: number;
  indent: number;
  string: string;
  parameters: number[];
}

export interface MoveCommand {
  commandId: number;
  parameterString: string;
  parameterA: number;
  parameterB: number;
  parameterC: number;
}

/**
 * What a record's fields do not say about its bytes. Only an `exact` read makes these, under the key `lcf`, and
 * only where the writer would otherwise give other bytes. An edited field always wins over its leftovers.
 */
export interface Leftovers {
  /** Chunks that were written although they hold the default. */
  present?: number[];
  /** Chunks that were left out although the editor usually writes them. */
  absent?: number[];
  /** Hex, by chunk id: unknown chunks, and known ones whose value does not encode back the same. */
  raw?: Record<string, string>;
  /** Top record only. Hex of an unusual header string. */
  header?: string;
  /** Top record only. Hex of what follows the last chunk, when that is unusual. */
  trailer?: string;
  /** Top record only. Hex of the whole file, when it is too irregular for the above. */
  file?: string;
}

export type LcfEdition = 2000 | 2003;
export type Width = 'u8' | 'i8' | 'i16' | 'i32' | 'u32';

interface Typed<T> {
  /** Never set: it carries the decoded type. */
  readonly decoded?: T;
}

export interface IntNode extends Typed<number> {
  readonly kind: 'int';
  /** Absent for a varint. */
  readonly width?: Width;
  /** Names for the known values; others are still allowed. */
  readonly values?: Readonly<Record<string, number>>;
  /** The record that this is an id of. */
  readonly refersTo?: string;
  /** Zero is stored as a chunk with no bytes. */
  readonly emptyWhenZero?: boolean;
}
export interface BooleanNode extends Typed<boolean> {
  readonly kind: 'boolean';
}
export interface DoubleNode extends Typed<number> {
  readonly kind: 'double';
}
export interface TextNode extends Typed<string> {
  readonly kind: 'text';
}
export interface NumbersNode extends Typed<number[]> {
  readonly kind: 'numbers';
  readonly width: Width;
}
export interface BooleansNode extends Typed<boolean[]> {
  readonly kind: 'booleans';
}
export interface CommandsNode extends Typed<EventCommand[]> {
  readonly kind: 'commands';
}
export interface MovesNode extends Typed<MoveCommand[]> {
  readonly kind: 'moves';
}
/** Named bits, lowest first. */
export interface FlagsNode<K extends string = string> extends Typed<Record<K, boolean>> {
  readonly kind: 'flags';
  readonly names: readonly K[];
  /** How many of them RPG Maker 2000 writes. */
  readonly countIn2000: number;
}
/** Named numbers of one width, back to back. */
export interface TupleNode<K extends string = string> extends Typed<Record<K, number>> {
  readonly kind: 'tuple';
  readonly names: readonly K[];
  readonly width: Width;
}
/** Named lists of 16-bit numbers, equally long and back to back. */
export interface CurvesNode<K extends string = string> extends Typed<Record<K, number[]>> {
  readonly kind: 'curves';
  readonly names: readonly K[];
}
export interface RecordNode<T = unknown> extends Typed<T> {
  readonly kind: 'record';
  readonly name: string;
  /** Whether it lives in a table and so has an `id`, which is not among its fields. */
  readonly indexed: boolean;
  readonly fields: ChunkFields;
}
export interface TableNode<T = unknown> extends Typed<T[]> {
  readonly kind: 'table';
  readonly of: RecordNode<T>;
  /** Bulky and seldom needed, so decoded when it is first read. */
  readonly isLazy?: boolean;
}

export type SchemaNode =
  | IntNode
  | BooleanNode
  | DoubleNode
  | TextNode
  | NumbersNode
  | BooleansNode
  | CommandsNode
  | MovesNode
  | FlagsNode
  | TupleNode
  | CurvesNode
  | RecordNode
  | TableNode;

export type Decoded<N extends Typed<unknown>> = Exclude<N['decoded'], undefined>;

export interface ChunkOptions<T> {
  /** Zero, false or empty unless given. For flags and records, the parts that differ. */
  readonly default?: T extends unknown[] ? T : Partial<T>;
  readonly defaultIn2003?: T;
  /** The editor writes the chunk even when it holds the default. */
  readonly alwaysWritten?: boolean;
  /** RPG Maker 2000 does not know the chunk. */
  readonly only2003?: boolean;
  /** The first release did not know the chunk, so a JSON project may hold it among its leftovers. */
  readonly wasUnknown?: boolean;
  /** An earlier chunk that holds this one's length: in bytes for scripts and routes, else in elements. */
  readonly sizeChunk?: number;
  readonly sizeAlwaysWritten?: boolean;
}

export interface Chunk<N extends SchemaNode = SchemaNode> extends Omit<ChunkOptions<unknown>, 'default'> {
  readonly id: number;
  readonly node: N;
  readonly default?: unknown;
}

export type ChunkFields = Readonly<Record<string, Chunk>>;
type Values<F extends ChunkFields> = { -readonly [K in keyof F]: Decoded<F[K]['node']> };
type Flat<T> = { [K in keyof T]: T[K] };

export const int: IntNode = { kind: 'int' };
export const int8: IntNode = { kind: 'int', width: 'i8' };
export const uint8: IntNode = { kind: 'int', width: 'u8' };
export const versionNumber: IntNode = { kind: 'int', emptyWhenZero: true };
export const boolean: BooleanNode = { kind: 'boolean' };
export const double: DoubleNode = { kind: 'double' };
export const text: TextNode = { kind: 'text' };
export const bytes: NumbersNode = { kind: 'numbers', width: 'u8' };
export const int16s: NumbersNode = { kind: 'numbers', width: 'i16' };
export const int32s: NumbersNode = { kind: 'numbers', width: 'i32' };
export const uint32s: NumbersNode = { kind: 'numbers', width: 'u32' };
export const booleans: BooleansNode = { kind: 'booleans' };
export const commandList: CommandsNode = { kind: 'commands' };
export const moveList: MovesNode = { kind: 'moves' };

export function idOf(refersTo: string): IntNode {
  return { kind: 'int', refersTo };
}

export function oneOf<const V extends Record<string, number>>(values: V): IntNode & { readonly values: V } {
  return { kind: 'int', values };
}

export function flags<const K extends string>(names: readonly K[], countIn2000 = names.length): FlagsNode<K> {
  return { kind: 'flags', names, countIn2000 };
}

export function tuple<const K extends string>(width: Width, names: readonly K[]): TupleNode<K> {
  return { kind: 'tuple', names, width };
}

export function curves<const K extends string>(names: readonly K[]): CurvesNode<K> {
  return { kind: 'curves', names };
}

export function chunk<N extends SchemaNode>(id: number, node: N, options?: ChunkOptions<Decoded<N>>): Chunk<N> {
  return { id, node, ...options };
}

export function record<F extends ChunkFields>(
  name: string,
  fields: F,
): RecordNode<Flat<Values<F> & { lcf?: Leftovers }>> {
  return { kind: 'record', name, indexed: false, fields };
}

/** A record that lives in a table. */
export function row<F extends ChunkFields>(
  name: string,
  fields: F,
): RecordNode<Flat<{ id: number } & Values<F> & { lcf?: Leftovers }>> {
  return { kind: 'record', name, indexed: true, fields };
}

export function table<T>(of: RecordNode<T>, { isLazy = false } = {}): TableNode<T> {
  return { kind: 'table', of, isLazy };
}

export function repeated(value: number, length: number): number[] {
  return new Array<number>(length).fill(value);
}
