import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export interface FolderFile {
  /** With `/`, from the folder down. */
  readonly path: string;
  readonly size: number;
  readonly mode: number;
}

/** The plain files in and under a folder. */
export function filesUnder(folder: string, prefix = ''): FolderFile[] {
  return readdirSync(join(folder, prefix))
    .sort()
    .flatMap((name) => {
      const path = prefix + name;
      const stats = lstatSync(join(folder, path));
      if (stats.isDirectory()) return filesUnder(folder, `${path}/`);
      return stats.isFile() ? [{ path, size: stats.size, mode: stats.mode }] : [];
    });
}
