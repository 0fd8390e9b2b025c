import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { decodeImage, encodePng, toRgba } from '../../formats/images';
import { openProject, type OpenOptions } from '../project';
import { writeAtomically } from '../saves/atomic-write';
import { savesRoot } from '../saves/save-folder';
import type { Entry } from './library-file';

/** Covers are shrunk by whole steps until they are no wider than this. */
const MAX_WIDTH = 480;

/**
 * A game's cover is the player's own, or else its title picture, or else its latest screenshot. Title pictures are made
 * when first asked for, and kept in a folder that may be deleted.
 */
export class Covers {
  private readonly folder: string;
  private readonly ownFolder: string;
  /** Covers are made one at a time, so that the window's other requests are answered in between. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly userDir: string) {
    this.ownFolder = join(userDir, 'own-covers');
    this.folder = join(userDir, 'covers');
  }

  /** Undefined for a game that has none, or cannot be read. */
  async coverOf(game: Entry, options: () => OpenOptions): Promise<Uint8Array | undefined> {
    const read = (file: string): Promise<Uint8Array | undefined> => readFile(file).catch(() => undefined);
    const own = game.ownCover ? await read(join(this.ownFolder, game.ownCover)) : undefined;
    const kept = own ?? (await read(this.fileOf(game.id)));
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
    return cover ?? this.screenshotOf(game.id).catch(() => undefined);
  }

  /** Returns the name of its file. Throws for what is no picture. */
  keepOwn(id: string, png: Uint8Array): string {
    const name = `${id}-${Date.now()}.png`;
    writeAtomically(join(this.ownFolder, name), shrunkPng(png));
    return name;
  }

  async dropOwn(name: string): Promise<void> {
    if (name) await rm(join(this.ownFolder, name), { force: true });
  }

  forget(id: string): Promise<void> {
    return rm(this.fileOf(id), { force: true }).catch(() => undefined);
  }

  private async screenshotOf(id: string): Promise<Uint8Array | undefined> {
    const folder = join(savesRoot(this.userDir), id, 'screenshots');
    // They are named for the time at which they were taken.
    const latest = (await readdir(folder))
      .filter((name) => name.endsWith('.png'))
      .sort()
      .at(-1);
    return latest === undefined ? undefined : shrunkPng(await readFile(join(folder, latest)));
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
