import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FormatError } from '../../formats/binary';
import type { GameFacts } from '../kinds/kind';
import type { GamePlace } from './places';
import { isSameTitle, ownTitleOf } from './title';

const MAX_SLUG_LENGTH = 32;
/** Enough to tell games apart, and few enough not to slow a launch. */
const MAX_MARKS = 16;
const MAX_HASHED_BYTES = 1024 * 1024;
/** An update leaves at least this share of the files alone, or the player is asked. */
const LEAST_SHARE = 1 / 3;

/** The path without links, also for a folder inside a zip. */
export function canonical(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(canonical(dirname(path)), basename(path));
  }
}

/** The id of a game that is first seen at this path. Safe as a file name. The game keeps it when it moves. */
export function gameId(path: string): string {
  let real = path;
  try {
    real = realpathSync.native(path);
  } catch {
    // A folder inside a zip goes by the path as given.
  }
  const slug = basename(real)
    .normalize('NFKD')
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(0, MAX_SLUG_LENGTH);
  return `${slug ?? 'game'}-${createHash('sha256').update(real).digest('hex').slice(0, 12)}`;
}

/** What a game is recognised by. A title cannot serve alone: many games are "Untitled", and any game can claim one. */
export interface Traits {
  /** Empty for a placeholder. */
  readonly title: string;
  /** A hash of each of its telling files. Absent if it was only seen by a release that took none. */
  readonly marks?: readonly string[];
}

export function traitsOf({ files }: GamePlace, facts: GameFacts): Required<Traits> {
  const markOf = (path: string): string[] => {
    const size = files.stat(path)?.size;
    if (size === undefined) return [];
    try {
      const content = size > MAX_HASHED_BYTES ? `${size}` : (files.read(path) ?? '');
      return [createHash('sha256').update(basename(path).toLowerCase()).update(content).digest('hex').slice(0, 12)];
    } catch (error) {
      if (error instanceof FormatError) return [];
      throw error;
    }
  };
  return { title: ownTitleOf(facts), marks: (facts.tellingFiles?.() ?? []).slice(0, MAX_MARKS).flatMap(markOf) };
}

function sharedMarks({ marks: a = [] }: Traits, { marks: b = [] }: Traits): number {
  return a.filter((mark) => b.includes(mark)).length;
}

export function areIdentical(a: Traits, b: Traits): boolean {
  const shared = sharedMarks(a, b);
  return shared > 0 && shared === a.marks?.length && shared === b.marks?.length;
}

/** Unnamed games share most files with every other project that was begun in the same editor. */
export function shareFiles(a: Traits, b: Traits): boolean {
  const shared = sharedMarks(a, b);
  return shared > 0 && shared >= LEAST_SHARE * Math.min(a.marks?.length ?? 0, b.marks?.length ?? 0);
}

/** Whether what was seen in two places is one game, perhaps in two versions. */
export function areOneGame(a: Traits, b: Traits): boolean {
  return areIdentical(a, b) || (a.title !== '' && isSameTitle(a.title, b.title) && shareFiles(a, b));
}

/** In one place less is asked: an update may change the title, or every file, but another game changes both. */
export function isUpdateOf(old: Traits, now: Traits): boolean {
  return !old.marks || isSameTitle(old.title, now.title) || shareFiles(old, now);
}
