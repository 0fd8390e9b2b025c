import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeFiles, type Files } from './temp-folder';

const FIXTURES = fileURLToPath(new URL('../fixtures/guest', import.meta.url));

const EMPTY_TABLES = 'Actors Classes Skills Items Weapons Armors Enemies Troops States Animations Tilesets'.split(' ');

type Command = { code: number; parameters: unknown[] };

export const command = {
  script: (source: string): Command => ({ code: 355, parameters: [source] }),
  plugin: (name: string): Command => ({ code: 356, parameters: [name] }),
  text: (line: string): Command => ({ code: 401, parameters: [line] }),
  callCommon: (id: number): Command => ({ code: 117, parameters: [id] }),
};

export interface GuestGame {
  engine: 'mv' | 'mz';
  /** Put it in `www/`, as MV deploys it. */
  deployed?: boolean;
  /** Sources by name, in loading order. */
  plugins?: Record<string, string>;
  events?: { name: string; parallel?: boolean; list: Command[] }[];
  commonEvents?: { name: string; list: Command[] }[];
  system?: object;
  /** Relative to the folder of index.html. */
  files?: Files;
}

/** Writes one of our MV-shaped or MZ-shaped games into `root`, and returns `root`. */
export function makeGuestGame(root: string, game: GuestGame): string {
  const { engine, deployed, plugins = {}, events = [], commonEvents = [] } = game;
  const content = deployed ? join(root, 'www') : root;
  for (const part of ['common', engine]) cpSync(join(FIXTURES, part), content, { recursive: true });
  const table = (rows: object[]) => [null, ...rows.map((row, index) => ({ id: index + 1, ...row }))];
  const mapEvents = events.map(({ name, parallel, list }) => ({ name, pages: [{ trigger: parallel ? 4 : 0, list }] }));
  writeFiles(root, { 'package.json': JSON.stringify({ name: '', main: deployed ? 'www/index.html' : 'index.html' }) });
  writeFiles(content, {
    ...Object.fromEntries(EMPTY_TABLES.map((name) => [`data/${name}.json`, '[null]'])),
    'data/System.json': JSON.stringify({ gameTitle: `Meadow ${engine.toUpperCase()}`, ...game.system }),
    'data/MapInfos.json': JSON.stringify(table([{ name: 'Meadow' }])),
    'data/Map001.json': JSON.stringify({ events: table(mapEvents) }),
    'data/CommonEvents.json': JSON.stringify(table(commonEvents)),
    'js/plugins.js': `var $plugins = [${Object.keys(plugins).map((name) => `{ name: '${name}' }`)}];`,
    ...Object.fromEntries(Object.entries(plugins).map(([name, source]) => [`js/plugins/${name}.js`, source])),
    ...game.files,
  });
  return root;
}
