import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { printable } from '../../formats/text/names';
import type { Unpacking } from '../../playback/protocol/unpacking';
import { keepCopiesIn, keyOf, NotUnpacked } from './copies';

export { NotUnpacked };

export interface UnpackOptions {
  /** Hears undefined when an archive is done with. */
  onProgress?(state: Unpacking | undefined): void;
  readonly signal?: AbortSignal;
}

/** One line on a terminal, which is gone when the work is done. */
function showOnTerminal(state: Unpacking | undefined): void {
  if (!process.stderr.isTTY) return;
  const share = state?.total ? ` ${Math.floor((100 * state.done) / state.total)}%` : '';
  process.stderr.write(`\r\x1b[K${state ? `Unpacking ${printable(basename(state.archive))}${share}` : ''}`);
}

/** Runs something that opens a path, and runs it again after unpacking each archive that it needs. */
export async function withUnpacking<T>(
  open: () => T,
  options: UnpackOptions = { onProgress: showOnTerminal },
): Promise<T> {
  const tried = new Set<string>();
  for (;;) {
    try {
      return open();
    } catch (error) {
      if (!(error instanceof NotUnpacked)) throw error;
      const step = `${error.needs} ${keyOf(error.archive)}`;
      if (tried.has(step)) throw error;
      tried.add(step);
      await (await import('./unpack')).unpack(error, options);
    }
  }
}

/** For a verb that writes nowhere but in `folder`: what it unpacks goes there, until it ends. */
export function unpackTemporarilyIn(folder: string): void {
  const temporary = join(folder, `.koma-partial-${process.pid}-copies`);
  keepCopiesIn(temporary);
  process.on('exit', () => {
    try {
      rmSync(temporary, { recursive: true, force: true });
    } catch {
      // The folder could not be written, which has been reported.
    }
  });
}
