import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SingleGame, type LaunchOptions } from '../../playback/protocol/launch';

/** What `koma package` put among an app's resources, if it made this app. */
export function readSingleGame(resources: string): { singleGame: SingleGame; options: LaunchOptions } | undefined {
  const manifest = join(resources, 'koma-game.json');
  if (!existsSync(manifest)) return undefined;
  const singleGame = SingleGame.parse(JSON.parse(readFileSync(manifest, 'utf8')));
  const rtp = join(resources, 'rtp');
  const locked = { profile: false, devtools: false, testPlay: false };
  return {
    singleGame,
    options: {
      game: join(resources, 'game'),
      ...(existsSync(rtp) && { rtp }),
      ...(!singleGame.developerTools && locked),
    },
  };
}
