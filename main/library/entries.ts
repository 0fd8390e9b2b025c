import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { isPlaceholderTitle } from '../project/title';
import type { Identities } from '../saves/identities';
import { entryOf, type Entry, type Facts, type LibraryContent } from './library-file';

/** The path itself, or the zip that it leads into; undefined if it is gone. */
export function placeOnDisk(path: string): string | undefined {
  for (let place = path; dirname(place) !== place; place = dirname(place)) {
    if (existsSync(place)) return place === path || statSync(place).isFile() ? place : undefined;
  }
  return undefined;
}

/** Keeps the list at one entry for each game, as games turn up and move. */
export class EntryKeeper {
  /** The ids of entries that have been merged, each with the id that it went into. */
  readonly merged: [from: string, into: string][] = [];
  private entries: Entry[];

  constructor(
    private readonly content: LibraryContent,
    private readonly identities: Identities,
  ) {
    this.entries = content.entries();
  }

  /** Lists a game at this path. With `isSameGame`, whatever was listed there is this game under another id. */
  put(game: Facts & Partial<Entry>, isSameGame: boolean = false): void {
    const own = this.entries.find(({ id }) => id === game.id);
    const other = this.entries.find(({ id, path }) => path === game.path && id !== game.id);
    const elsewhere = other && this.identities.otherPlaceOf(other.id, game.path);
    const isReplaced = other && (elsewhere !== undefined || (!isSameGame && this.identities.hasMarks(other.id)));
    // Its card stays, as one that is not found, so that its saves can still be exported.
    if (isReplaced) this.content.set(other.path, { path: elsewhere ?? `${other.path} (${other.id})` });
    else if (other) this.merged.push([other.id, game.id]);
    if (own && other && !isReplaced) this.content.merge(other, own);
    this.content.set(own?.path ?? game.path, game);
    this.content.setListed('forgotten', game.path, false);
    if (own || other) this.entries = this.content.entries();
    else this.entries.push(entryOf(game));
  }

  /** Entries that a move left behind before games had marks, each with the one entry of its title that is there. */
  leftBehind(): [Entry, Entry][] {
    const byTitle = new Map<string, Entry[]>();
    for (const entry of this.entries.filter(({ title }) => !isPlaceholderTitle(title))) {
      const key = `${entry.maker} ${entry.title}`;
      byTitle.set(key, [...(byTitle.get(key) ?? []), entry]);
    }
    return [...byTitle.values()]
      .filter((twins) => twins.length > 1)
      .flatMap((twins) => {
        const present = twins.filter(({ path }) => placeOnDisk(path) !== undefined);
        const gone = twins.filter((entry) => !present.includes(entry) && !this.identities.hasMarks(entry.id));
        return present.length === 1 ? gone.map((entry): [Entry, Entry] => [entry, present[0]]) : [];
      });
  }

  mergeLeftBehind(): void {
    for (const [from, { path }] of this.leftBehind()) {
      const into = this.entries.find((entry) => entry.path === path) as Entry;
      this.content.merge(from, into);
      this.merged.push([from.id, into.id]);
      this.entries = this.content.entries();
    }
  }
}
