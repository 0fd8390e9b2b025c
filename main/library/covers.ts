import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { OpenOptions } from '../project';
import { writeAtomically } from '../saves';

/** Title screens as PNGs, each made when it is first asked for and kept in a folder that may be deleted. */
export class Covers {
  private readonly folder: string;
  /** Covers are made one at a time, so that the window's other requests are answered in between. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(userDir: string) {
    this.folder = join(userDir, 'covers');
  }

  /** Undefined for a game that has none, or cannot be read. */
  async coverOf(game: { id: string; path: string }, options: () => OpenOptions): Promise<Uint8Array | undefined> {
    const kept = await readFile(this.fileOf(game.id)).catch(() => undefined);
    if (kept) return kept;
    let cover: Uint8Array | undefined;
    const make = async (): Promise<void> => {
      // It brings the whole engine, which would slow every launch.
      const { makeCover } = await import('./make-cover');
      cover = makeCover(game.path, options());
      if (cover) writeAtomically(this.fileOf(game.id), cover);
    };
    // A damaged game says what is wrong when it is opened, and a cover that cannot be kept is only made again.
    await (this.turn = this.turn
      .then(() => setImmediate())
      .then(make)
      .catch(() => undefined));
    return cover;
  }

  forget(id: string): Promise<void> {
    return rm(this.fileOf(id), { force: true }).catch(() => undefined);
  }

  private fileOf(id: string): string {
    return join(this.folder, `${id}.png`);
  }
}
