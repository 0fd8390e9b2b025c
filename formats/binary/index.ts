export { ByteReader } from './byte-reader';
export { ByteWriter } from './byte-writer';
export { fromHex, hasSignature, sameBytes, signatureBytes, toHex } from './bytes';
export { FormatError, namingFile } from './format-error';
export { crc32 } from './crc32';
export { inflate, inflateZlib } from './inflate';
