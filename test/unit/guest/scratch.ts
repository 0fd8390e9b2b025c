import { FolderOverlay, type StorageLimits } from '../../../main/sandbox/folder-overlay';
import { FileIndex, listedVolume } from '../../../playback/files';
import { MvMzDisk } from '../../../engines/mvmz/disk';
import { tempFolder, type Files } from '../../support/temp-folder';

export const bytesOf = (contents: string | Uint8Array) => new Uint8Array(Buffer.from(contents));
export const textOf = (bytes: Uint8Array | undefined) => bytes && Buffer.from(bytes).toString();

export function filesOf(files: Files): FileIndex {
  const listed = Object.entries(files).map(([path, contents]) => ({
    parts: path.split('/'),
    size: bytesOf(contents).length,
    read: () => bytesOf(contents),
  }));
  return new FileIndex(listedVolume(listed));
}

export function diskOf(files: Files, saveDir = tempFolder(), limits?: StorageLimits): MvMzDisk {
  return new MvMzDisk(filesOf(files), new FolderOverlay(saveDir, limits));
}
