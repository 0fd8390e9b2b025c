import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { CodedError, phrase, wordingOf } from '../../locale/phrase';
import { appRoot } from '../app-root';
import { removeAbandonedScratch, SCRATCH_PREFIX } from '../output/staged-folder';
import { ProjectError } from '../project/errors';
import {
  copiesFolder,
  DATA_FILE,
  keyOf,
  listCopies,
  LISTING_FILE,
  LISTING_VERSION,
  refusals,
  removeCopy,
  type Listing,
  type NotUnpacked,
} from './copies';
import type { ExtractJob } from './extract';
import type { UnpackOptions } from '.';
import type { WorkerNews } from './worker';

type Outcome = Exclude<WorkerNews, { done: number }>;

/** Undefined if it was stopped. */
async function inWorker(
  job: ExtractJob,
  onProgress: (done: number, total: number) => void,
  signal?: AbortSignal,
): Promise<Outcome | undefined> {
  if (signal?.aborted) return undefined;
  const worker = new Worker(join(appRoot(), 'out/unpack/worker.cjs'), { workerData: job });
  const stop = (): void => void worker.terminate();
  signal?.addEventListener('abort', stop);
  try {
    return await new Promise((resolve, reject) => {
      worker.on('message', (news: WorkerNews) => ('done' in news ? onProgress(news.done, news.total) : resolve(news)));
      worker.on('error', reject).on('exit', () => resolve(undefined));
    });
  } finally {
    signal?.removeEventListener('abort', stop);
    await worker.terminate();
  }
}

/** Lists or unpacks an archive on another thread. The result is put in place only when it is whole. */
export async function unpack({ archive, needs }: NotUnpacked, { onProgress, signal }: UnpackOptions): Promise<void> {
  const { path, source, kind, start, isOnDisk } = archive;
  const [folder, key] = [copiesFolder(), keyOf(archive)];
  let outcome: Outcome | undefined;
  let scratch: string | undefined;
  const clear = (): void => void (scratch && rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  process.on('exit', clear);
  try {
    onProgress?.({ archive: path, done: 0, total: 0 });
    mkdirSync(folder, { recursive: true });
    // The folder itself is a temporary one for `koma run`.
    for (const each of [folder, dirname(folder)]) removeAbandonedScratch(each);
    scratch = mkdtempSync(join(folder, SCRATCH_PREFIX));
    const file = isOnDisk ? path : join(scratch, 'archive');
    if (!isOnDisk) await writeFile(file, source.read(0, source.size));
    const dataFile = needs === 'files' ? join(scratch, DATA_FILE) : undefined;
    const job = { file, size: source.size, kind, start, scratch, dataFile };
    outcome = await inWorker(job, (done, total) => onProgress?.({ archive: path, done, total }), signal);
    if (outcome && 'failed' in outcome) {
      if (!outcome.isOfArchive) throw new CodedError(outcome.failed);
      refusals.set(key, outcome.failed);
    } else if (outcome) {
      const listing: Listing = { version: LISTING_VERSION, archive: path, files: outcome.files };
      writeFileSync(join(scratch, LISTING_FILE), JSON.stringify(listing));
      // An earlier version of the archive is of no more use.
      for (const old of listCopies()) if (old.archive === path && old.key !== key) removeCopy(old.key);
      // File by file, since another Koma may be reading the same copy.
      mkdirSync(join(folder, key), { recursive: true });
      for (const name of dataFile ? [DATA_FILE, LISTING_FILE] : [LISTING_FILE]) {
        renameSync(join(scratch, name), join(folder, key, name));
      }
    }
  } catch (error) {
    throw new ProjectError(phrase('archive.unwritable', { path, folder, cause: wordingOf(error) }));
  } finally {
    clear();
    process.off('exit', clear);
    onProgress?.(undefined);
  }
  if (!outcome) throw new ProjectError(phrase('archive.stopped', { path }));
}
