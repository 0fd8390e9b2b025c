import { fromDiskJson, toDiskJson } from '../../../../playback/sandbox/disk-json';
import { DISK_URL, type DiskLink, type DiskReply } from '../../../../playback/protocol/guest-disk';
import type { GuestBoot, GuestBridge, GuestCommand } from '../../../../playback/protocol/guest-page';
import { hostInPage } from './web/in-page-host';

/** The way to the shell and the disk: Electron's preload, or in a browser the parent frame and HTTP. */
export function connect(boot: GuestBoot): GuestBridge {
  const { komaBridge } = window as { komaBridge?: GuestBridge };
  if (komaBridge) return komaBridge;
  // Plugins use `parent` as a variable of their own.
  const shell = window.parent;
  const send: GuestBridge['send'] = (message) => shell.postMessage(message, '*');
  return {
    disk: boot.web ? hostInPage(boot, boot.web, send) : diskOverHttp(),
    send,
    listen(listener) {
      addEventListener('message', (event: MessageEvent<GuestCommand>) => {
        if (event.source !== shell || shell === window) return;
        event.stopImmediatePropagation();
        listener(event.data);
      });
    },
  };
}

function diskOverHttp(): DiskLink {
  const Request = XMLHttpRequest;
  return (request) => {
    try {
      const xhr = new Request();
      xhr.open('POST', DISK_URL, false);
      xhr.send(toDiskJson(request));
      return fromDiskJson(xhr.responseText) as DiskReply;
    } catch {
      return { ok: false, code: 'EIO' };
    }
  };
}
