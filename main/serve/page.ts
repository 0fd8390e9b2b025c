import { sniffAudio } from '../../formats/audio';
import type { Responder } from '../services/http-adapter';
import { servePage } from '../services/page';
import { bytesResponse, OPAQUE_BYTES, textResponse } from '../services/responses';
import type { Route } from '../services/service';
import type { ServedGame } from './run';

const PAGE = 'remote.html';

/** Of the game's files, the page gets music and sounds and nothing else. */
function audioRoute(game: ServedGame, folder: string): Route {
  return {
    prefix: folder,
    respond(name) {
      const bytes = game.readAudio(folder, name);
      return bytes && sniffAudio(bytes) !== 'unknown'
        ? bytesResponse(bytes, OPAQUE_BYTES)
        : textResponse(404, 'Not found.');
    },
  };
}

/** Answers requests under `/<token>/`, once the guard has let them through. */
export function remotePage(game: ServedGame): Responder {
  const respond = servePage([{ routes: [audioRoute(game, 'Music'), audioRoute(game, 'Sound')] }]);
  return (request) => {
    const [, token, ...parts] = new URL(request.url).pathname.split('/');
    // The page's addresses are relative, so it needs the last slash.
    if (parts.length === 0) return new Response(null, { status: 308, headers: { location: `./${token}/` } });
    return respond(parts.join('/') || PAGE, request);
  };
}
