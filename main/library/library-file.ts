import { join } from 'node:path';
import { z } from 'zod';
import type { SetAside } from '../../playback/protocol/shell';
import { StoredFile } from '../settings/stored-file';
import type { GameFacts } from '../kinds/kind';
import { gameId } from '../project';

const LIBRARY_VERSION = 1;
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
  playSeconds: z.number().min(0).catch(0),
  lastPlayed: z.number().min(0).max(LATEST_DATE_MS).catch(0),
  /** It came with Koma, and goes when Koma moves. */
  isSample: z.boolean().catch(false),
});
export type Entry = z.infer<typeof Entry>;

/** What can be learnt about a game by looking at it. */
export type Facts = Pick<Entry, 'path' | 'id' | 'title' | 'maker' | 'edition'>;

export function factsOf(path: string, { title, maker, edition }: GameFacts): Facts {
  return { path, id: gameId(path), title, maker, edition };
}

/** The player's `library.json`. */
export class LibraryFile {
  private readonly file: StoredFile;

  constructor(userDir: string) {
    this.file = new StoredFile(join(userDir, 'library.json'), LIBRARY_VERSION, ({ games = [] }) =>
      Array.isArray(games),
    );
  }

  entries(): Entry[] {
    const entries = ((this.file.read().games ?? []) as unknown[]).flatMap(
      (stored) => Entry.safeParse(stored).data ?? [],
    );
    return [...new Map(entries.map((entry) => [entry.path, entry])).values()];
  }

  /** Adds games, or updates those that are listed already. */
  put(games: readonly (Facts & Partial<Entry>)[]): void {
    this.edit((stored) => {
      const byPath = new Map(stored.map((game) => [pathOf(game), game]));
      for (const game of games) {
        const known = byPath.get(game.path);
        if (known) Object.assign(known, game);
        else stored.push({ ...game });
      }
      return stored;
    });
  }

  addPlayTime(path: string, seconds: number, now: number): void {
    this.edit((stored) => {
      for (const game of stored.filter((each) => pathOf(each) === path)) {
        Object.assign(game as object, { playSeconds: Entry.parse(game).playSeconds + seconds, lastPlayed: now });
      }
      return stored;
    });
  }

  remove(path: string): void {
    this.edit((stored) => stored.filter((game) => pathOf(game) !== path));
  }

  takeSetAside(): SetAside[] {
    return this.file.takeSetAside();
  }

  /** Edits the list as stored, so that what this release does not understand is written back as it was. */
  private edit(change: (stored: unknown[]) => unknown[]): void {
    this.file.update((content) => void (content.games = change((content.games ?? []) as unknown[])));
  }
}

function pathOf(stored: unknown): unknown {
  return (stored as { path?: unknown } | null)?.path;
}
