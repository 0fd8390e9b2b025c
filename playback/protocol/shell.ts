import { z } from 'zod';
import type { Wording } from '../../locale/phrase';
import type { Settings } from '../settings';
import { SettingsChange } from '../settings/schema';
import { call, signal } from './channel';

const path = z.string().min(1).max(4096);

/** A stored file that could not be understood, and where it was moved so that nothing overwrites it. */
export interface SetAside {
  file: string;
  keptAs: string;
}

export const ChangeSettings = call<SettingsChange>('settings.change', SettingsChange).returns<Settings>();
/** The settings and library files found damaged since the last call. */
export const TakeSetAside = call('settings.takeSetAside', z.void()).returns<SetAside[]>();

/** Needs Electron. Without `extensions` it asks for a folder. */
export const PickPath = call(
  'shell.pickPath',
  z.object({ title: z.string().max(200), extensions: z.array(z.string().max(16)).optional() }),
).returns<string | undefined>();

export interface LibraryGame {
  /** What opens it; no two entries share one. */
  path: string;
  id: string;
  title: string;
  /** The release of RPG Maker that it was made with. */
  maker: string;
  /** `early`, `later`, `english` or `json`; for MV and MZ the version; empty if unknown. */
  edition: string;
  playSeconds: number;
  /** Milliseconds since 1970; zero for never. */
  lastPlayed: number;
  /** The address of its cover, relative to the page. */
  cover: string;
  isSample: boolean;
  isPlayable: boolean;
  /** It has been played, and opens where it was left. */
  canResume: boolean;
  /** It has been moved or deleted, or is on a drive that is not there. */
  isMissing: boolean;
}

/** `total` is zero while the search for games goes on; then `done` of them have been read. */
export interface ScanState {
  found: number;
  done: number;
  total: number;
}

export interface ScanResult {
  added: number;
  known: number;
  /** One line for each thing that looked like a game and could not be read. */
  problems: Wording[];
}

export const ListGames = call('library.list', z.void()).returns<LibraryGame[]>();
export const AddFolder = call('library.addFolder', path).returns<ScanResult>();
export const ScanProgress = signal<ScanState>('library.scanProgress');
/** What has been found so far is kept. */
export const StopScan = call('library.stopScan', z.void()).returns();
/** Takes a game off the list. Its files and saves stay. */
export const ForgetGame = call('library.forget', path).returns();
export const AddPlayTime = call(
  'library.addPlayTime',
  z.object({ path, seconds: z.number().min(0).max(86_400) }),
).returns();

// Each of these names a game of the library by its path.

/** Opens the folder in the file manager where there is one, and returns its path. */
export const ShowFolder = call(
  'library.showFolder',
  z.object({ path, of: z.enum(['game', 'saves']) }),
).returns<string>();
export const ListSaves = call('library.listSaves', path).returns<{ name: string; modified: number }[]>();
/** With a desktop it asks where to write the zip; a browser is handed the bytes. */
export const ExportSaves = call('library.exportSaves', z.object({ path, title: z.string().max(200) })).returns<
  { writtenTo: string } | { name: string; bytes: Uint8Array } | undefined
>();
/** Takes save files and zips of them. Saves that would be replaced are first zipped into `backup`. */
export const ImportSaves = call(
  'library.importSaves',
  z.object({ path, files: z.array(z.object({ name: z.string().max(255), bytes: z.instanceof(Uint8Array) })) }),
).returns<{ imported: number; backup?: string }>();

export interface RtpPlace {
  maker: '2000' | '2003';
  path: string;
}

export const ListRtps = call('rtp.list', z.void()).returns<RtpPlace[]>();
export const ImportRtp = call('rtp.import', path).returns<RtpPlace[]>();
