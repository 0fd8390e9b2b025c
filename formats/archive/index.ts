import { hasSignature } from '../binary';

export { listZip, obstacleTo, sourceOf, unpackEntry, type ByteSource, type ZipEntry } from './zip';

const SIGNATURES = [
  { kind: 'zip', signature: 'PK', offset: 0 },
  { kind: 'RAR', signature: 'Rar!', offset: 0 },
  { kind: '7z', signature: '7z\xbc\xaf', offset: 0 },
  { kind: 'gzip', signature: '\x1f\x8b', offset: 0 },
  { kind: 'LZH', signature: '-lh', offset: 2 },
  { kind: 'CAB', signature: 'MSCF', offset: 0 },
  { kind: 'tar', signature: 'ustar', offset: 257 },
] as const;

/** How much of a file `sniffArchive` needs. */
export const ARCHIVE_HEAD_BYTES = 262;

export function sniffArchive(head: Uint8Array): (typeof SIGNATURES)[number]['kind'] | undefined {
  return SIGNATURES.find(({ signature, offset }) => hasSignature(head, signature, offset))?.kind;
}
