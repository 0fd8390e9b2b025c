import { join } from 'node:path';
import { handle } from '../../playback/protocol/handlers';
import { ListCopies, RemoveCopies, StopUnpacking, UnpackProgress } from '../../playback/protocol/unpacking';
import type { HostContext, Service } from '../services/service';
import { withUnpacking } from '.';
import { keepCopiesIn, listCopies, openedKeys, removeCopy } from './copies';

/** Unpacks for the page, which sees the progress, can stop it, and can free the space. */
export class UnpackService implements Service {
  readonly handlers = [
    handle(StopUnpacking, () => this.dispose()),
    handle(ListCopies, () => listCopies().map((copy) => ({ ...copy, isOpen: this.inUse.has(copy.key) }))),
    handle(RemoveCopies, (keys) => keys.forEach(removeCopy)),
  ];
  private inUse = new Set<string>();
  private stopper = new AbortController();

  constructor(private readonly context: HostContext) {
    keepCopiesIn(join(context.userDir, 'unpacked'));
  }

  /** With a `signal` of its own, the work is stopped by that alone. */
  run<T>(open: () => T, signal: AbortSignal = this.stopper.signal): Promise<T> {
    const attempt = (): T => (openedKeys.clear(), open());
    return withUnpacking(attempt, { signal, onProgress: (state) => this.context.emit(UnpackProgress, state ?? null) });
  }

  gameOpened(): void {
    this.inUse = new Set(openedKeys);
  }

  dispose(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
  }
}
