/** The disk that a sandboxed game sees. Paths use `/`, and start from the folder that holds the game. */

export interface EntryInfo {
  size: number;
  mtimeMs: number;
  isDirectory: boolean;
}

export interface DirectoryEntry {
  name: string;
  isDirectory: boolean;
}

/** A read-only tree that finds names whatever their case or Unicode form. Paths are relative; the root is ''. */
export interface GuestFiles {
  list(directory: string): DirectoryEntry[] | undefined;
  stat(path: string): EntryInfo | undefined;
  read(path: string): Uint8Array | undefined;
}

export type DiskRequest =
  | { op: 'stat' | 'list' | 'read' | 'makeDirectory' | 'removeDirectory' | 'removeFile'; path: string }
  /** The file as it was before it was last replaced or removed. */
  | { op: 'readBackup'; path: string }
  | { op: 'write'; path: string; bytes: Uint8Array }
  | { op: 'rename'; path: string; to: string };

export interface DiskAnswers {
  stat: EntryInfo;
  list: (DirectoryEntry & EntryInfo)[];
  read: Uint8Array;
  readBackup: Uint8Array;
  makeDirectory: undefined;
  removeDirectory: undefined;
  removeFile: undefined;
  write: undefined;
  rename: undefined;
}

/** `code` is one of Node's, such as `ENOENT`. */
export type DiskReply = { ok: true; value?: DiskAnswers[keyof DiskAnswers] } | { ok: false; code: string };

/** Synchronous, because `fs.readFileSync` is. */
export type DiskLink = (request: DiskRequest) => DiskReply;

/** Where a page in a browser posts its requests. Bytes travel as base64. */
export const DISK_URL = '/.koma/disk';
/** Where it sends what is meant for the network. */
export const RELAY_URL = '/.koma/relay';

/** What Electron's preload lends the page, as `window.komaBridge`. */
export interface GuestBridge<Message = unknown, Command = unknown> {
  disk: DiskLink;
  send(message: Message): void;
  listen(listener: (command: Command) => void): void;
}

export const GUEST_CHANNELS = { disk: 'guest:disk', talk: 'guest:talk' } as const;
