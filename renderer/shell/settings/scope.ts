import { settingsFor, type GlobalSettings } from '../../../playback/settings';
import type { ShellModel } from '../model';

/** The settings as one page edits them: those of all games, or of one. */
export interface Scope {
  /** The values in force. */
  values: GlobalSettings;
  /** The values that this scope itself holds. */
  own: Partial<GlobalSettings>;
  isOneGame: boolean;
  set(values: Partial<GlobalSettings>): void;
  preview(values: Partial<GlobalSettings>): void;
  reset(...names: (keyof GlobalSettings)[]): void;
}

export function scopeOf(shell: ShellModel, game: string | undefined): Scope {
  const { settings } = shell;
  return {
    values: settingsFor(settings, game),
    own: game === undefined ? settings.global : (settings.games[game] ?? {}),
    isOneGame: game !== undefined,
    set: (set) => shell.changeSettings({ game, set }),
    preview: (set) => shell.previewSettings({ game, set }),
    reset: (...reset) => shell.changeSettings({ game, reset }),
  };
}
