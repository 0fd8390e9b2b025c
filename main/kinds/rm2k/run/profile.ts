import { messageOf, translate } from '../../../../locale/phrase';
import { ChromeTrace } from '../../../../playback/profiler/chrome-trace';
import { profilePlay } from '../../../../engines/rm2k/playback/profiler/profile-play';
import { formatReport } from '../../../../playback/profiler/table';
import { decodeSlots } from '../../../../engines/rm2k/playback/saves/slots';
import { readPlaysFile, writeChromeTrace } from '../../../plays/files';
import { languageLoader } from './languages';
import { gameFolderSlots } from '../slot-store';
import type { ProfileFlags, Terminal } from '../../kind';
import type { Rm2kProject } from '../project';

/** Profiles every play of a file, each from a fresh start, and returns how many failed. */
export function profilePlays(project: Rm2kProject, flags: ProfileFlags, { print, complain }: Terminal): number {
  const lines = readPlaysFile(flags.plays);
  const warnings = new Set<string>();
  const warn = (text: string): void => void warnings.add(text);
  const inLanguage = languageLoader(project, warn);
  const saves = decodeSlots(gameFolderSlots(project.files), project.description, ({ text }) =>
    warn(translate(text, 'en')),
  );
  const trace = flags.trace ? new ChromeTrace() : undefined;

  const failures = lines.flatMap((line) => {
    if (line.error !== undefined) return [line.error];
    const { name } = line.play;
    const options = {
      now: () => performance.now(),
      spans: trace?.track(name),
      warn,
      saves: new Map(saves),
      scheduler: flags.scheduler,
    };
    const { report, error } = profilePlay(inLanguage(line.play.language).loaded, line.play, options);
    if (report.ticks > 0 || error === undefined) print(`${name}: ${formatReport(report, flags.top)}\n`);
    return error === undefined ? [] : [`play "${name}": ${messageOf(error)}`];
  });

  if (trace && flags.trace) writeChromeTrace(flags.trace, trace, { print, complain });
  for (const text of warnings) complain(`warning: ${text}`);
  for (const text of failures) complain(text);
  return failures.length;
}
