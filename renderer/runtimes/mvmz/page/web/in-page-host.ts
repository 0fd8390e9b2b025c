import { Assets } from '../../../../../engines/mvmz/assets';
import { ListedFiles } from '../../../../../playback/sandbox/listed-files';
import { decodeUrlPath, encodeUrlPath, joinPath, segmentsOf } from '../../../../../playback/sandbox/paths';
import { MvMzDisk } from '../../../../../engines/mvmz/disk';
import type { DiskLink, GuestFiles } from '../../../../../playback/protocol/guest-disk';
import type { GuestMessage } from '../../../../../playback/protocol/guest-messages';
import type { GuestBoot, WebBoot } from '../../../../../playback/protocol/guest-page';
import { WEB_STORE_PARAMETER } from '../../../../../playback/protocol/web-build';
import { StorageOverlay } from '../../../../sandbox/storage-overlay';
import { wrap } from '../engine/engine';

/** On a plain file host the page does the host's work itself: it keeps the disk and corrects the URLs. */
export function hostInPage(boot: GuestBoot, web: WebBoot, send: (message: GuestMessage) => void): DiskLink {
  const root = new URL('./' + '../'.repeat(segmentsOf(boot.page).length - 1), location.href).href;
  const listed = new ListedFiles(
    Object.entries(web.files).map(([path, size]) => [path, { size, mtimeMs: 0, isDirectory: false }]),
  );
  const urlOf = (path: string): string => root + encodeUrlPath(listed.spell(path) ?? path);
  const download = createDownloader();
  const shipped: GuestFiles = {
    stat: (path) => listed.stat(path),
    list: (path) => listed.list(path),
    read: (path) => (listed.stat(path)?.isDirectory === false ? download(urlOf(path)) : undefined),
  };
  const overlay = new StorageOverlay(localStorage, storeId(root) ?? web.gameId);
  const disk = new MvMzDisk(shipped, overlay);
  const assets = new Assets(disk, boot.contentDir, (kind, path) => send({ type: 'missing', kind, path }));
  disk.recoverInterruptedSaves(joinPath(boot.contentDir, 'save'));

  redirectLoads((given) => {
    const url = new URL(given, location.href).href.replace(/[?#].*/, '');
    const asset = url.startsWith(root) && assets.findOrMakeUp(joinPath(decodeUrlPath(url.slice(root.length))));
    if (!asset) return given;
    const bytes = 'bytes' in asset ? asset.bytes : overlay.read(asset.path);
    if (bytes) return URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
    return 'path' in asset ? urlOf(asset.path) : given;
  });

  // MV 1.0 builds its paths from the page's URL, which here starts with the host's own folders.
  const prefix = decodeUrlPath(new URL(root).pathname);
  const onDisk = (path: string): string => (path.startsWith(prefix) ? path.slice(prefix.length) : path);
  return (request) =>
    disk.answer({ ...request, path: onDisk(request.path), ...('to' in request && { to: onDisk(request.to) }) });
}

/** The player's page names the store. It is remembered for a game that loads its page again by a plain address. */
function storeId(root: string): string | null {
  const given = new URLSearchParams(location.search).get(WEB_STORE_PARAMETER);
  const key = `${WEB_STORE_PARAMETER}/${root}`;
  if (given) sessionStorage.setItem(key, given);
  return sessionStorage.getItem(key);
}

function createDownloader(): (url: string) => Uint8Array | undefined {
  // Taken before it is redirected.
  const { open } = XMLHttpRequest.prototype;
  return (url) => {
    const xhr = new XMLHttpRequest();
    open.call(xhr, 'GET', url, false);
    // A synchronous request gives only text; in this charset each character's low byte is the file's.
    xhr.overrideMimeType('text/plain; charset=x-user-defined');
    xhr.send();
    return xhr.status === 200 ? Uint8Array.from(xhr.responseText, (character) => character.charCodeAt(0)) : undefined;
  };
}

/** Passes every URL that the engines load by script through `correct`. */
function redirectLoads(correct: (url: string) => string): void {
  wrap(XMLHttpRequest.prototype, 'open', (open) => {
    return function (method, url, ...rest) {
      open.call(this, method, method.toUpperCase() === 'GET' ? correct(String(url)) : url, ...rest);
    };
  });
  wrap(window, 'fetch', (fetch) => (resource, ...rest) => {
    return fetch.call(window, resource instanceof Request ? resource : correct(String(resource)), ...rest);
  });
  for (const { prototype } of [HTMLImageElement, HTMLMediaElement, HTMLScriptElement]) {
    const original = Object.getOwnPropertyDescriptor(prototype, 'src');
    Object.defineProperty(prototype, 'src', {
      ...original,
      set(url: unknown) {
        original?.set?.call(this, url === '' ? url : correct(String(url)));
      },
    });
  }
}
