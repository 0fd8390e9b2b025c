import { join } from 'node:path';
import type { Settings } from '../../playback/settings';
import { applyChange, readSettings, type SettingsChange } from '../../playback/settings/schema';
import type { SetAside } from '../../playback/protocol/shell';
import { isJsonObject, StoredFile } from './stored-file';

const SETTINGS_VERSION = 1;

/** The player's `settings.json`. */
export class SettingsStore {
  private readonly file: StoredFile;

  constructor(userDir: string) {
    this.file = new StoredFile(
      join(userDir, 'settings.json'),
      SETTINGS_VERSION,
      ({ global = {}, games = {} }) => isJsonObject(global) && isJsonObject(games),
    );
  }

  read(): Settings {
    return readSettings(this.file.read());
  }

  change(change: SettingsChange): Settings {
    this.file.update((stored) => applyChange(stored, change));
    return this.read();
  }

  takeSetAside(): SetAside[] {
    return this.file.takeSetAside();
  }
}
