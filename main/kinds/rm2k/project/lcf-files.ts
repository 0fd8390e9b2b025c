import { extname } from 'node:path';
import { FormatError } from '../../../../formats/binary';
import { outlineDatabase, readMapTree } from '../../../../formats/lcf';
import { LIMITS } from '../../../../formats/limits';
import { WESTERN } from '../../../../formats/text';
import type { FileIndex } from '../../../../playback/files';

/** What a 2000/2003 game calls its data files. Games rename them to keep the editor out. */
export interface LcfNames {
  readonly database: string;
  readonly tree: string;
  readonly mapExtension: string;
  /** Empty, or with a slash at its end: the Maniac patch can keep the maps and their tree in a folder. */
  readonly mapFolder: string;
}

export const MAP_NAME = /^map\d{4,}\.\w+$/i;
const USUAL: LcfNames = { database: 'RPG_RT.ldb', tree: 'RPG_RT.lmt', mapExtension: '.lmu', mapFolder: '' };
const NEVER_DATA = /\.(exe|dll|ini|txt|png|bmp|jpg|ico|fon|ttf|zip|pdf|html?|lsd|json|bak|rxdata|rvdata2?)$/i;
const MAP_FOLDER = 'Map/';
const MAX_CANDIDATES = 24;

export function mapFileName(id: number, extension: string): string {
  return `Map${String(id).padStart(4, '0')}${extension}`;
}

function commonest(values: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function findByContent(files: FileIndex, names: string[], holds: (bytes: Uint8Array) => boolean): string | undefined {
  return names.find((name) => {
    try {
      return (files.stat(name)?.size ?? Infinity) <= LIMITS.dataFileBytes && holds(files.read(name) as Uint8Array);
    } catch (error) {
      if (error instanceof FormatError) return false;
      throw error;
    }
  });
}

/** Undefined unless the folder holds a 2000/2003 game. A file that it lacks keeps its usual name, for the message. */
export function findLcfNames(files: FileIndex): LcfNames | undefined {
  const names = files.fileNames();
  const maps = names.filter((name) => MAP_NAME.test(name) && !NEVER_DATA.test(name));
  const extensions = maps.map((name) => extname(name).toLowerCase());
  const mapExtension = extensions.includes(USUAL.mapExtension) ? USUAL.mapExtension : commonest(extensions);
  const named = (usual: string): string | undefined =>
    files.findFile(usual) ?? names.find((name) => extname(name).toLowerCase() === extname(usual));
  let database = named(USUAL.database);
  const mapFolder =
    maps.length === 0 && files.fileNames(MAP_FOLDER).some((name) => MAP_NAME.test(name)) ? MAP_FOLDER : '';
  let tree = named(USUAL.tree) ?? files.findFile(MAP_FOLDER + USUAL.tree);

  if (mapExtension !== undefined && !(database && tree)) {
    const isLikely = (name: string): number => Number(/^rpg_rt\./i.test(name));
    const candidates = names
      .filter((name) => !MAP_NAME.test(name) && !NEVER_DATA.test(name))
      .sort((a, b) => isLikely(b) - isLikely(a))
      .slice(0, MAX_CANDIDATES);
    database ??= findByContent(files, candidates, (bytes) => outlineDatabase(bytes).chunks.size > 1);
    const rest = candidates.filter((name) => name !== database);
    tree ??= findByContent(files, rest, (bytes) => readMapTree(bytes, { codePage: WESTERN }).maps.length > 0);
  }
  // Other programs use .ldb too, so that extension alone proves nothing.
  const isGame = files.findFile(USUAL.database) ?? files.findFile(USUAL.tree) ?? (mapExtension && database);
  if (!isGame) return undefined;
  return {
    database: database ?? USUAL.database,
    tree: tree ?? USUAL.tree,
    mapExtension: mapExtension ?? USUAL.mapExtension,
    mapFolder,
  };
}
