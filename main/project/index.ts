import { phrase } from '../../locale/phrase';
import type { FoundGame, Headless, OpenOptions, Playtests, Project } from '../kinds/kind';
import { NotUnpacked, withUnpacking } from '../unpack';
import { ProjectError } from './errors';
import { findGame } from './find';
import { placeExists } from './places';

export type { FoundGame, OpenOptions, Project } from '../kinds/kind';
export { causeOf, ProjectError } from './errors';
export { findGame, findGames, findGamesInArchive, searchForGames } from './find';
export { gameId } from './identity';
export { titleOf } from './title';

/**
 * Opens the game that a folder, a zip or one of its files stands for. What it throws has a message fit to show; a
 * `ProjectError` has `choices` when there are several games.
 */
export function openProject(path: string, options: OpenOptions = {}): Project {
  return findGame(path).open(options);
}

/** Undefined if it is gone, or in an archive that is not unpacked. */
export function gameAtHand(path: string): FoundGame | undefined {
  try {
    return placeExists(path) ? findGame(path) : undefined;
  } catch (error) {
    if (error instanceof NotUnpacked) return undefined;
    throw error;
  }
}

/** `openProject` for a verb, which can wait for an archive to be unpacked. */
export function unpackAndOpen(path: string, options: OpenOptions = {}): Promise<Project> {
  return withUnpacking(() => openProject(path, options));
}

export async function openHeadless(path: string, options: OpenOptions, verb: string): Promise<Headless> {
  const project = await unpackAndOpen(path, options);
  return project.headless?.() ?? unsupported(project, verb);
}

export async function openPlaytests(path: string, options: OpenOptions, verb: string): Promise<Playtests> {
  const project = await unpackAndOpen(path, options);
  return project.playtests?.() ?? project.headless?.() ?? unsupported(project, verb);
}

/** For a verb that needs a capability which this game lacks. */
export function unsupported({ path, maker }: Project, verb: string): never {
  throw new ProjectError(phrase('game.verbUnsupported', { path, maker, verb }));
}
