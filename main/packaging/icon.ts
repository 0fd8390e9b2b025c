import { readFileSync } from 'node:fs';
import { FormatError, namingFile } from '../../formats/binary';
import { decodeImage, encodePng, toRgba } from '../../formats/images';
import { CodedError, phrase, wordingOf } from '../../locale/phrase';
import type { Packaging } from './contents';

export interface IconImage {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array | Uint8ClampedArray;
}

const ICO_SIDES = [16, 32, 48, 256];
const ICNS_TYPES = { ic07: 128, ic08: 256, ic09: 512 };

export function iconImageOf(bytes: Uint8Array): IconImage {
  const image = decodeImage(bytes);
  return { width: image.width, height: image.height, rgba: toRgba(image, false) };
}

export function readIconFile(path: string): IconImage {
  try {
    return namingFile(path, () => iconImageOf(readFileSync(path)));
  } catch (cause) {
    if (cause instanceof FormatError) throw cause;
    throw new CodedError(phrase('file.unreadable', { path, cause: wordingOf(cause) }), { cause });
  }
}

/** The first of a game's images that can be read. */
export function iconOfGame(sources: Packaging['icons']): IconImage | undefined {
  for (const source of sources) {
    try {
      const bytes = source();
      if (bytes) return iconImageOf(bytes);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
    }
  }
  return undefined;
}

/** The middle square of a picture as a PNG. Enlarging keeps pixels sharp, and shrinking averages them. */
export function iconPng({ width, height, rgba }: IconImage, side: number): Uint8Array {
  const square = Math.min(width, height);
  const [left, top] = [(width - square) >> 1, (height - square) >> 1];
  const span = (at: number): [number, number] => {
    const from = Math.floor((at * square) / side);
    return [from, Math.max(from + 1, Math.floor(((at + 1) * square) / side))];
  };
  const result = new Uint8Array(side * side * 4);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [[x0, x1], [y0, y1]] = [span(pixel % side), span(Math.floor(pixel / side))];
    const sums = [0, 0, 0, 0];
    for (let y = y0; y < y1; y++) {
      for (let x = x0; x < x1; x++) {
        const at = ((top + y) * width + left + x) * 4;
        for (let channel = 0; channel < 3; channel++) sums[channel] += rgba[at + channel] * rgba[at + 3];
        sums[3] += rgba[at + 3];
      }
    }
    for (let channel = 0; channel < 3; channel++) result[pixel * 4 + channel] = sums[channel] / (sums[3] || 1);
    result[pixel * 4 + 3] = sums[3] / ((x1 - x0) * (y1 - y0));
  }
  return encodePng({ width: side, height: side, rgba: result });
}

// electron-builder would download a tool to make these two. Both formats can simply hold PNGs.

export function iconIco(picture: IconImage): Uint8Array {
  const images = ICO_SIDES.map((side) => iconPng(picture, side));
  const directory = Buffer.alloc(6 + 16 * images.length);
  directory.writeUInt16LE(1, 2);
  directory.writeUInt16LE(images.length, 4);
  let offset = directory.length;
  images.forEach(({ length }, index) => {
    const entry = directory.subarray(6 + 16 * index);
    // A side of 256 is written as 0.
    entry[0] = entry[1] = ICO_SIDES[index] & 0xff;
    entry.writeUInt16LE(1, 4);
    entry.writeUInt16LE(32, 6);
    entry.writeUInt32LE(length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += length;
  });
  return Buffer.concat([directory, ...images]);
}

export function iconIcns(picture: IconImage): Uint8Array {
  const chunk = (type: string, content: Uint8Array): Buffer => {
    const header = Buffer.alloc(8, type);
    header.writeUInt32BE(header.length + content.length, 4);
    return Buffer.concat([header, content]);
  };
  return chunk(
    'icns',
    Buffer.concat(Object.entries(ICNS_TYPES).map(([type, side]) => chunk(type, iconPng(picture, side)))),
  );
}
