import { readJson } from '../../formats/text';
import type { Settings } from '../../playback/settings';
import { applyChange, readSettings, type SettingsChange, type StoredSettings } from '../../playback/settings/schema';
import type { BrowserStore } from './browser-store';

const FILE = { folder: 'settings', name: 'settings.json' };
const SETTINGS_VERSION = 1;

/** The player's settings for one web build, in the form of the desktop's `settings.json`. */
export class BrowserSettings {
  private readonly stored: Promise<StoredSettings>;

  constructor(private readonly store: BrowserStore) {
    this.stored = store
      .read(FILE.folder, FILE.name)
      .then((bytes) => ({ ...(bytes && (readJson(bytes, FILE.name).value as StoredSettings)) }))
      // Unreadable settings must not keep the game from starting.
      .catch(() => ({}));
  }

  async read(): Promise<Settings> {
    return readSettings(await this.stored);
  }

  async change(change: SettingsChange): Promise<Settings> {
    const stored = await this.stored;
    applyChange(stored, change);
    const text = JSON.stringify({ version: SETTINGS_VERSION, ...stored });
    await this.store.write({ ...FILE, bytes: new TextEncoder().encode(text) });
    return readSettings(stored);
  }
}
