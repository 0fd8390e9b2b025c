import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import lockfile from 'proper-lockfile';
import signalExit from 'signal-exit';
import { CodedError, phrase } from '../../locale/phrase';

// proper-lockfile listens for every fatal signal. That would keep Ctrl+C from a busy command, and turn a file size limit
// from an error into death. It gains nothing here, since no listener can run while a lock is held.
signalExit.unload();

/** No change takes this long, so an older lock was left by a process that was killed. */
const STALE_MS = 4000;
const GIVE_UP_MS = 4 * STALE_MS;
const PAUSE_MS = 2;

/** Runs `work` while no other process of Koma changes `path`. `work` must not wait for anything. */
export function withLock<Result>(path: string, work: () => Result): Result {
  mkdirSync(dirname(path), { recursive: true });
  const release = acquire(path);
  try {
    return work();
  } finally {
    release();
  }
}

function acquire(path: string): () => void {
  const deadline = performance.now() + GIVE_UP_MS;
  while (performance.now() < deadline) {
    try {
      return lockfile.lockSync(path, { realpath: false, stale: STALE_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS * (1 + Math.random()));
    }
  }
  throw new CodedError(phrase('system.EBUSY'));
}
