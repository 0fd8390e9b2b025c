import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readJson } from '../../formats/text';
import { ownTitleOf } from '../project/title';
import { writeAtomically } from './atomic-write';

/** Says whose saves a folder holds. */
const LABEL_FILE = '.koma-game.json';
const LABEL_VERSION = 2;

/** One place in which a game has been opened, and how it looked there. */
const Copy = z.object({
  path: z.string(),
  title: z.string(),
  kind: z.string().optional(),
  marks: z.array(z.string()).optional(),
  /** It has moved on from there, so whatever is there now is not this game. */
  hasLeft: z.boolean().optional(),
});
export type Copy = z.infer<typeof Copy>;

/** Version 1 has no `copies`. */
const Label = z.object({
  title: z.string(),
  path: z.string(),
  copies: z.array(Copy).min(1).optional().catch(undefined),
});

/** A game that has a save folder. */
export interface KnownGame {
  readonly id: string;
  /** As it is shown. */
  readonly title: string;
  /** The latest first; never empty. */
  readonly copies: readonly Copy[];
}

export function savesRoot(userDir: string): string {
  return join(userDir, 'saves');
}

export function readLabel(userDir: string, id: string): KnownGame | undefined {
  try {
    const bytes = readFileSync(join(savesRoot(userDir), id, LABEL_FILE));
    const { title, path, copies } = Label.parse(readJson(bytes, LABEL_FILE).value);
    return { id, title, copies: copies ?? [{ path, title: ownTitleOf({ title }) }] };
  } catch {
    return undefined;
  }
}

export function writeLabel(userDir: string, { id, title, copies }: KnownGame): void {
  const label = { version: LABEL_VERSION, title, path: copies[0].path, copies };
  writeAtomically(join(savesRoot(userDir), id, LABEL_FILE), `${JSON.stringify(label, null, 2)}\n`);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => !name.startsWith('.'));
  } catch {
    return [];
  }
}

export function readLabels(userDir: string): KnownGame[] {
  return namesIn(savesRoot(userDir)).flatMap((id) => readLabel(userDir, id) ?? []);
}

/** When a file in a game's folder was last written; zero if it holds none. */
export function lastSaved(userDir: string, id: string): number {
  const newestIn = (path: string): number => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
    return namesIn(path).reduce((newest, name) => Math.max(newest, newestIn(join(path, name))), 0);
  };
  return newestIn(join(savesRoot(userDir), id));
}

/** The per-user folder of a game's saves. One that is new is labelled, so that what goes into it can follow the game. */
export function saveFolderOf(
  userDir: string,
  { id, title, path }: { id: string; title: string; path: string },
): string {
  const folder = join(savesRoot(userDir), id);
  try {
    if (!existsSync(folder)) writeLabel(userDir, { id, title, copies: [{ path, title: ownTitleOf({ title }) }] });
  } catch {
    // A folder that cannot be written must not stop the game; the first save will say what is wrong.
  }
  return folder;
}
