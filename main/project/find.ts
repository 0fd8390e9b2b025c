import { basename, dirname, join } from 'node:path';
import { FormatError } from '../../formats/binary';
import { detectCodePage, readIni } from '../../formats/text';
import type { FileIndex } from '../../playback/files';
import { detectGuest, type GuestLayout } from '../../engines/mvmz/detect';
import { ProjectError } from './errors';
import { findLcfNames, type LcfNames } from '../kinds/rm2k/project/lcf-files';
import { folderPlace, openPlace, placeWithin, ZIP_NAME, type Place } from './places';

/** The generations between 2003 and MV, which run on Ruby and which Koma does not play. */
export type OtherMaker = 'XP' | 'VX' | 'VX Ace';

type Identity =
  | { readonly kind: 'lcf'; readonly names: LcfNames }
  | { readonly kind: 'json'; readonly entry: string }
  | { readonly kind: 'guest'; readonly layout: GuestLayout }
  | { readonly kind: 'other'; readonly maker: OtherMaker; readonly title: string };

/** A game that has been recognised but not opened. Its `path` finds it again. */
export type FoundGame = Identity & Pick<Place, 'path' | 'files' | 'isInZip'>;

const SEARCH_DEPTH = 3;
const MAX_FOLDERS = 5000;
const ENTRY_NAME = /^[^.].*\.koma$/i;
const SKIPPED_FOLDER = /^(\.|node_modules$|__MACOSX$)/;
/** Where NW.js keeps a game, as a folder or a zip. */
const NW_PACKAGES = ['package.nw', 'app.nw', 'Contents/Resources/app.nw'];
const RUBY_MAKERS: [OtherMaker, RegExp][] = [
  ['VX Ace', /\.(rgss3a|rvproj2|rvdata2)$|^rgss3\w*\.dll$/i],
  ['VX', /\.(rgss2a|rvproj|rvdata)$|^rgss2\w*\.dll$/i],
  ['XP', /\.(rgssad|rxproj|rxdata)$|^rgss1\w*\.dll$/i],
];

function identifyOther(files: FileIndex): Identity | undefined {
  const names = [...files.fileNames(), ...files.fileNames('Data')];
  const bytes = files.read('Game.ini');
  const ini = bytes && readIni(bytes, detectCodePage([bytes]));
  names.push(basename(ini?.get('Game', 'Library')?.replaceAll('\\', '/') ?? ''));
  const maker = RUBY_MAKERS.find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0];
  return maker && { kind: 'other', maker, title: ini?.get('Game', 'Title') ?? '' };
}

/** The games whose root is this very place. `opened` is the file in it that was asked for, if any. */
function gamesAt(place: Place, opened?: string): FoundGame[] {
  const { path, isInZip } = place;
  // From here on, links may not leave the game.
  const files = place.files.within('');
  const entries = files.fileNames().filter((name) => ENTRY_NAME.test(name));
  const names = opened && entries.includes(opened) ? undefined : findLcfNames(files);
  if (entries.length > 0 && !(names && opened)) {
    const chosen = opened && entries.includes(opened) ? [opened] : entries;
    const pathOf = (entry: string): string => (entries.length > 1 ? join(path, entry) : path);
    return chosen.map((entry) => ({ kind: 'json', entry, path: pathOf(entry), files, isInZip }));
  }
  if (names)
    return [{ kind: 'lcf', names, path: entries.length > 0 ? join(path, names.database) : path, files, isInZip }];
  const layout = detectGuest(files);
  const identity: Identity | undefined = layout ? { kind: 'guest', layout } : identifyOther(files);
  if (identity) return [{ ...identity, path, files, isInZip }];
  return NW_PACKAGES.filter((name) => files.resolve(name) !== undefined)
    .flatMap((name) => gamesAt(placeWithin(place, name)))
    .map((game) => ({ ...game, path }));
}

export interface SearchOptions {
  /** How many levels of folders to look through. */
  readonly depth?: number;
  /** Hears of each zip or folder that could not be read. */
  readonly onProblem?: (message: string) => void;
}

function* search(top: Place, { depth = SEARCH_DEPTH, onProblem }: SearchOptions): Generator<FoundGame | undefined> {
  const queue = [{ parent: top, name: '', level: 0 }];
  for (const { parent, name, level } of queue) {
    try {
      const place = level === 0 ? top : placeWithin(parent, name);
      const games = gamesAt(place);
      yield* games.length > 0 ? games : [undefined];
      if (games.length > 0 || level >= depth) continue;
      for (const entry of place.files.list('') ?? []) {
        const mayHoldGames = entry.isDirectory || (!place.isInZip && ZIP_NAME.test(entry.name));
        if (!mayHoldGames || SKIPPED_FOLDER.test(entry.name) || queue.length >= MAX_FOLDERS) continue;
        queue.push({ parent: place, name: entry.name, level: level + 1 });
      }
    } catch (error) {
      if (level === 0 || !(error instanceof FormatError || error instanceof ProjectError)) throw error;
      onProblem?.(error.message);
    }
  }
}

/** A deployed MV game's `www` is a game by itself, but its package.json and saves go by the folder around it. */
function deployedAround(place: Place): FoundGame[] {
  if (place.isInZip || basename(place.path).toLowerCase() !== 'www') return [];
  const parent = folderPlace(dirname(place.path));
  return parent.files.findFile('package.json') ? gamesAt(parent).filter(({ kind }) => kind === 'guest') : [];
}

/**
 * Looks for games at and under a path, nearest first. It yields undefined for each folder without one, so that a
 * caller can pause or stop during a long search.
 */
export function* searchForGames(path: string, options: SearchOptions = {}): Generator<FoundGame | undefined> {
  const { place, file } = openPlace(path);
  const around = deployedAround(place);
  if (around.length > 0) yield* around;
  else yield* file === undefined ? search(place, options) : gamesAt(place, file);
}

export function findGames(path: string, options?: SearchOptions): FoundGame[] {
  return [...searchForGames(path, options)].filter((game) => game !== undefined);
}

/** The one game that a path means. Throws a `ProjectError` that says what was looked for, or lists the choices. */
export function findGame(path: string): FoundGame {
  const problems: string[] = [];
  const found = findGames(path, { onProblem: (message) => problems.push(message) });
  const playable = found.filter(({ kind }) => kind !== 'other');
  const games = playable.length > 0 ? playable : found.slice(0, 1);
  if (games.length === 1) return games[0];
  if (games.length > 1) {
    const choices = games.map((game) => game.path);
    throw new ProjectError(`${path} holds ${games.length} games. Choose one:\n  ${choices.join('\n  ')}`, choices);
  }
  const lookedFor =
    'Looked for RPG_RT.ldb and RPG_RT.lmt (RPG Maker 2000/2003), a .koma file (a Koma project), and index.html with ' +
    `js/rpg_core.js or js/rmmz_core.js (MV/MZ), up to ${SEARCH_DEPTH} folders down.`;
  throw new ProjectError([`No game was found in ${path}. ${lookedFor}`, ...problems.slice(0, 3)].join('\n'));
}
