export { ByteReader } from './byte-reader';
export { ByteWriter } from './byte-writer';
export { bigEndian, crc32, fromHex, hasSignature, littleEndian, sameBytes, signatureBytes, toHex } from './bytes';
export { FormatError, namingFile } from './format-error';
export { inflate, inflateZlib } from './inflate';
