import type { SingleGame } from './launch';

export const WEB_MANIFEST_FILE = 'koma-game.json';
/** The game's own files lie in this folder beside the page. */
export const WEB_GAME_FOLDER = 'game';

/** What `koma package --target web` tells the page that it was built with. */
export interface WebManifest {
  /** Names the game's saves in the browser, so it stays the same from build to build. */
  readonly id: string;
  /** Differs whenever the files do, so that no cache mixes two builds. */
  readonly revision: string;
  readonly singleGame: SingleGame;
  readonly kind: string;
  /** What that kind needs to find its way in the build. */
  readonly game: unknown;
}
