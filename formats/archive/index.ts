export { listAsar, type AsarEntry } from './asar';
export { readListing, type ListedEntry } from './listing';
export { archiveIn, isEnigmaBox, isProgram, type ArchiveKind, type FoundArchive } from './sniff';
export { listZip, obstacleTo, sourceOf, unpackEntry, type ByteSource, type ZipEntry } from './zip';
