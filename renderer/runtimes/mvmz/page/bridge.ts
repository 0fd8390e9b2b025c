import { fromDiskJson, toDiskJson } from '../../../../playback/sandbox/disk-json';
import { DISK_URL, type DiskLink, type DiskReply, type GuestBridge } from '../../../../playback/protocol/guest-disk';
import type { GuestMessage } from '../../../../playback/protocol/guest-messages';
import type { GuestBoot, GuestCommand } from '../../../../playback/protocol/guest-page';
import { hostInPage } from './web/in-page-host';

/** The way to the shell and the disk: Electron's preload, or in a browser the parent frame and HTTP. */
export function connect(boot: GuestBoot): GuestBridge<GuestMessage, GuestCommand> {
  const { komaBridge } = window as { komaBridge?: GuestBridge<GuestMessage, GuestCommand> };
  if (komaBridge) return komaBridge;
  // Plugins use `parent` as a variable of their own.
  const shell = window.parent;
  const send: GuestBridge<GuestMessage, GuestCommand>['send'] = (message) => shell.postMessage(message, '*');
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
