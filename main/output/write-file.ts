import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Writes a file under `root` by a path that comes from a game, and so may try to climb out. */
export async function writeUnder(root: string, path: string, content: Uint8Array | string): Promise<void> {
  const parts = path.split('/');
  const isUnsafe = (part: string): boolean => part === '..' || (process.platform === 'win32' && /[\\:]/.test(part));
  if (parts.some(isUnsafe)) throw new Error(`${path} is not a name that can be written.`);
  const target = join(root, ...parts);
  await mkdir(dirname(target), { recursive: true });
  await writeFile(target, content);
}
