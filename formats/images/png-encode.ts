import { zlibSync } from 'fflate';
import { ByteWriter, crc32, signatureBytes } from '../binary';
import type { IndexedImage, RgbaImage } from './image';
import { COLOUR_TYPE, PNG_SIGNATURE } from './png-decode';

type Encodable = Omit<IndexedImage, 'kind'> | Omit<RgbaImage, 'kind'>;

function writeChunk(output: ByteWriter, type: string, body: Uint8Array): void {
  const typed = new Uint8Array(4 + body.length);
  typed.set(signatureBytes(type));
  typed.set(body, 4);
  output.u32BigEndian(body.length);
  output.bytes(typed);
  output.u32BigEndian(crc32(typed));
}

/** An 8-bit PNG: RGBA, or indexed with an opaque palette. */
export function encodePng(image: Encodable): Uint8Array<ArrayBuffer> {
  const isIndexed = 'indices' in image;
  const pixels = isIndexed ? image.indices : image.rgba;
  const rowBytes = image.width * (isIndexed ? 1 : 4);
  // Each row starts with filter 0, none, which suits pixel art.
  const rows = new Uint8Array((rowBytes + 1) * image.height);
  for (let y = 0; y < image.height; y++) {
    rows.set(pixels.subarray(y * rowBytes, (y + 1) * rowBytes), y * (rowBytes + 1) + 1);
  }

  const header = new ByteWriter();
  header.u32BigEndian(image.width);
  header.u32BigEndian(image.height);
  header.bytes(Uint8Array.of(8, isIndexed ? COLOUR_TYPE.indexed : COLOUR_TYPE.rgba, 0, 0, 0));

  const output = new ByteWriter();
  output.bytes(signatureBytes(PNG_SIGNATURE));
  writeChunk(output, 'IHDR', header.finish());
  if (isIndexed) {
    const colours = image.palette.filter((_, i) => i % 4 !== 3);
    writeChunk(output, 'PLTE', colours);
  }
  writeChunk(output, 'IDAT', zlibSync(rows, { level: 3 }));
  writeChunk(output, 'IEND', new Uint8Array(0));
  return output.finish();
}
