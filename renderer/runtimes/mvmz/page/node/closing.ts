import type { EventEmitter } from 'events';

/** Raised on the page's window when the shell is about to stop the game. */
export const CLOSE_REQUESTED = 'koma-close-requested';

/** Ends a game in NW.js's order, so that the plugins which save on the way out do. */
export class Closing {
  private isAsking = false;
  private hasEnded = false;
  private finish: () => void;

  constructor(
    private readonly mainWindow: EventEmitter,
    private readonly process: EventEmitter,
    outlets: { quit(): void; closed(): void },
  ) {
    this.finish = outlets.quit;
    addEventListener(CLOSE_REQUESTED, () => {
      this.finish = outlets.closed;
      this.close();
    });
  }

  /** A listener for `close` takes over, and closes by force when it is done. */
  readonly close = (force?: unknown): void => {
    if (force === true || this.isAsking || this.hasEnded) return this.quit();
    this.isAsking = true;
    try {
      if (!this.mainWindow.emit('close')) this.quit();
    } finally {
      this.isAsking = false;
    }
  };

  readonly quit = (): void => {
    if (this.hasEnded) return this.finish();
    this.hasEnded = true;
    try {
      // The page is killed rather than unloaded.
      for (const name of ['beforeunload', 'unload']) dispatchEvent(new Event(name));
      this.process.emit('exit', 0);
    } finally {
      this.finish();
    }
  };

  /** Only for a page that keeps its disk itself: no request reaches a host from a tab that is closing. */
  followTab(): void {
    addEventListener('pagehide', ({ persisted }) => {
      if (persisted || this.hasEnded) return;
      [this.hasEnded, this.finish] = [true, () => {}];
      this.mainWindow.emit('close');
      this.process.emit('exit', 0);
    });
  }
}
