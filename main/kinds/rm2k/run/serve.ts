import { randomInt } from 'node:crypto';
import { createGame, type Game } from '../../../../engines/rm2k';
import { drawNow, stepUntilHalted } from '../../../../engines/rm2k/playback/plays';
import { heardMusic } from '../../../../engines/rm2k/playback/session/music';
import type { Outbox } from '../../../serve/outbox';
import type { ServedGame, ServedGameOptions } from '../../../serve/run';
import type { Rm2kProject } from '../project';
import { languageLoader } from './languages';

const SEED_RANGE = 2 ** 31;

/** All runs share the content, so each map and image is loaded once. */
export function servedGame(project: Rm2kProject, { scheduler, warn }: ServedGameOptions): ServedGame {
  const { source, loaded } = languageLoader(project, warn)();
  return {
    title: loaded.content.title,
    readAudio: (folder, name) => source.read({ kind: 'asset', folder, name })?.bytes,
    start(outbox) {
      const game = createGame(loaded.content, { seed: randomInt(SEED_RANGE), scheduler, sound: true });
      return {
        tick(buttons, isOutOfTime) {
          game.wiring.isOutOfTime = isOutOfTime;
          if (!stepUntilHalted(game, loaded, buttons)) return 'unfinished';
          return passOnCues(game, outbox, warn);
        },
        draw: () => outbox.put(drawNow(game, loaded).list, heardMusic(game.state.jukebox)),
      };
    },
  };
}

function passOnCues({ out }: Game, outbox: Outbox, warn: (text: string) => void): boolean {
  for (const cue of out) {
    if (cue.kind === 'quit') return false;
    if (cue.kind === 'sound') outbox.addSound(cue.sound);
    else if (cue.kind === 'stopSounds') outbox.addSound('stop');
    else if (cue.kind === 'warning') warn(cue.text);
    else if (cue.kind === 'movie') warn(`Movie/${cue.name} is skipped: movies are not served.`);
  }
  out.length = 0;
  return true;
}
