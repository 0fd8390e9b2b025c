import { Database, MapData, Start, type RecordNode, type SchemaNode } from '../../lcf';
import { PATCH_NAMES } from '../../patches';
import { BLANK_TILES, isNamedAudio, jsonDefault, rangeOf } from '../conventions';
import { MAP_LIST } from '../documents';
import { EDITION_NAMES, FORMAT_VERSION, SCHEDULERS } from '../entry';
import { nameOfInt } from '../expect';
import { schemaFile, type DocumentKind } from '../project';
import { scriptDefinitions } from './scripts';
import { BOOLEAN, definition, INTEGER, integerIn, LEFTOVERS, listOf, mapValues, namedInteger } from './vocabulary';
import { objectOf, TEXT, type Schema } from './vocabulary';

function each(names: readonly string[], schema: Schema): Schema {
  return objectOf(Object.fromEntries(names.map((name) => [name, schema])));
}

function orAsStored(usual: Schema, stored: Schema): Schema {
  return { if: { type: 'object' }, then: objectOf({ asStored: stored }, ['asStored']), else: usual };
}

/** Collects each record that it meets as a definition. */
class RecordSchemas {
  readonly definitions: Record<string, Schema> = {};

  properties(node: RecordNode): Record<string, Schema> {
    const fields = mapValues(node.fields, (chunk, key) => {
      const value = jsonDefault(node, key, chunk, 2003);
      const shown = chunk.node.kind === 'int' ? nameOfInt(value as number, chunk.node.values) : value;
      return { ...this.of(chunk.node), default: typeof value === 'object' || !shown ? undefined : shown };
    });
    return { ...(node.indexed && { id: INTEGER }), ...fields, lcf: LEFTOVERS };
  }

  of(node: SchemaNode): Schema {
    switch (node.kind) {
      case 'int':
        return { ...namedInteger(node.values), description: node.refersTo && `${node.refersTo} id` };
      case 'boolean':
        return BOOLEAN;
      case 'double':
        return { type: 'number' };
      case 'text':
        return TEXT;
      case 'numbers':
        return listOf(integerIn(rangeOf(node.width)));
      case 'booleans':
        return listOf(BOOLEAN);
      case 'commands':
      case 'moves':
        if (!this.definitions.script) Object.assign(this.definitions, scriptDefinitions());
        return definition(node.kind === 'commands' ? 'script' : 'moves');
      case 'flags':
        return listOf({ enum: node.names });
      case 'tuple':
        return each(node.names, INTEGER);
      case 'curves':
        return each(node.names, listOf(INTEGER));
      case 'record':
        this.definitions[node.name] ??= objectOf(this.properties(node));
        return isNamedAudio(node) ? { anyOf: [TEXT, definition(node.name)] } : definition(node.name);
      case 'table':
        return orAsStored(listOf(this.of(node.of)), listOf(this.of(node.of)));
    }
  }
}

const DOCUMENTS: Record<DocumentKind, (records: RecordSchemas) => [Record<string, Schema>, required?: string[]]> = {
  project: () => [
    {
      koma: { const: FORMAT_VERSION, description: 'The version of the project format' },
      title: TEXT,
      version: { ...TEXT, description: "The game's own version, such as 1.0.0" },
      scheduler: { enum: SCHEDULERS, default: 'priority' },
      edition: { enum: [...EDITION_NAMES, 2000, 2003], default: '2003-english' },
      codePage: { type: ['integer', 'string'], default: 65001 },
      patches: each(PATCH_NAMES, { type: ['boolean', 'integer'] }),
    },
    ['koma'],
  ],
  database: (records) => [records.properties(Database)],
  tree: (records) => [
    {
      start: records.of(Start),
      maps: records.of(MAP_LIST),
      treeOrder: listOf(INTEGER),
      activeNode: INTEGER,
      lcf: LEFTOVERS,
    },
    ['start', 'maps'],
  ],
  map: (records) => [
    {
      ...records.properties(MapData),
      ...mapValues(BLANK_TILES, () => orAsStored(listOf(listOf(INTEGER)), listOf(INTEGER))),
    },
  ],
};

/** The JSON Schemas that give editors completion and checking, by file name. */
export function jsonSchemas(): Map<string, string> {
  return new Map(
    Object.entries(DOCUMENTS).map(([kind, describe]) => {
      const records = new RecordSchemas();
      const [properties, required] = describe(records);
      const schema = {
        $schema: 'http://json-schema.org/draft-07/schema#',
        title: `Koma ${kind} file`,
        allowComments: true,
        allowTrailingCommas: true,
        ...objectOf({ $schema: TEXT, ...properties }, required),
        definitions: records.definitions,
      };
      return [schemaFile(kind as DocumentKind), `${JSON.stringify(schema)}\n`];
    }),
  );
}
