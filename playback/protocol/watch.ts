import { signal } from './channel';

export interface ChangedFiles {
  game: string;
  /** By id. */
  maps: number[];
  /** Folders of the game in which something else has changed, as the disk spells them. */
  folders: string[];
  database: boolean;
}

/** With `--test-play`: the maker has saved something. */
export const FilesChanged = signal<ChangedFiles>('watch.filesChanged');
