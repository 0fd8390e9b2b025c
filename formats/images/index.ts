import { FormatError, hasSignature } from '../binary';
import { BMP_SIGNATURE, decodeBmp } from './bmp';
import type { DecodedImage } from './image';
import { decodePng, PNG_SIGNATURE } from './png-decode';
import { decodeXyz, XYZ_SIGNATURE } from './xyz';

export { decodeBitmapResource } from './bmp';
export { toImage, toRgba, type DecodedImage, type Image, type IndexedImage, type RgbaImage } from './image';
export { encodePng } from './png-encode';

/** Goes by content, because extensions lie. */
export function decodeImage(bytes: Uint8Array): DecodedImage {
  if (hasSignature(bytes, PNG_SIGNATURE)) return decodePng(bytes);
  if (hasSignature(bytes, BMP_SIGNATURE)) return decodeBmp(bytes);
  if (hasSignature(bytes, XYZ_SIGNATURE)) return decodeXyz(bytes);
  if (hasSignature(bytes, '\xff\xd8\xff')) throw new FormatError('it is a JPEG, which RPG Maker cannot show');
  throw new FormatError(bytes.length === 0 ? 'the file is empty' : 'it is not a PNG, BMP or XYZ image');
}
