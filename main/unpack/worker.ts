// Built by vite.unpack.config.ts into a folder of its own, which packaged games do not get.
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import type { SevenZipModuleFactory } from '7z-wasm';
import type { ListedEntry } from '../../formats/archive';
import { FormatError } from '../../formats/binary';
import { wordingOf, type Wording } from '../../locale/phrase';
import { Extraction, type ExtractJob } from './extract';

export type WorkerNews =
  | { done: number; total: number }
  | { files: ListedEntry[] }
  /** `isOfArchive` is false when the fault is the disk's. */
  | { failed: Wording; isOfArchive: boolean };

const PROGRESS_MS = 100;

const post = (news: WorkerNews): void => parentPort?.postMessage(news);
let nextReport = 0;

function report(done: number, total: number): void {
  if (performance.now() < nextReport) return;
  nextReport = performance.now() + PROGRESS_MS;
  post({ done, total });
}

const load = createRequire(import.meta.url)('./7zz.cjs') as SevenZipModuleFactory;
new Extraction(load, workerData as ExtractJob, report).run().then(
  (files) => post({ files }),
  (error: unknown) => post({ failed: wordingOf(error), isOfArchive: error instanceof FormatError }),
);
