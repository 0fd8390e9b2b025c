import { join } from 'node:path';
import { z } from 'zod';
import type { SetAside } from '../../playback/protocol/shell';
import { isRecord } from '../../playback/settings/stored';
import { gameId } from '../project';
import { StoredFile, type JsonObject } from '../settings/stored-file';

/** Version 2 added the folders, the games taken off the list, and the player's own names, favourites and covers. */
const LIBRARY_VERSION = 2;
const LATEST_DATE_MS = 8.64e15;

/** A value that is wrong gives way to a harmless one; only an entry without a path is of no use. */
const Entry = z.object({
  path: z.string().min(1),
  id: z
    .string()
    .regex(/^[\w-]+$/)
    .catch(''),
  title: z.string().catch(''),
  maker: z.string().catch(''),
  edition: z.string().catch(''),
  unsupported: z.array(z.string()).optional().catch(undefined),
  playSeconds: z.number().min(0).catch(0),
  lastPlayed: z.number().min(0).max(LATEST_DATE_MS).catch(0),
  /** It came with Koma, and is listed only while it is among the samples. */
  isSample: z.boolean().catch(false),
  /** What the player calls it; empty for its title. */
  name: z.string().catch(''),
  isFavourite: z.boolean().catch(false),
  /** The file name of the player's own cover; empty for none. */
  ownCover: z
    .string()
    .regex(/^[\w-]+\.png$/)
    .catch(''),
});
export type Entry = z.infer<typeof Entry>;

/** What can be learnt about a game by looking at it. */
export type Facts = Pick<Entry, 'path' | 'id' | 'title' | 'maker' | 'edition' | 'unsupported'>;

export function entryOf(stored: { path: string }): Entry {
  const entry = Entry.parse(stored);
  // An entry typed by hand needs no more than a path.
  return { ...entry, id: entry.id || gameId(entry.path) };
}

const Paths = z.array(z.string()).catch([]);

type StoredGame = JsonObject & { path: string };

function isGame(stored: unknown): stored is StoredGame {
  return isRecord(stored) && typeof stored.path === 'string' && stored.path !== '';
}

/** The content of the file. It is edited as stored, so that what this release does not understand is written back. */
export class LibraryContent {
  constructor(private readonly content: JsonObject) {}

  entries(): Entry[] {
    return [...new Map(this.stored.filter(isGame).map((game) => [game.path, entryOf(game)])).values()];
  }

  /** `folders` are searched again; `forgotten` games are not added by that. */
  paths(list: 'folders' | 'forgotten'): string[] {
    return Paths.parse(this.content[list] ?? []);
  }

  setListed(list: 'folders' | 'forgotten', path: string, isListed: boolean): void {
    const paths = this.paths(list);
    if (paths.includes(path) === isListed) return;
    this.content[list] = isListed ? [...paths, path] : paths.filter((each) => each !== path);
  }

  /** Adds an entry if there is none at the path. */
  set(path: string, values: Partial<Entry>): void {
    const known = this.stored.findLast((game) => (game as StoredGame | null)?.path === path);
    const given = Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
    if (known) Object.assign(known, given);
    else this.stored.push({ path, ...given });
  }

  remove(path: string): void {
    this.content.games = this.stored.filter((game) => !isGame(game) || game.path !== path);
  }

  /** Makes one entry of two. What the player chose for `into` stands. */
  merge(from: Entry, into: Entry): Entry {
    const merged = {
      playSeconds: into.playSeconds + from.playSeconds,
      lastPlayed: Math.max(into.lastPlayed, from.lastPlayed),
      name: into.name || from.name,
      isFavourite: into.isFavourite || from.isFavourite,
      ownCover: into.ownCover || from.ownCover,
    };
    this.remove(from.path);
    this.set(into.path, merged);
    return { ...into, ...merged };
  }

  private get stored(): unknown[] {
    return (this.content.games ??= []) as unknown[];
  }
}

/** The player's `library.json`. */
export class LibraryFile {
  private readonly file: StoredFile;

  constructor(userDir: string) {
    this.file = new StoredFile(join(userDir, 'library.json'), LIBRARY_VERSION, ({ games = [] }) =>
      Array.isArray(games),
    );
  }

  read(): LibraryContent {
    return new LibraryContent(this.file.read());
  }

  edit(change: (content: LibraryContent) => void): void {
    this.file.update((content) => change(new LibraryContent(content)));
  }

  takeSetAside(): SetAside[] {
    return this.file.takeSetAside();
  }
}
