import type { FileIndex } from '../../playback/files';
import type { GuestLayout } from '../../engines/mvmz/detect';
import { fallbackTitle } from '../kinds/rm2k/project/describe';
import { EngineProject, type OpenOptions } from '../kinds/rm2k/project/engine-project';
import { ProjectError } from './errors';
import { findGame, type FoundGame } from './find';
import { gameId } from './identity';

export { EngineProject, type OpenOptions, type ProjectAsset } from '../kinds/rm2k/project/engine-project';
export { causeOf, ProjectError } from './errors';
export { findGame, findGames, searchForGames, type FoundGame, type OtherMaker } from './find';
export { gameId } from './identity';
export { importRtp, listRtps, type Rtp } from '../kinds/rm2k/project/rtp';

/** An MV or MZ game, opened. */
export interface GuestProject {
  readonly runs: 'guest';
  readonly id: string;
  readonly title: string;
  /** What opens it again. */
  readonly path: string;
  readonly files: FileIndex;
  readonly isInZip: boolean;
  readonly layout: GuestLayout;
}

export type Project = EngineProject | GuestProject;

/**
 * Opens the game that a folder, a zip or one of its files stands for. What it throws has a message fit to show; a
 * `ProjectError` has `choices` when there are several games.
 */
export function openProject(where: string | FoundGame, options: OpenOptions = {}): Project {
  const game = typeof where === 'string' ? findGame(where) : where;
  const { path, files, isInZip } = game;
  switch (game.kind) {
    case 'other':
      throw new ProjectError(`${path} is an RPG Maker ${game.maker} game. Koma plays 2000, 2003, MV and MZ games.`);
    case 'guest': {
      const { layout } = game;
      return {
        runs: 'guest',
        id: gameId(path),
        title: layout.title || fallbackTitle(game),
        path,
        files,
        isInZip,
        layout,
      };
    }
    default:
      return new EngineProject(game, options);
  }
}

/** For the verbs that only 2000/2003 and JSON games can serve. */
export function openEngineProject(where: string | FoundGame, options?: OpenOptions): EngineProject {
  const project = openProject(where, options);
  if (project.runs === 'engine') return project;
  const { path, layout } = project;
  throw new ProjectError(
    `${path} is an RPG Maker ${layout.engine} game; this needs a 2000/2003 game or a Koma project.`,
  );
}
