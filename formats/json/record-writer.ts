import {
  sameValue,
  type EventCommand,
  type MoveCommand,
  type RecordNode,
  type SchemaNode,
  type TableNode,
} from '../lcf';
import {
  DENSE_IDS,
  ENABLERS,
  impliedBy,
  isNamedAudio,
  jsonDefault,
  numberingOf,
  type JsonDialect,
} from './conventions';
import { nameOfInt, type JsonObject } from './expect';
import { movesToJson } from './moves';
import { tall } from './printer';
import { scriptToJson } from './script-writer';

/** Records with more fields than this get a line for each. */
const MOST_FIELDS_ON_A_LINE = 12;
const ALWAYS_ON_A_LINE = new Set(['TroopPageCondition']);

/** The fields that differ from their defaults. */
export function recordFields(node: RecordNode, record: JsonObject, dialect: JsonDialect): JsonObject {
  const enabler = ENABLERS[node.name];
  const flags = enabler && (typeof record[enabler.key] === 'object' ? (record[enabler.key] as JsonObject) : record);
  const enabled = Object.entries(enabler?.enables ?? {}).flatMap(([flag, field]) => (flags?.[flag] ? [field] : []));
  const json: JsonObject = {};
  for (const [key, chunk] of Object.entries(node.fields)) {
    const isDefault = sameValue(record[key], jsonDefault(node, key, chunk, dialect.edition));
    if (!isDefault || key === enabler?.key || enabled.includes(key)) {
      json[key] = valueToJson(chunk.node, record[key], dialect);
    }
  }
  if (enabler && sameValue(record[enabler.key], impliedBy(enabler, json))) delete json[enabler.key];
  if (record.lcf !== undefined) json.lcf = record.lcf;
  return json;
}

function laidOut(node: RecordNode, json: JsonObject): unknown {
  const isLong = Object.keys(node.fields).length > MOST_FIELDS_ON_A_LINE && !ALWAYS_ON_A_LINE.has(node.name);
  return isLong ? tall(json) : json;
}

export function valueToJson(node: SchemaNode, value: unknown, dialect: JsonDialect): unknown {
  switch (node.kind) {
    case 'int':
      return nameOfInt(value as number, node.values);
    case 'commands':
      return scriptToJson(value as EventCommand[], dialect.text, dialect.patches);
    case 'moves':
      return movesToJson(value as MoveCommand[]);
    case 'flags':
      return node.names.filter((name) => (value as JsonObject)[name]);
    case 'tuple':
      return Object.fromEntries(Object.entries(value as JsonObject).filter(([, number]) => number !== 0));
    case 'curves':
      return tall(value as JsonObject);
    case 'record': {
      const json = recordFields(node, value as JsonObject, dialect);
      return isNamedAudio(node) && Object.keys(json).join() === 'name' ? json.name : laidOut(node, json);
    }
    case 'table':
      return tableToJson(node, value as JsonObject[], dialect);
    default:
      return value;
  }
}

/** The form for a table whose ids break its numbering: every row as it is, and nothing filled in. */
export function storedTable({ of }: TableNode, rows: readonly JsonObject[], dialect: JsonDialect): unknown {
  return { asStored: tall(rows.map((row) => laidOut(of, { id: row.id, ...recordFields(of, row, dialect) }))) };
}

function tableToJson(table: TableNode, rows: readonly JsonObject[], dialect: JsonDialect): unknown {
  const numbering = numberingOf(table);
  const ids = rows.map((row) => row.id as number);
  const isIrregular =
    numbering === 'dense'
      ? ids.length > DENSE_IDS[1] || ids.some((id, index) => id !== index + 1)
      : new Set(ids).size < ids.length;
  if (isIrregular) return storedTable(table, rows, dialect);
  return tall(
    rows.flatMap((row, index) => {
      const fields = recordFields(table.of, row, dialect);
      if (numbering === 'dense' && index < rows.length - 1 && Object.keys(fields).length === 0) return [];
      const countsUp = numbering === 'listed' && ids[index] === (ids[index - 1] ?? 0) + 1;
      return [laidOut(table.of, countsUp ? fields : { id: row.id, ...fields })];
    }),
  );
}
