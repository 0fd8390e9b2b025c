import { CodedError, phrase } from '../../locale/phrase';
import type { Codec, Shape, Shapes, VariantShape } from '../commands/field';
import type { MoveCommand } from '../lcf';
import { asBoolean, asInt, asList, asName, asNamedInt, asObject, asText, isObject } from './expect';
import { expected, nameOfInt, refuseOtherKeys, type JsonObject } from './expect';
import { movesFromJson, movesToJson } from './moves';
import { Mistake, within } from './source';

/** How a variant's case is spelt. */
export type Spelling =
  /** `"party"` */
  | 'name'
  /** `5`, the plain case's one field */
  | 'value'
  /** `{ "x": 1, "y": 2 }`, the plain case's fields */
  | 'fields'
  /** `{ "item": 3, "stat": "held" }`, with the first field under the case's name */
  | 'led'
  /** `{ "random": { "min": 1, "max": 6 } }` */
  | 'nested';

export function spellingOf(shape: VariantShape, kind: string): Spelling {
  const names = Object.keys(shape.cases[kind] ?? {});
  if (names.length === 0) return 'name';
  if (kind === shape.plain) return names.length === 1 ? 'value' : 'fields';
  return names.length === 1 || names[0] === 'id' ? 'led' : 'nested';
}

/** No default makes sense for an id, so it is always written and must always be given. */
export function isRequired(shape: Shape): boolean {
  if (shape.type === 'variant') return Object.values(Object.values(shape.cases)[0]).some(isRequired);
  return shape.type === 'int' && shape.refers !== undefined && shape.default === 1;
}

/** Enums are never left out: "operation": "add" is what makes a line readable. */
function isDefault(shape: Shape, value: unknown): boolean {
  switch (shape.type) {
    case 'int':
      return shape.defaultFrom === undefined && !isRequired(shape) && value === (shape.default ?? 0);
    case 'flag':
      return value === (shape.default ?? false);
    case 'text':
      return value === '';
    case 'optional':
      return value === undefined;
    case 'variant': {
      const [[kind, fields]] = Object.entries(shape.cases);
      const given = value as JsonObject;
      return given.kind === kind && Object.keys(fields).every((name) => isDefault(fields[name], given[name]));
    }
    default:
      return false;
  }
}

/** `keep` names the fields to write even when they hold their default. */
export function fieldsToJson(fields: Shapes, values: JsonObject, keep: readonly string[] = []): JsonObject {
  const json: JsonObject = {};
  for (const name in fields) {
    if (keep.includes(name) || !isDefault(fields[name], values[name])) {
      json[name] = valueToJson(fields[name], values[name]);
    }
  }
  return json;
}

function valueToJson(shape: Shape, value: unknown): unknown {
  switch (shape.type) {
    case 'int':
      return nameOfInt(value as number, shape.names);
    case 'coded':
      return shape.codec.print(value);
    case 'route':
      return movesToJson(value as MoveCommand[]);
    case 'group':
      return fieldsToJson(shape.fields, value as JsonObject);
    case 'optional':
      return valueToJson(shape.field, value);
    case 'variant':
      return variantToJson(shape, value as JsonObject);
    default:
      return value;
  }
}

function variantToJson(shape: VariantShape, value: JsonObject): unknown {
  const kind = value.kind as string;
  const spelling = spellingOf(shape, kind);
  if (spelling === 'name') return kind;
  const fields = shape.cases[kind];
  const names = Object.keys(fields);
  if (spelling === 'fields') return fieldsToJson(fields, value, names);
  if (spelling === 'nested') return { [kind]: fieldsToJson(fields, value, names.length <= 3 ? names : []) };
  const { [names[0]]: first, ...rest } = fieldsToJson(fields, value, names);
  return spelling === 'value' ? first : { [kind]: first, ...rest };
}

/** Gives what `Layout.encode` takes. Keys in `others` are the caller's to read. */
export function fieldsFromJson(fields: Shapes, json: JsonObject, others?: readonly string[]): JsonObject {
  refuseOtherKeys(json, fields, others);
  const values: JsonObject = {};
  for (const name in fields) {
    if (json[name] !== undefined) values[name] = within(name, () => valueFromJson(fields[name], json[name]));
    else if (isRequired(fields[name])) throw new Mistake(phrase('json.missing', { name }));
  }
  return values;
}

function valueFromJson(shape: Shape, json: unknown): unknown {
  switch (shape.type) {
    case 'int':
      return asNamedInt(json, shape.names);
    case 'flag':
      return asBoolean(json);
    case 'choice':
      return asName(json, shape.names);
    case 'text':
      return asText(json);
    case 'coded':
      return parseWith(shape.codec, asText(json));
    case 'ids':
      return asList(json, (item) => asInt(item));
    case 'route':
      return movesFromJson(json);
    case 'group':
      return fieldsFromJson(shape.fields, asObject(json));
    case 'optional':
      return valueFromJson(shape.field, json);
    case 'variant':
      return variantFromJson(shape, json);
  }
}

function parseWith(codec: Codec<unknown>, text: string): unknown {
  try {
    return codec.parse(text);
  } catch (error) {
    throw error instanceof CodedError ? new Mistake(error.wording) : error;
  }
}

function variantFromJson(shape: VariantShape, json: unknown): JsonObject {
  const kinds = Object.keys(shape.cases);
  const { plain } = shape;
  const plainSpelling = plain === undefined ? undefined : spellingOf(shape, plain);
  if (typeof json === 'string') {
    if (plain === 'text') return caseFromJson(shape, plain, { [plain]: json });
    const kind = asName(json, kinds);
    if (spellingOf(shape, kind) !== 'name') throw new Mistake(phrase('json.needsValue', { name: kind }));
    return { kind };
  }
  if (!isObject(json)) {
    if (plain !== undefined && plainSpelling === 'value') return caseFromJson(shape, plain, { [plain]: json });
    throw expected(
      plain === undefined ? phrase('json.oneOf', { names: kinds.join(', ') }) : phrase('json.object'),
      json,
    );
  }
  const named = kinds.find((kind) => kind in json);
  if (named === undefined && plain !== undefined && plainSpelling === 'fields') {
    return { kind: plain, ...fieldsFromJson(shape.cases[plain], json) };
  }
  return caseFromJson(shape, named ?? asName(Object.keys(json)[0], kinds), json);
}

function caseFromJson(shape: VariantShape, kind: string, json: JsonObject): JsonObject {
  const fields = shape.cases[kind];
  const spelling = spellingOf(shape, kind);
  if (spelling === 'name') throw new Mistake(phrase('json.takesNoValue', { name: kind }));
  if (spelling === 'nested' || spelling === 'fields') {
    refuseOtherKeys(json, {}, [kind]);
    return { kind, ...within(kind, () => fieldsFromJson(fields, asObject(json[kind]))) };
  }
  const [[firstName, first], ...rest] = Object.entries(fields);
  const read = (): unknown => valueFromJson(first, json[kind]);
  return {
    kind,
    [firstName]: spelling === 'value' ? read() : within(kind, read),
    ...fieldsFromJson(Object.fromEntries(rest), json, [kind]),
  };
}
