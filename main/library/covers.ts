import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { decodeImage, encodePng, toRgba } from '../../formats/images';
import { openProject, type OpenOptions } from '../project';
import { writeAtomically } from '../saves/atomic-write';

/** Covers are shrunk by whole steps until they are no wider than this. */
const MAX_WIDTH = 480;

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
      const image = await openProject(game.path, options()).cover?.();
      cover = image && shrunkPng(image);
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

function shrunkPng(bytes: Uint8Array): Uint8Array {
  const image = decodeImage(bytes);
  const source = toRgba(image, false);
  const step = Math.ceil(image.width / MAX_WIDTH);
  const [width, height] = [Math.floor(image.width / step), Math.max(1, Math.floor(image.height / step))];
  const rgba = new Uint8Array(width * height * 4);
  for (let at = 0; at < rgba.length; at++) {
    const corner = (Math.floor((at >> 2) / width) * image.width + ((at >> 2) % width)) * step * 4 + (at & 3);
    let sum = 0;
    for (let y = 0; y < step; y++) for (let x = 0; x < step; x++) sum += source[corner + (y * image.width + x) * 4];
    rgba[at] = sum / step ** 2;
  }
  return encodePng({ width, height, rgba });
}
