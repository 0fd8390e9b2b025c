import { ALL_LAYOUTS, CANCEL_OPTION, MOVE_NAMES, type Layout } from '../../commands';
import type { Shape, Shapes, VariantShape } from '../../commands/field';
import { SUMMARIES } from '../../commands/summaries';
import { BLOCKS, CONTINUED, scriptKeys } from '../blocks';
import { MOVE_OPTIONS } from '../moves';
import { isRequired, spellingOf } from '../parameters';
import { BOOLEAN, definition, INTEGER, LEFTOVERS, listOf, mapValues, namedInteger, objectOf, TEXT } from './vocabulary';
import type { Schema } from './vocabulary';

/** Operands recur in most commands. Written out each time, they make a validator too large to call itself. */
const operands = new Map<string, { name: string; schema: Schema }>();

function sharedOperand(schema: Schema): Schema {
  const key = JSON.stringify(schema);
  const operand = operands.get(key) ?? { name: `operand${operands.size + 1}`, schema };
  operands.set(key, operand);
  return definition(operand.name);
}

function fieldsSchema(fields: Shapes, others: Record<string, Schema> = {}, required: readonly string[] = []): Schema {
  const needed = Object.keys(fields).filter((name) => isRequired(fields[name]));
  return objectOf({ ...mapValues(fields, shapeSchema), ...others }, [...required, ...needed]);
}

function shapeSchema(shape: Shape): Schema {
  switch (shape.type) {
    case 'int':
      if (shape.refers) return { ...namedInteger(shape.names), description: `${shape.refers} id` };
      return { ...namedInteger(shape.names), default: shape.default };
    case 'flag':
      return { ...BOOLEAN, default: shape.default };
    case 'choice':
      return { enum: shape.names };
    case 'text':
      return { ...TEXT, description: shape.folder && `A file in ${shape.folder}/, without its extension` };
    case 'coded':
      return TEXT;
    case 'ids':
      return { ...listOf(INTEGER), description: `${shape.refers} ids` };
    case 'route':
      return definition('moves');
    case 'group':
      return fieldsSchema(shape.fields);
    case 'optional':
      return shapeSchema(shape.field);
    case 'variant':
      return sharedOperand({ anyOf: Object.keys(shape.cases).map((kind) => sharedOperand(caseSchema(shape, kind))) });
  }
}

function caseSchema(shape: VariantShape, kind: string): Schema {
  const fields = shape.cases[kind];
  const [first, ...rest] = Object.entries(fields);
  switch (spellingOf(shape, kind)) {
    case 'name':
      return { const: kind };
    case 'value':
      return { anyOf: [shapeSchema(first[1]), objectOf({ [kind]: shapeSchema(first[1]) }, [kind])] };
    case 'fields':
      return fieldsSchema(fields);
    case 'led':
      return fieldsSchema(Object.fromEntries(rest), { [kind]: shapeSchema(first[1]) }, [kind]);
    case 'nested':
      return objectOf({ [kind]: fieldsSchema(fields) }, [kind]);
  }
}

function commandSchema(layout: Layout): Schema {
  const block = BLOCKS.get(layout);
  const option = objectOf({ text: TEXT, then: definition('script') }, ['text']);
  const scripts = (block ? scriptKeys(block) : []).map((key): [string, Schema] => [
    key,
    key === 'options' ? { ...listOf(option), minItems: 1, maxItems: CANCEL_OPTION } : definition('script'),
  ]);
  return fieldsSchema(layout.fields, {
    do: {},
    indent: INTEGER,
    lcf: LEFTOVERS,
    ...(CONTINUED.has(layout) && { text: { anyOf: [TEXT, listOf(TEXT)] } }),
    ...Object.fromEntries(scripts),
  });
}

/** The definitions of `script` and `moves`, and of the operands that they use. */
export function scriptDefinitions(): Record<string, Schema> {
  const summaries = Object.assign({}, ...Object.values(SUMMARIES)) as Record<string, string | undefined>;
  const named = {
    type: 'object',
    properties: { do: { anyOf: ALL_LAYOUTS.map(({ name }) => ({ const: name, description: summaries[name] })) } },
    required: ['do'],
    allOf: ALL_LAYOUTS.map((layout) => ({
      if: { properties: { do: { const: layout.name } }, required: ['do'] },
      then: commandSchema(layout),
    })),
  };
  const raw = objectOf({ code: INTEGER, indent: INTEGER, string: TEXT, parameters: listOf(INTEGER) }, ['code']);
  const stepsWithValue = Object.entries(MOVE_OPTIONS).map(([name, options]) =>
    objectOf({ [name]: name.startsWith('switch') ? INTEGER : TEXT, ...mapValues(options, () => INTEGER) }, [name]),
  );
  return {
    script: listOf({ if: { type: 'object', required: ['code'] }, then: raw, else: named }),
    moves: listOf({
      anyOf: [{ enum: MOVE_NAMES.filter((name) => !(name in MOVE_OPTIONS)) }, ...stepsWithValue, INTEGER],
    }),
    ...Object.fromEntries([...operands.values()].map(({ name, schema }) => [name, schema])),
  };
}
