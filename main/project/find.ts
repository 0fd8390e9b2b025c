import { FormatError } from '../../formats/binary';
import { lines, phrase, type Wording } from '../../locale/phrase';
import { KINDS } from '../kinds';
import type { FoundGame } from '../kinds/kind';
import { ProjectError } from './errors';
import { openPlace, placeWithin, ZIP_NAME, type GamePlace } from './places';

const SEARCH_DEPTH = 3;
const MAX_FOLDERS = 5000;
const SKIPPED_FOLDER = /^(\.|node_modules$|__MACOSX$)/;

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
}

function* search(top: GamePlace, { depth = SEARCH_DEPTH, onProblem }: SearchOptions): Generator<FoundGame | undefined> {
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
