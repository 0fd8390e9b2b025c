import { phrase } from '../../locale/phrase';
import { FormatError, fromHex } from '../binary';
import { Decoder } from '../lcf/decoder';
import { create, type Leftovers, type RecordNode, type SchemaNode, type TableNode } from '../lcf';
import { DENSE_IDS, ENABLERS, impliedBy, isNamedAudio, jsonDefault, numberingOf, rangeOf } from './conventions';
import type { JsonDialect } from './conventions';
import { asBoolean, asInt, asList, asName, asNamedInt, asObject, asText, expected, isObject } from './expect';
import { refuseOtherKeys, type JsonObject } from './expect';
import { movesFromJson } from './moves';
import { scriptFromJson } from './script-reader';
import { Mistake, within } from './source';

/** Keys in `others` are the caller's to read. */
export function recordFromJson<T>(
  node: RecordNode<T>,
  json: JsonObject,
  dialect: JsonDialect,
  others: readonly string[] = [],
): T {
  refuseOtherKeys(json, node.fields, ['lcf', ...others]);
  const record = create(node, undefined, dialect.edition) as JsonObject;
  for (const key in node.fields) {
    const chunk = node.fields[key];
    if (json[key] !== undefined) record[key] = within(key, () => valueFromJson(chunk.node, json[key], dialect));
    else if (chunk.node.kind === 'int') record[key] = jsonDefault(node, key, chunk, dialect.edition);
  }
  const enabler = ENABLERS[node.name];
  if (enabler && json[enabler.key] === undefined) record[enabler.key] = impliedBy(enabler, json);
  if (json.lcf !== undefined) record.lcf = within('lcf', () => leftoversFromJson(json.lcf));
  if (record.lcf) adoptRawChunks(node, json, record, dialect);
  return record as T;
}

/** Gives a field that has become known the value of its kept bytes, unless the file names it. */
function adoptRawChunks(node: RecordNode, json: JsonObject, record: JsonObject, { codec, edition }: JsonDialect): void {
  for (const [key, chunk] of Object.entries(node.fields)) {
    const hex = chunk.wasUnknown && json[key] === undefined ? (record.lcf as Leftovers).raw?.[chunk.id] : undefined;
    if (hex === undefined) continue;
    try {
      record[key] = new Decoder(fromHex(hex), { codec, edition }).value(chunk.node);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
    }
  }
}

export function valueFromJson(node: SchemaNode, json: unknown, dialect: JsonDialect): unknown {
  switch (node.kind) {
    case 'int':
      return asNamedInt(json, node.values, rangeOf(node.width));
    case 'boolean':
      return asBoolean(json);
    case 'double':
      if (typeof json !== 'number') throw expected(phrase('json.number'), json);
      return json;
    case 'text':
      return asText(json);
    case 'numbers':
      return asList(json, (item) => asInt(item, rangeOf(node.width)));
    case 'booleans':
      return asList(json, asBoolean);
    case 'commands':
      return scriptFromJson(json, dialect.text);
    case 'moves':
      return movesFromJson(json);
    case 'flags': {
      const set = asList(json, (item) => asName(item, node.names));
      return Object.fromEntries(node.names.map((name) => [name, set.includes(name)]));
    }
    case 'tuple':
      return readNamed(node.names, json, (item = 0) => asInt(item, rangeOf(node.width)));
    case 'curves':
      return readNamed(node.names, json, (item = []) => asList(item, (number) => asInt(number, rangeOf('i16'))));
    case 'record':
      return recordFromJson(
        node,
        isNamedAudio(node) && typeof json === 'string' ? { name: json } : asObject(json),
        dialect,
      );
    case 'table':
      return tableFromJson(node, json, dialect);
  }
}

function readNamed(names: readonly string[], json: unknown, read: (item: unknown) => unknown): JsonObject {
  const object = asObject(json);
  refuseOtherKeys(object, {}, names);
  return Object.fromEntries(names.map((name) => [name, within(name, () => read(object[name]))]));
}

function tableFromJson(table: TableNode, json: unknown, dialect: JsonDialect): JsonObject[] {
  const node = table.of as RecordNode<JsonObject>;
  const readRow = (row: JsonObject, id: number): JsonObject =>
    Object.assign(recordFromJson(node, row, dialect, ['id']), { id });
  if (isObject(json) && 'asStored' in json) {
    return within('asStored', () => asList(json.asStored, (row) => readRow(asObject(row), asInt(asObject(row).id))));
  }

  const isDense = numberingOf(table) === 'dense';
  const byId = new Map<number, JsonObject>();
  let id = 0;
  const rows = asList(json, (item) => {
    const row = asObject(item);
    id = within('id', () => asInt(row.id ?? id + 1, isDense ? DENSE_IDS : undefined));
    if (byId.has(id)) throw new Mistake(phrase('json.duplicateId', { id }), 'id');
    const read = readRow(row, id);
    byId.set(id, read);
    return read;
  });
  if (!isDense) return rows;
  const length = Math.max(0, ...byId.keys());
  return Array.from({ length }, (_, index) => byId.get(index + 1) ?? readRow({}, index + 1));
}

function asHex(json: unknown): string {
  if (typeof json !== 'string' || json.length % 2 !== 0 || /[^0-9a-f]/i.test(json))
    throw expected(phrase('json.hex'), json);
  return json;
}

export function leftoversFromJson(json: unknown): Leftovers {
  const leftovers = asObject(json);
  refuseOtherKeys(leftovers, {}, ['present', 'absent', 'raw', 'header', 'trailer', 'file']);
  for (const [key, value] of Object.entries(leftovers)) {
    within(key, () => {
      if (key === 'present' || key === 'absent') asList(value, (id) => asInt(id));
      else if (key !== 'raw') asHex(value);
      else for (const [id, hex] of Object.entries(asObject(value))) within(id, () => [asInt(Number(id)), asHex(hex)]);
    });
  }
  return leftovers;
}
