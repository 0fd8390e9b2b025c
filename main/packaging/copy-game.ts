import { createHash } from 'node:crypto';
import { sniffAudio } from '../../formats/audio';
import { declareWhatIsNotDetected } from '../kinds/rm2k/convert/ini-editing';
import { writeUnder } from '../output/write-file';
import type { Project } from '../project';
import type { Contents } from './contents';
import type { OnProgress } from './options';

export interface CopiedGame {
  readonly hasMidi: boolean;
  /** A digest of every file. */
  readonly revision: string;
}

const MAY_BE_MIDI = /^(music|sound)\/|\.midi?$/i;

export async function copyGame(
  project: Project,
  { files }: Contents,
  folder: string,
  onProgress: OnProgress,
): Promise<CopiedGame> {
  const digest = createHash('sha1');
  let hasMidi = false;
  let done = 0;
  for (const [path, read] of files) {
    const bytes = read();
    digest.update(path).update(bytes);
    hasMidi ||= project.runs === 'engine' && MAY_BE_MIDI.test(path) && sniffAudio(bytes) === 'midi';
    await writeUnder(folder, path, bytes);
    onProgress({ step: 'Copying the game', fraction: ++done / files.size });
  }
  // The edition and the code page were told by programs and files that may not have come along.
  if (project.runs === 'engine' && project.description.format === 'lcf') {
    declareWhatIsNotDetected(folder, { ...project.description, title: '' });
  }
  return { hasMidi, revision: digest.digest('hex').slice(0, 10) };
}
