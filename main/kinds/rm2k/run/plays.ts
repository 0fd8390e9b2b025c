import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { perform, performReplay } from '../../../../engines/rm2k/playback/plays';
import { messageOf, translate } from '../../../../locale/phrase';
import { decodeSlots } from '../../../../engines/rm2k/playback/saves/slots';
import { readNamed, readPlaysFile, warnOnce } from '../../../plays/files';
import { gameFolderSlots } from '../slot-store';
import { readReplay } from '../../../../engines/rm2k/playback/timeline/replay';
import { ORIGINAL_LANGUAGE } from '../../../../playback/protocol/games';
import { languageLoader } from './languages';
import { PlayRecorder } from './record-play';
import type { RunOptions } from '../../kind';
import type { Rm2kProject } from '../project';

/** Runs every play of a file, each from a fresh start, and returns how many failed. */
export function runPlays(project: Rm2kProject, options: RunOptions, report: (text: string) => void): number {
  const lines = readPlaysFile(options.plays);
  const warn = warnOnce(report);
  const inLanguage = languageLoader(project, warn);
  // A game that cannot be loaded fails once, and not in each play.
  inLanguage(lines.flatMap((line) => (line.error === undefined ? line.play : []))[0]?.language);
  const saves = decodeSlots(gameFolderSlots(project.files), project.description, ({ text }) =>
    warn(translate(text, 'en')),
  );
  mkdirSync(options.out, { recursive: true });

  const failures = lines.filter((line) => {
    if (line.error !== undefined) {
      report(line.error);
      return true;
    }
    const { play } = line;
    let recorder: PlayRecorder | undefined;
    try {
      if (play.replay === undefined) {
        const { loaded } = inLanguage(play.language);
        recorder = new PlayRecorder(play, loaded, options.out, warn);
        perform(loaded, play, { saves: new Map(saves), scheduler: options.scheduler }, recorder.afterTick);
      } else {
        const file = resolve(dirname(options.plays), play.replay);
        const bytes = readNamed('replay', file);
        const { source, loaded } = inLanguage(
          play.language ?? readReplay(file, bytes).game.language ?? ORIGINAL_LANGUAGE,
        );
        recorder = new PlayRecorder(play, loaded, options.out, warn);
        performReplay(source, loaded, { file, bytes, ticks: play.ticks, warn }, recorder.afterTick);
      }
      return false;
    } catch (error) {
      if (process.env.KOMA_DEBUG) console.error(error);
      report(`play "${play.name}": ${messageOf(error)}`);
      return true;
    } finally {
      recorder?.close();
    }
  });
  return failures.length;
}
