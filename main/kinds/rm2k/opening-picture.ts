import { createGame, sceneName } from '../../../engines/rm2k';
import { loadContent } from '../../../engines/rm2k/playback/content';
import { drawNow, reachUpdate, runTick } from '../../../engines/rm2k/playback/plays/driver';
import { encodePng, Rasteriser } from '../../../playback/raster';
import type { Rm2kProject } from './project';

/** Time for an opening to fade in. */
const OPENING_TICKS = 90;
/** A heavy opening is cut short rather than hold up the window. */
const BUDGET_MS = 400;

/** How a game that skips the title screen begins, since that is where it draws its own. Undefined for any other. */
export function openingPicture(project: Rm2kProject): Uint8Array | undefined {
  const loaded = loadContent(project);
  const game = createGame(loaded.content);
  const deadline = performance.now() + BUDGET_MS;
  reachUpdate(game, loaded, 0);
  runTick(game, loaded, 0);
  if (sceneName(game) !== 'map') return undefined;
  for (let tick = 0; tick < OPENING_TICKS && performance.now() < deadline; tick++) runTick(game, loaded, 0);
  const { list } = drawNow(game, loaded);
  const { rgba } = new Rasteriser().render(list);
  const isBlank = rgba.every((channel, at) => channel === rgba[at % 4]);
  return isBlank ? undefined : encodePng(list);
}
