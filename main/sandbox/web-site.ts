import type { GuestLayout } from '../../engines/mvmz/detect';
import { joinPath, segmentsOf } from '../../playback/sandbox/paths';
import type { GuestFiles } from '../../playback/protocol/guest-disk';
import { injectRuntime, readRuntimeScript } from './page';

/** File hosts often hide names that start with a dot. */
const RUNTIME_FILE = 'koma-runtime.js';

/**
 * What makes a copy of a game run on a plain file host: files to write over or beside its own, by path.
 * `keptPaths` are the files in that copy, spelled as they are there.
 */
export function guestWebFiles(
  { files, layout }: { files: GuestFiles; layout: GuestLayout },
  gameId: string,
  keptPaths: readonly string[],
  runtimeScript = readRuntimeScript(),
): Map<string, Uint8Array> {
  const { page, contentDir } = layout;
  const html = files.read(page);
  if (!html) throw new Error(`${page} cannot be read.`);
  const sizes = Object.fromEntries(keptPaths.map((path) => [joinPath(path), files.stat(path)?.size ?? 0]));
  const boot = { page, contentDir, testPlay: false, web: { gameId, files: sizes } };
  const scriptUrl = '../'.repeat(segmentsOf(page).length - 1) + RUNTIME_FILE;
  return new Map([
    [RUNTIME_FILE, runtimeScript],
    [page, injectRuntime(html, scriptUrl, boot)],
  ]);
}
