import { basename } from 'node:path';
import { gameId, openProject, type EngineProject, type FoundGame, type Project } from '../project';
import type { Facts } from './catalogue';

function editionOf({ description: { format, edition } }: EngineProject): string {
  if (format === 'json') return 'json';
  return edition.english ? 'english' : edition.updated ? 'later' : 'early';
}

/** Throws, with a message fit to show, if the game is too damaged to open. */
export function factsOf(game: FoundGame): Facts {
  const { path } = game;
  if (game.kind === 'other') {
    return { path, id: gameId(path), title: game.title || basename(path), maker: game.maker, edition: '' };
  }
  return factsOfProject(openProject(game));
}

export function factsOfProject(project: Project): Facts {
  const { id, title, path } = project;
  return project.runs === 'guest'
    ? { path, id, title, maker: project.layout.engine, edition: project.layout.version ?? '' }
    : { path, id, title, maker: `${project.description.edition.engine}`, edition: editionOf(project) };
}
