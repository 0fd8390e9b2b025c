import { join } from 'node:path';
import { FormatError } from '../../formats/binary';
import { lines, phrase, type Wording } from '../../locale/phrase';
import { KINDS } from '../kinds';
import type { FoundGame } from '../kinds/kind';
import { ProjectError } from './errors';
import { openPlace, placeWithin, ZIP_NAME, type GamePlace } from './places';

const SEARCH_DEPTH = 3;
const MAX_FOLDERS = 5000;
const SKIPPED_FOLDER = /^(\.|node_modules$|__MACOSX$)/;
const OTHER_ARCHIVE = /\.(rar|7z|lzh|lha|cab|tar|tgz|gz|bz2|xz|zst|iso|dmg|apk)$/i;

/** The games whose root is this very place. `opened` is the file in it that was asked for, if any. */
function gamesAt(place: GamePlace, opened?: string): FoundGame[] {
  // From here on, links may not leave the game.
  const root = { ...place, files: place.files.within('') };
  for (const kind of KINDS) {
    const games = kind.detect(root, opened);
    if (games.length > 0) return games;
  }
  return KINDS.flatMap(({ containers = [] }) => containers)
    .filter((name) => root.files.resolve(name) !== undefined)
    .flatMap((name) => gamesAt({ ...placeWithin(place, name), path: place.path }));
}

export interface SearchOptions {
  /** How many levels of folders to look through. */
  readonly depth?: number;
  /** Hears of each zip or folder that could not be read. */
  readonly onProblem?: (problem: Wording) => void;
  /** Hears of everything else that might hold a game and is not looked into, with the reason. */
  readonly onSkipped?: (reason: Wording) => void;
  /** Asked of each folder or zip below the top. True leaves it out. */
  readonly passOver?: (path: string) => boolean;
}

/** The names of the folders and zips in a place that are worth a look. */
function namesToSearch(place: GamePlace, onSkipped: SearchOptions['onSkipped']): string[] {
  const entries = place.files.list('');
  if (!entries) throw new ProjectError(phrase('file.folderUnreadable', { path: place.path }));
  return entries.flatMap(({ name, isDirectory }) => {
    const skip = (code: 'scan.hidden' | 'scan.nestedZip' | 'scan.otherArchive'): [] => {
      onSkipped?.(phrase(code, { path: join(place.path, name) }));
      return [];
    };
    if (SKIPPED_FOLDER.test(name)) return isDirectory ? skip('scan.hidden') : [];
    if (isDirectory) return [name];
    if (ZIP_NAME.test(name)) return place.isInZip ? skip('scan.nestedZip') : [name];
    return OTHER_ARCHIVE.test(name) ? skip('scan.otherArchive') : [];
  });
}

function* search(top: GamePlace, options: SearchOptions): Generator<FoundGame | undefined> {
  const { depth = SEARCH_DEPTH, onProblem, onSkipped, passOver } = options;
  const queue = [{ parent: top, name: '', level: 0 }];
  for (const { parent, name, level } of queue) {
    try {
      const place = level === 0 ? top : placeWithin(parent, name);
      const { path } = place;
      const games = gamesAt(place);
      yield* games.length > 0 ? games : [undefined];
      if (games.length > 0) continue;
      const names = namesToSearch(place, onSkipped).filter((each) => !passOver?.(join(path, each)));
      const room = level < depth ? MAX_FOLDERS - queue.length : 0;
      for (const each of names.slice(0, room)) queue.push({ parent: place, name: each, level: level + 1 });
      if (names.length <= room) continue;
      const left = names.length - room;
      onSkipped?.(
        level < depth
          ? phrase('scan.tooMany', { path, left, limit: MAX_FOLDERS })
          : phrase('scan.tooDeep', { path, depth }),
      );
    } catch (error) {
      if (level === 0 || !(error instanceof FormatError || error instanceof ProjectError)) throw error;
      onProblem?.(error.wording);
    }
  }
}

/**
 * Looks for games at and under a path, nearest first. It yields undefined for each folder without one, so that a
 * caller can pause or stop during a long search.
 */
export function* searchForGames(path: string, options: SearchOptions = {}): Generator<FoundGame | undefined> {
  const { place, file } = openPlace(path);
  const around = KINDS.flatMap((kind) => kind.detectAround?.(place) ?? []);
  if (around.length > 0) yield* around;
  else yield* file === undefined ? search(place, options) : gamesAt(place, file);
}

export function findGames(path: string, options?: SearchOptions): FoundGame[] {
  return [...searchForGames(path, options)].filter((game) => game !== undefined);
}

/** The one game that a path means. Throws a `ProjectError` that says what was looked for, or lists the choices. */
export function findGame(path: string): FoundGame {
  const problems: Wording[] = [];
  const found = findGames(path, { onProblem: (problem) => problems.push(problem) });
  const playable = found.filter(({ kind }) => kind.isPlayable);
  const games = playable.length > 0 ? playable : found.slice(0, 1);
  if (games.length === 1) return games[0];
  if (games.length > 1) {
    const choices = games.map((game) => game.path);
    throw new ProjectError(
      lines(phrase('game.several', { path, games: games.length }), ...choices.map((choice) => `  ${choice}`)),
      choices,
    );
  }
  const sought = KINDS.flatMap((kind) => kind.lookedFor ?? []).reduce((others, last) =>
    phrase('game.soughtAnd', { others, last }),
  );

  throw new ProjectError(
    lines(phrase('game.noneFound', { path, sought, depth: SEARCH_DEPTH }), ...problems.slice(0, 3)),
  );
}
