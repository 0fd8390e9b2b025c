import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { basename } from 'node:path';

const MAX_SLUG_LENGTH = 32;

function canonical(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    // A folder inside a zip.
    return path;
  }
}

/**
 * Names a game by where it is, and is safe as a file name. Titles cannot serve: many games are "Untitled", and a
 * game could claim another's title to reach its saves.
 */
export function gameId(path: string): string {
  const real = canonical(path);
  const slug = basename(real)
    .normalize('NFKD')
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(0, MAX_SLUG_LENGTH);
  return `${slug ?? 'game'}-${createHash('sha256').update(real).digest('hex').slice(0, 12)}`;
}
