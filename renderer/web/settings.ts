import { readJson } from '../../formats/text';
import type { Settings } from '../../playback/settings';
import { applyChange, readSettings, type SettingsChange, type StoredSettings } from '../../playback/settings/schema';
import type { BrowserStore } from './browser-store';

const FILE = { folder: 'settings', name: 'settings.json' };
const SETTINGS_VERSION = 1;

function storedIn(bytes: Uint8Array | undefined): StoredSettings {
  try {
    return { ...(bytes && (readJson(bytes, FILE.name).value as StoredSettings)) };
  } catch {
    // Unreadable settings must not keep the game from starting.
    return {};
  }
}

/** The player's settings for one web build, in the form of the desktop's `settings.json`. Tabs share them. */
export class BrowserSettings {
  constructor(private readonly store: BrowserStore) {}

  async read(): Promise<Settings> {
    return readSettings(storedIn(await this.store.read(FILE.folder, FILE.name).catch(() => undefined)));
  }

  async change(change: SettingsChange): Promise<Settings> {
    let stored: StoredSettings = {};
    await this.store.update(FILE.folder, FILE.name, (bytes) => {
      stored = storedIn(bytes);
      applyChange(stored, change);
      return new TextEncoder().encode(JSON.stringify({ version: SETTINGS_VERSION, ...stored }));
    });
    return readSettings(stored);
  }
}
