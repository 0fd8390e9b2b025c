import { phrase } from '../../locale/phrase';
import {
  create,
  Database,
  MapData,
  MapInfo,
  sameValue,
  Start,
  type LcfEdition,
  type MapTree,
  type TableNode,
} from '../lcf';
import { LIMITS } from '../limits';
import { textCodec } from '../text';
import { BLANK_TILES, rangeOf, type JsonDialect } from './conventions';
import type { ProjectSettings } from './entry';
import { asInt, asList, asObject, isObject, refuseOtherKeys, type JsonObject } from './expect';
import { printJson, tall } from './printer';
import { leftoversFromJson, recordFromJson, valueFromJson } from './record-reader';
import { recordFields, storedTable, valueToJson } from './record-writer';
import { Mistake, readDocument, within } from './source';

export const MAP_LIST: TableNode = { kind: 'table', of: MapInfo };
const LAYERS = Object.keys(BLANK_TILES) as (keyof typeof BLANK_TILES)[];
const ROOT_TYPE = 0;

function dialectOf({ codePage, edition, patches }: ProjectSettings, engine: LcfEdition = edition.engine): JsonDialect {
  const codec = textCodec(codePage);
  const encode = (name: string): Uint8Array => {
    const bytes = codec.encode(name);
    if (codec.decode(bytes) !== name) throw new Mistake(phrase('json.unspellable', { codePage, name }));
    return bytes;
  };
  return { edition: engine, patches, codec, text: { decode: (bytes) => codec.decode(bytes), encode } };
}

/** A database's defaults follow its own mark, which a hand-written one takes from the project. */
function usualMark(settings: ProjectSettings): number {
  return settings.edition.engine === 2003 ? 2003 : 0;
}

export function readJsonDatabase(source: Uint8Array | string, file: string, settings: ProjectSettings): Database {
  return readDocument(source, file, (document) => {
    const json = asObject(document);
    const system = { ldbId: usualMark(settings), ...within('system', () => asObject(json.system ?? {})) };
    const dialect = dialectOf(settings, system.ldbId === 2003 ? 2003 : 2000);
    return recordFromJson(Database, { ...json, system }, dialect, ['$schema']);
  });
}

export function writeJsonDatabase(database: Database, settings: ProjectSettings, $schema?: string): string {
  const { ldbId } = database.system;
  const dialect = dialectOf(settings, ldbId === 2003 ? 2003 : 2000);
  const system = recordFields(Database.fields.system.node as typeof Database, database.system, dialect);
  system.ldbId = ldbId === usualMark(settings) ? undefined : ldbId;
  return printJson(tall({ $schema, ...recordFields(Database, database, dialect), system: tall(system) }));
}

export function readJsonTree(source: Uint8Array | string, file: string, settings: ProjectSettings): MapTree {
  const dialect = dialectOf(settings);
  return readDocument(source, file, (document) => {
    const json = asObject(document);
    refuseOtherKeys(json, {}, ['$schema', 'start', 'maps', 'treeOrder', 'activeNode', 'lcf']);
    const maps = within('maps', () => valueFromJson(MAP_LIST, json.maps, dialect) as MapInfo[]);
    if (!isObject(json.maps) && !maps.some(({ id }) => id === 0)) {
      maps.unshift(create(MapInfo, { name: settings.title, type: ROOT_TYPE }));
    }
    return {
      maps,
      treeOrder: within('treeOrder', () => asList(json.treeOrder ?? maps.map(({ id }) => id), (id) => asInt(id))),
      activeNode: within('activeNode', () => asInt(json.activeNode ?? 0)),
      start: within('start', () => recordFromJson(Start, asObject(json.start), dialect)),
      ...(json.lcf !== undefined && { lcf: within('lcf', () => leftoversFromJson(json.lcf)) }),
    };
  });
}

export function writeJsonTree(tree: MapTree, settings: ProjectSettings, $schema?: string): string {
  const dialect = dialectOf(settings);
  const ids = tree.maps.map(({ id }) => id);
  return printJson(
    tall({
      $schema,
      start: recordFields(Start, tree.start, dialect),
      maps: (ids.includes(0) ? valueToJson : storedTable)(MAP_LIST, tree.maps, dialect),
      treeOrder: sameValue(tree.treeOrder, ids) ? undefined : tree.treeOrder,
      activeNode: tree.activeNode === 0 ? undefined : tree.activeNode,
      lcf: tree.lcf,
    }),
  );
}

export function readJsonMap(source: Uint8Array | string, file: string, settings: ProjectSettings): MapData {
  return readDocument(source, file, (document) => {
    const json = asObject(document);
    const withoutLayers = { ...json, lowerLayer: undefined, upperLayer: undefined };
    const map = recordFromJson(MapData, withoutLayers, dialectOf(settings), ['$schema']);
    for (const side of ['width', 'height'] as const) within(side, () => asInt(map[side], [1, LIMITS.mapSide]));
    for (const layer of LAYERS) map[layer] = within(layer, () => layerFromJson(json[layer], map, BLANK_TILES[layer]));
    return map;
  });
}

function layerFromJson(json: unknown, { width, height }: MapData, blank: number): number[] {
  const range = rangeOf('i16');
  if (json === undefined) return new Array<number>(width * height).fill(blank);
  if (isObject(json)) return within('asStored', () => asList(json.asStored, (tile) => asInt(tile, range)));
  const tiles: number[] = [];
  const { length } = asList(json, (row) => {
    const count = asList(row, (tile) => tiles.push(asInt(tile, range))).length;
    if (count !== width) throw new Mistake(phrase('json.rowLength', { count, width }));
  });
  if (length !== height) throw new Mistake(phrase('json.rowCount', { rows: length, height }));
  return tiles;
}

export function writeJsonMap(map: MapData, settings: ProjectSettings, $schema?: string): string {
  const { width, height } = map;
  const { events, lcf, ...fields } = recordFields(MapData, map, dialectOf(settings));
  const json: JsonObject = { $schema, width, height, ...fields };
  for (const layer of LAYERS) {
    const tiles = map[layer];
    const rows = (): unknown[] => Array.from({ length: height }, (_, y) => tiles.slice(y * width, (y + 1) * width));
    delete json[layer];
    json[layer] = tiles.length === width * height ? tall(rows()) : { asStored: tiles };
  }
  return printJson(tall({ ...json, events, lcf }));
}
