import { phrase } from '../../locale/phrase';
import type { Backend } from '../../playback/protocol/channel';
import type { Notice } from '../../playback/protocol/notices';
import { captureName, storeCapture } from '../../playback/protocol/storage';

const DOWNLOAD_LIFETIME_MS = 60_000;

export function offerDownload({ name, bytes }: { name: string; bytes: Uint8Array }): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

/** Stores a screenshot, and returns the notice that says where. A static page also downloads it. */
export async function storeScreenshot(backend: Backend, game: string, bytes: Uint8Array): Promise<Notice> {
  const file = { game, folder: 'screenshots', name: captureName('.png'), bytes } as const;
  if (!backend.hasDisk) offerDownload(file);
  const path = await storeCapture(backend, file);
  return { kind: 'screenshot-saved', level: 'info', text: phrase('page.screenshotSaved', { path }), subject: path };
}
