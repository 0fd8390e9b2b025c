import type { Chunk, LcfEdition, RecordNode, SchemaNode } from './nodes';

export type AnyRecord = Record<string, unknown>;

export interface RecordField {
  readonly key: string;
  readonly chunk: Chunk;
  readonly node: SchemaNode;
  /** The field's bit in a mask of the fields that hold objects; zero for a number, boolean or text. */
  readonly objectBit: number;
  /** For comparing only: they are shared. */
  readonly defaults: Readonly<Record<LcfEdition, unknown>>;
}

/** A record's declaration, arranged for speed. */
export interface RecordLayout {
  readonly fields: readonly RecordField[];
  readonly byChunkId: readonly (RecordField | undefined)[];
  /** Fields that hold objects: each record needs its own copy of their defaults. */
  readonly objectFields: readonly RecordField[];
  /** Every key in place, so that copies share one fast shape. Object fields are null. */
  readonly template: Readonly<Record<LcfEdition, AnyRecord>>;
  /** Roughly how many values a default record holds. */
  readonly weight: number;
}

const layouts = new Map<RecordNode, RecordLayout>();
const SCALARS = new Set(['int', 'boolean', 'double', 'text']);

export function layoutOf(node: RecordNode): RecordLayout {
  let layout = layouts.get(node);
  if (!layout) layouts.set(node, (layout = arrange(node)));
  return layout;
}

function arrange(node: RecordNode): RecordLayout {
  let objects = 0;
  const fields = Object.entries(node.fields).map(([key, chunk]): RecordField => {
    const defaults = { 2000: defaultOf(chunk, 2000), 2003: defaultOf(chunk, 2003) };
    return { key, chunk, node: chunk.node, objectBit: SCALARS.has(chunk.node.kind) ? 0 : 1 << objects++, defaults };
  });
  const byChunkId = new Array<RecordField | undefined>(Math.max(...fields.map(({ chunk }) => chunk.id)) + 1).fill(
    undefined,
  );
  for (const field of fields) byChunkId[field.chunk.id] = field;
  const template = (edition: LcfEdition): AnyRecord => {
    const entries = fields.map(({ key, defaults, objectBit }) => [key, objectBit ? null : defaults[edition]]);
    // Adding keys one by one would leave V8 with a slow dictionary; its JSON parser builds a compact object.
    return JSON.parse(JSON.stringify(Object.fromEntries(node.indexed ? [['id', 0], ...entries] : entries)));
  };
  return {
    fields,
    byChunkId,
    objectFields: fields.filter((field) => field.objectBit !== 0),
    template: { 2000: template(2000), 2003: template(2003) },
    weight: fields.reduce((sum, { chunk }) => sum + weightOf(chunk), 4),
  };
}

function weightOf({ node, default: value }: Chunk): number {
  if (node.kind === 'record') return layoutOf(node).weight;
  return SCALARS.has(node.kind) ? 1 : 4 + (Array.isArray(value) ? value.length : 0);
}

export function named<T>(names: readonly string[], value: (index: number) => T): Record<string, T> {
  const result: Record<string, T> = {};
  for (let i = 0; i < names.length; i++) result[names[i]] = value(i);
  return result;
}

/** A fresh copy of what a field holds when its chunk is absent. */
export function defaultOf(chunk: Chunk, edition: LcfEdition = 2000): unknown {
  const { node } = chunk;
  const given = (edition === 2003 ? chunk.defaultIn2003 : undefined) ?? chunk.default;
  switch (node.kind) {
    case 'int':
    case 'double':
      return given ?? 0;
    case 'boolean':
      return given ?? false;
    case 'text':
      return given ?? '';
    case 'flags':
      return Object.assign(
        named(node.names, () => false),
        given,
      );
    case 'tuple':
      return named(node.names, () => 0);
    case 'curves':
      return named(node.names, () => []);
    case 'record':
      return create(node as RecordNode<AnyRecord>, given as AnyRecord | undefined, edition);
    default:
      return Array.isArray(given) ? given.slice() : [];
  }
}

/** A record with `values` over its defaults. Only an actor's defaults depend on the edition. */
export function create<T>(node: RecordNode<T>, values?: Partial<NoInfer<T>>, edition: LcfEdition = 2000): T {
  const { template, objectFields } = layoutOf(node);
  const result = { ...template[edition] };
  for (const { key, chunk } of objectFields) result[key] = defaultOf(chunk, edition);
  return Object.assign(result, values) as T;
}

/** Deep equality of decoded values. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((x, i) => sameValue(x, b[i]));
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => sameValue((a as AnyRecord)[key], (b as AnyRecord)[key]))
  );
}
