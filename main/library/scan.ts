import { setImmediate } from 'node:timers/promises';
import { messageOf, phrase, wordingOf, type Wording } from '../../locale/phrase';
import type { ScanState } from '../../playback/protocol/shell';
import { findGamesInArchive, searchForGames, type FoundGame } from '../project';
import type { HostContext } from '../services/service';
import type { NotUnpacked } from '../unpack';
import type { Facts } from './library-file';

/** The search shares its thread with the window's other requests, and lets them in this often. */
const SLICE_MS = 25;
const DEPTH = 5;

interface ScanOptions {
  /** Games that are listed already, which need no second look. */
  isKnown(path: string): boolean;
  /** Whether a listed game is inside this archive, which then need not be unpacked again. */
  holdsKnown(path: string): boolean;
  unpacking: HostContext['unpacking'];
  read(game: FoundGame): Facts;
  onProgress(state: ScanState): void;
  signal: AbortSignal;
}

/** Finds the games under a folder, then reads each. Stopping it returns those read so far. */
export async function scanFolder(
  folder: string,
  { isKnown, holdsKnown, unpacking, read, onProgress, signal }: ScanOptions,
): Promise<{ games: Facts[]; known: number; problems: Wording[] }> {
  const found: FoundGame[] = [];
  const games: Facts[] = [];
  const problems: Wording[] = [];
  let sliceEnd = 0;
  const mayGoOn = async (done: number, total: number): Promise<boolean> => {
    if (performance.now() >= sliceEnd) {
      onProgress({ done, total, found: found.length });
      await setImmediate();
      sliceEnd = performance.now() + SLICE_MS;
    }
    return !signal.aborted;
  };

  let passedOver = 0;
  const passOver = (path: string): boolean => isKnown(path) && ++passedOver > 0;
  const note = (problem: Wording): void => void problems.push(problem);
  const options = { depth: DEPTH, onProblem: note, onSkipped: note, passOver };
  const archives: string[] = [];
  const onPacked = ({ archive }: NotUnpacked): void => void archives.push(archive.path);
  for (const game of searchForGames(folder, { ...options, onPacked })) {
    if (game) found.push(game);
    if (!(await mayGoOn(0, 0))) break;
  }
  for (const path of archives) {
    if (!(await mayGoOn(0, 0))) break;
    try {
      if (holdsKnown(path)) passedOver++;
      else found.push(...(await unpacking(() => findGamesInArchive(path, { depth: DEPTH, onProblem: note }), signal)));
    } catch (error) {
      if (!signal.aborted) note(wordingOf(error));
    }
  }
  const fresh = found.filter(({ path }) => !isKnown(path));
  for (const [done, game] of fresh.entries()) {
    if (!(await mayGoOn(done, fresh.length))) break;
    try {
      games.push(read(game));
    } catch (error) {
      const cause = wordingOf(error);
      problems.push(messageOf(error).includes(game.path) ? cause : phrase('file.named', { file: game.path, cause }));
    }
  }
  return { games, known: passedOver + found.length - fresh.length, problems };
}
