import { createHash } from 'node:crypto';
import { writeUnder } from '../output/write-file';
import type { Contents, Packaging } from './contents';
import type { OnProgress } from './options';

export interface CopiedGame {
  readonly hasMidi: boolean;
  /** A digest of every file. */
  readonly revision: string;
}

export async function copyGame(
  packaging: Packaging,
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
    hasMidi ||= packaging.isMidi?.(path, bytes) ?? false;
    await writeUnder(folder, path, bytes);
    onProgress({ step: 'Copying the game', fraction: ++done / files.size });
  }
  packaging.finishCopy?.(folder);
  return { hasMidi, revision: digest.digest('hex').slice(0, 10) };
}
