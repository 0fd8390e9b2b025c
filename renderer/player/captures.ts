import type { Backend } from '../../playback/protocol/channel';
import { WriteStored, type StorageFolder } from '../../playback/protocol/storage';

const DOWNLOAD_LIFETIME_MS = 60_000;

/** Stores a screenshot or a replay under the date and time, and returns where. A static page downloads it instead. */
export async function storeCapture(
  backend: Backend,
  game: string,
  folder: StorageFolder,
  extension: string,
  bytes: Uint8Array,
): Promise<string> {
  const now = new Date();
  const localTime = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const name = `${localTime.slice(0, -1).replace('T', '_').replace(/[:.]/g, '-')}${extension}`;
  if (backend.hasDisk) return backend.call(WriteStored, { game, folder, name, bytes });
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
  return name;
}
