import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { OtherSaves } from '../../playback/protocol/shell';
import type { FoundGame, GameFacts } from '../kinds/kind';
import { findGames } from '../project/find';
import {
  areIdentical,
  areOneGame,
  canonical,
  gameId,
  isUpdateOf,
  shareFiles,
  traitsOf,
  type Traits,
} from '../project/identity';
import { placeExists } from '../project/places';
import { isSameTitle, ownTitleOf, titleOf } from '../project/title';
import { withLock } from '../settings/lock';
import { lastSaved, readLabels, savesRoot, writeLabel, type Copy, type KnownGame } from './save-folder';

/** An AppImage or a drive without a fixed letter is somewhere new each time. */
const MAX_COPIES = 8;

/** A game on disk, being compared with those that are known. */
export class Sighting {
  readonly path: string;
  readonly kind: string;
  readonly title: string;
  readonly shownTitle: string;
  private traits?: Required<Traits>;

  constructor(
    private readonly game: Pick<FoundGame, 'path' | 'kind' | 'files' | 'isInZip'>,
    private readonly facts: GameFacts,
  ) {
    this.path = canonical(game.path);
    this.kind = game.kind.id;
    this.title = ownTitleOf(facts);
    this.shownTitle = titleOf({ path: game.path, title: this.title });
  }

  /** The id that it gets if it is new. */
  get firstId(): string {
    return gameId(this.game.path);
  }

  /** Taken when first needed, which for most games of a scan is never. */
  get marks(): readonly string[] {
    return (this.traits ??= traitsOf(this.game, this.facts)).marks;
  }

  asCopy(): Copy {
    return { path: this.path, title: this.title, kind: this.kind, marks: [...this.marks] };
  }
}

export interface Identity {
  readonly id: string;
  /** Nothing was known of it in this place, or only what version 1 knew. */
  readonly isNewHere: boolean;
}

/**
 * Gives each game one id for good, from the labels of the save folders as they were when this was made. A game takes
 * over an id only from one that is no longer there; between two that are both there, the player decides.
 */
export class Identities {
  private known: KnownGame[] = [];
  private owners = new Map<string, KnownGame>();

  constructor(private readonly userDir: string) {
    this.read();
  }

  /** The id that `claim` would give. */
  idOf(seen: Sighting): string {
    return this.recognise(seen)?.id ?? this.freeId(seen);
  }

  /** The id of the game that was last opened at a path, whatever is there now. */
  idAt(path: string): string | undefined {
    return this.owners.get(canonical(path))?.id;
  }

  isKnown(id: string): boolean {
    return this.known.some((game) => game.id === id);
  }

  /** False for a game that has not been opened since version 1. */
  hasMarks(id: string): boolean {
    return this.known.some((game) => game.id === id && game.copies.some(({ marks }) => marks));
  }

  /** Records that the game is here. With `chosenId`, the player has said which game it is. */
  claim(seen: Sighting, chosenId?: string): Identity {
    return withLock(savesRoot(this.userDir), () => {
      this.read();
      const id = chosenId ?? this.idOf(seen);
      const owner = this.owners.get(seen.path);
      const isHere = (copy: Copy): boolean => canonical(copy.path) === seen.path;
      const copies = this.known.find((game) => game.id === id)?.copies ?? [];
      const hasMoved = chosenId === undefined && owner?.id !== id;
      const stays = (copy: Copy): boolean => isUnplugged(copy.path) || (!hasMoved && isStillThere(copy));
      const others = copies
        .filter((copy) => !isHere(copy))
        .map((copy) => (stays(copy) ? copy : { ...copy, hasLeft: true }));
      const claimed = { id, title: seen.shownTitle, copies: [seen.asCopy(), ...others].slice(0, MAX_COPIES) };
      if (JSON.stringify(claimed.copies) !== JSON.stringify(copies)) writeLabel(this.userDir, claimed);
      if (owner && owner.id !== id) {
        const left = owner.copies.map((copy) => (isHere(copy) ? { ...copy, hasLeft: true } : copy));
        writeLabel(this.userDir, { ...owner, copies: left });
      } else if (!owner && id !== seen.firstId && this.isUnlabelled(seen.firstId)) {
        const left = { path: seen.path, title: seen.title, hasLeft: true };
        writeLabel(this.userDir, { id: seen.firstId, title: seen.shownTitle, copies: [left] });
      }
      this.read();
      return { id, isNewHere: owner?.id !== id || !owner.copies.some((copy) => isHere(copy) && copy.marks) };
    });
  }

  /** The saves of what may be this game under another id, the latest first. */
  relativesOf(seen: Sighting, ownId: string): OtherSaves[] {
    const mayBeIt = (copy: Copy): boolean => {
      if (!isOfKind(copy, seen)) return false;
      if (copy.path === seen.path || areIdentical(copy, seen)) return true;
      if (seen.title !== '' && isSameTitle(copy.title, seen.title)) return true;
      // Every unnamed project looks like every other, so one that is there is no relative.
      const isAlike = copy.marks ? shareFiles(copy, seen) : copy.title === '' && seen.title === '';
      return isAlike && !isStillThere(copy);
    };
    return this.known
      .filter(({ id, copies }) => id !== ownId && copies.some(mayBeIt))
      .map(({ id, title, copies }) => ({
        id,
        title,
        path: (copies.find(isStillThere) ?? copies[0]).path,
        lastSaved: lastSaved(this.userDir, id),
        wasHere: copies.some(({ path }) => path === seen.path),
      }))
      .filter((other) => other.lastSaved > 0 || other.wasHere)
      .sort((a, b) => b.lastSaved - a.lastSaved);
  }

  /** Where else than at `path` the game of an id is. */
  otherPlaceOf(id: string, path: string): string | undefined {
    const copies = this.known.find((game) => game.id === id)?.copies ?? [];
    return copies.find((copy) => copy.path !== canonical(path) && isStillThere(copy))?.path;
  }

  private read(): void {
    this.known = readLabels(this.userDir);
    const places = this.known.flatMap((game) =>
      game.copies.filter(({ hasLeft }) => !hasLeft).map(({ path }) => [canonical(path), game] as const),
    );
    this.owners = new Map(places);
  }

  private recognise(seen: Sighting): Pick<KnownGame, 'id'> | undefined {
    const owner = this.owners.get(seen.path);
    const here = owner?.copies.find((copy) => !copy.hasLeft && canonical(copy.path) === seen.path);
    if (owner && here?.marks) {
      if (areIdentical(here, seen)) return owner;
      // A place that the game was last in keeps it through any update. Older places are asked for more.
      const isLatest = here === owner.copies[0] || !owner.copies.some((copy) => copy !== here && isStillThere(copy));
      const stays = isOfKind(here, seen) && (isLatest ? isUpdateOf(here, seen) : shareFiles(here, seen));
      return this.movedOver(seen, owner) ?? (stays ? owner : this.newest(this.goneLike(seen)));
    }
    // Version 1 left a folder behind at each move, and went back to it when the game came back.
    const leftBehind = owner ?? (this.isUnlabelled(seen.firstId) ? { id: seen.firstId } : undefined);
    return this.newest([...(leftBehind ? [leftBehind] : []), ...this.goneLike(seen)]);
  }

  /** Another known game that has been moved, unchanged, to where this one was. */
  private movedOver(seen: Sighting, owner: KnownGame): KnownGame | undefined {
    const isUnchangedAt = (copy: Copy): boolean => areIdentical(copy, sightingAt(copy.path) ?? { title: '' });
    const hasMoved = (copy: Copy): boolean => !copy.hasLeft && areIdentical(copy, seen) && !isUnchangedAt(copy);
    // With a title in common it is rather an update that has been unpacked over the old version.
    if (seen.title !== '' && isSameTitle(owner.title, seen.title)) return undefined;
    return this.known.find((game) => game !== owner && game.copies.some(hasMoved));
  }

  private goneLike(seen: Sighting): KnownGame[] {
    const isLike = (copy: Copy): boolean => {
      if (!isOfKind(copy, seen)) return false;
      if (!copy.marks)
        return copy.title === seen.title && (seen.title !== '' || basename(copy.path) === basename(seen.path));
      // A game with no title at all goes by the name of its folder.
      const mayBeSame = isSameTitle(copy.title, seen.title) || isNamedAfterPlace(copy);
      return mayBeSame && areOneGame(copy, seen);
    };
    const isGone = (copy: Copy): boolean => canonical(copy.path) === seen.path || !isStillThere(copy);
    return this.known.filter(({ copies }) => copies.some(isLike) && copies.every(isGone));
  }

  private newest<Game extends { id: string }>(games: Game[]): Game | undefined {
    if (games.length < 2) return games[0];
    const times = games.map(({ id }) => lastSaved(this.userDir, id));
    return games[times.indexOf(Math.max(...times))];
  }

  private isUnlabelled(id: string): boolean {
    return !this.isKnown(id) && existsSync(join(savesRoot(this.userDir), id));
  }

  /** The game that was first at this path may have taken its id elsewhere. */
  private freeId({ firstId }: Sighting): string {
    let id = firstId;
    for (let number = 2; this.isKnown(id); number++) id = `${firstId}-${number}`;
    return id;
  }
}

function isOfKind({ kind }: Copy, seen: Sighting): boolean {
  return kind === undefined || kind === seen.kind;
}

function isNamedAfterPlace({ path, title }: Copy): boolean {
  return title === titleOf({ path, title: '' });
}

/** Undefined if there is no game at the path. Throws for one that cannot be read. */
function readSighting(path: string): Sighting | undefined {
  const game = placeExists(path) ? findGames(path, { depth: 0 })[0] : undefined;
  return game && new Sighting(game, game.facts());
}

/** Undefined if there is no game at the path that can be read. */
export function sightingAt(path: string): Sighting | undefined {
  try {
    return readSighting(path);
  } catch {
    return undefined;
  }
}

function isStillThere(copy: Copy): boolean {
  try {
    const seen = copy.hasLeft ? undefined : readSighting(copy.path);
    return seen !== undefined && isOfKind(copy, seen) && isUpdateOf(copy, seen);
  } catch {
    // A game that is damaged has not gone.
    return true;
  }
}

/** The folder around it is missing or empty, as a mount point is without its drive. */
function isUnplugged(path: string): boolean {
  try {
    return readdirSync(dirname(path)).length === 0;
  } catch (error) {
    // Where the folder is a zip, the zip is there.
    return (error as NodeJS.ErrnoException).code !== 'ENOTDIR';
  }
}
