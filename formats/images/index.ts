import { encode } from 'fast-png';
import { phrase } from '../../locale/phrase';
import { FormatError, hasSignature } from '../binary';
import { BMP_SIGNATURE, decodeBmp } from './bmp';
import type { DecodedImage, IndexedImage, RgbaImage } from './image';
import { decodePng, PNG_SIGNATURE } from './png-decode';
import { decodeXyz, XYZ_SIGNATURE } from './xyz';

export { decodeBitmapResource } from './bmp';
export { toImage, toRgba, type DecodedImage, type Image, type IndexedImage, type RgbaImage } from './image';

/** Goes by content, because extensions lie. */
export function decodeImage(bytes: Uint8Array): DecodedImage {
  if (hasSignature(bytes, PNG_SIGNATURE)) return decodePng(bytes);
  if (hasSignature(bytes, BMP_SIGNATURE)) return decodeBmp(bytes);
  if (hasSignature(bytes, XYZ_SIGNATURE)) return decodeXyz(bytes);
  if (hasSignature(bytes, '\xff\xd8\xff')) throw new FormatError(phrase('image.jpeg'));
  throw new FormatError(bytes.length === 0 ? phrase('data.empty') : phrase('image.unknown'));
}

type Encodable = Omit<IndexedImage, 'kind'> | Omit<RgbaImage, 'kind'>;

/** An 8-bit PNG: RGBA, or indexed with an opaque palette. */
export function encodePng(image: Encodable): Uint8Array<ArrayBuffer> {
  const { width, height } = image;
  if (!('indices' in image)) return encode({ width, height, data: image.rgba }).slice();
  const palette = Array.from({ length: image.palette.length / 4 }, (_, i) => [
    ...image.palette.subarray(4 * i, 4 * i + 3),
  ]);
  return encode({ width, height, data: image.indices, channels: 1, palette }).slice();
}
