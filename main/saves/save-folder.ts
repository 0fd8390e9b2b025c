import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readJson } from '../../formats/text';
import { placeExists } from '../project/places';
import { writeAtomically } from './atomic-write';

/** Says whose saves a folder holds. */
const LABEL_FILE = '.koma-game.json';
const LABEL_VERSION = 1;

export interface SaveOwner {
  readonly id: string;
  readonly title: string;
  readonly path: string;
}

function readLabel(folder: string): Partial<SaveOwner> {
  try {
    return { ...(readJson(readFileSync(join(folder, LABEL_FILE)), LABEL_FILE).value as object) };
  } catch {
    return {};
  }
}

/** The saves of a game of this title that is no longer where it was. */
function findOrphan(store: string, title: string): string | undefined {
  const isOrphan = (folder: string): boolean => {
    const label = readLabel(folder);
    return label.title === title && typeof label.path === 'string' && !placeExists(label.path);
  };
  const folders = existsSync(store) ? readdirSync(store).filter((name) => !name.startsWith('.')) : [];
  return folders
    .map((name) => join(store, name))
    .filter((folder) => isOrphan(folder) && readdirSync(folder).length > 1)
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
}

/**
 * The per-user folder of a game's saves. A game that has been moved or renamed gets a copy of the saves it had; the
 * old ones stay, in case it was only on a drive that is unplugged.
 */
export function saveFolderOf(userDir: string, { id, title, path }: SaveOwner): string {
  const store = join(userDir, 'saves');
  const folder = join(store, id);
  const staging = join(store, `.${id}.${process.pid}`);
  try {
    const orphan = existsSync(folder) ? undefined : findOrphan(store, title);
    if (orphan) {
      cpSync(orphan, staging, { recursive: true, preserveTimestamps: true });
      renameSync(staging, folder);
      rmSync(join(orphan, LABEL_FILE));
    }
    const label = readLabel(folder);
    if (label.title !== title || label.path !== path) {
      writeAtomically(
        join(folder, LABEL_FILE),
        `${JSON.stringify({ version: LABEL_VERSION, title, path }, null, 2)}\n`,
      );
    }
  } catch {
    // A folder that cannot be written must not stop the game; the first save will say what is wrong.
    if (existsSync(staging)) rmSync(staging, { recursive: true, force: true });
  }
  return folder;
}
