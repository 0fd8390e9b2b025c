import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { FolderOverlay, type StorageLimits } from '../../../main/guest/folder-overlay';
import { FileIndex, listedVolume } from '../../../playback/files';
import { VirtualDisk } from '../../../playback/guest/virtual-disk';
import type { Files } from '../../support/guest-games';

export const bytesOf = (contents: string | Uint8Array) => new Uint8Array(Buffer.from(contents));
export const textOf = (bytes: Uint8Array | undefined) => bytes && Buffer.from(bytes).toString();

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'koma-guest-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function filesOf(files: Files): FileIndex {
  const listed = Object.entries(files).map(([path, contents]) => ({
    parts: path.split('/'),
    size: bytesOf(contents).length,
    read: () => bytesOf(contents),
  }));
  return new FileIndex(listedVolume(listed));
}

export function diskOf(files: Files, saveDir = scratchFolder(), limits?: StorageLimits): VirtualDisk {
  return new VirtualDisk(filesOf(files), new FolderOverlay(saveDir, limits));
}
