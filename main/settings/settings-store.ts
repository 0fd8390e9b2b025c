import { join } from 'node:path';
import type { Settings } from '../../playback/settings';
import { applyChange, readSettings, type SettingsChange } from '../../playback/settings/schema';
import { ChangeSettings, PickPath, TakeSetAside, type SetAside } from '../../playback/protocol/shell';
import { isJsonObject, StoredFile } from './stored-file';
import { handle } from '../../playback/protocol/handlers';
import type { HostContext, Service } from '../services/service';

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

/** `otherFile` is one more stored file whose damage is reported along with that of the settings. */
export function settingsService(context: HostContext, otherFile?: { takeSetAside(): SetAside[] }): Service {
  return {
    handlers: [
      handle(ChangeSettings, (change) => context.settings.change(change)),
      handle(TakeSetAside, () => [...context.settings.takeSetAside(), ...(otherFile?.takeSetAside() ?? [])]),
      handle(PickPath, ({ title, extensions }) =>
        extensions ? context.desktop?.pickFile(title, extensions) : context.desktop?.pickFolder(title),
      ),
    ],
  };
}
