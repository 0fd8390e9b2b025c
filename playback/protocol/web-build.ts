import type { GameDescription } from '../../engines/rm2k/playback/content';
import type { SingleGame } from './launch';

export const WEB_MANIFEST_FILE = 'koma-game.json';
/** The game's own files lie in this folder beside the page. */
export const WEB_GAME_FOLDER = 'game';

export interface EngineBuild {
  readonly runs: 'engine';
  readonly description: GameDescription;
  readonly database: string;
  readonly tree: string;
  /** Each map's path, by id. */
  readonly maps: Readonly<Record<number, string>>;
  /** A file host cannot be asked what it holds. */
  readonly files: readonly string[];
}

export interface GuestBuild {
  readonly runs: 'guest';
  readonly engine: 'MV' | 'MZ';
  readonly page: string;
  readonly contentDir: string;
}

/** What `koma package --target web` tells the page that it was built with. */
export interface WebManifest {
  /** Names the game's saves in the browser, so it stays the same from build to build. */
  readonly id: string;
  /** Differs whenever the files do, so that no cache mixes two builds. */
  readonly revision: string;
  readonly singleGame: SingleGame;
  readonly game: EngineBuild | GuestBuild;
}
