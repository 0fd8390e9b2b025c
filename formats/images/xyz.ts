import { ByteReader, inflateZlib } from '../binary';
import { checkImageSize, PALETTE_SIZE, readPalette, type IndexedImage } from './image';

export const XYZ_SIGNATURE = 'XYZ1';
const PALETTE_BYTES = PALETTE_SIZE * 3;

/** RPG Maker's own format: a size, then a palette and indices in one zlib stream. */
export function decodeXyz(bytes: Uint8Array): IndexedImage {
  const input = new ByteReader(bytes, XYZ_SIGNATURE.length);
  const width = input.u16();
  const height = input.u16();
  checkImageSize(width, height);
  const data = inflateZlib(input.take(input.remaining), PALETTE_BYTES + width * height);
  return { kind: 'indexed', width, height, indices: data.slice(PALETTE_BYTES), palette: readPalette(data, 3, 'rgb') };
}
