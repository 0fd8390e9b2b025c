import { fromDiskJson, toDiskJson } from '../../../../playback/sandbox/disk-json';
import { DISK_URL, type DiskLink, type DiskReply, type GuestBridge } from '../../../../playback/protocol/guest-disk';
import type { GuestMessage } from '../../../../playback/protocol/guest-messages';
import type { GuestBoot, GuestCommand } from '../../../../playback/protocol/guest-page';
import type { WindowCommand, WindowMessage } from '../../../../playback/protocol/guest-window';
import { relayForeignRequests } from './browser/network-relay';
import { CLOSE_REQUESTED } from './node/closing';
import { DiskIndex } from './node/disk-index';
import { hostInPage } from './web/in-page-host';

type Bridge<Command> = GuestBridge<GuestMessage | WindowMessage, Command>;

/** The way to the shell and the disk. */
export function connect(boot: GuestBoot): Bridge<GuestCommand> {
  const bridge = findBridge(boot);
  const listen = (listener: (command: GuestCommand) => void): void =>
    bridge.listen((command) =>
      command.type === 'close' ? dispatchEvent(new Event(CLOSE_REQUESTED)) : listener(command),
    );
  return { ...bridge, listen };
}

/** Electron's preload, or in a browser the parent frame and HTTP. */
function findBridge(boot: GuestBoot): Bridge<GuestCommand | WindowCommand> {
  const { komaBridge } = window as { komaBridge?: Bridge<GuestCommand | WindowCommand> };
  if (komaBridge) return { ...komaBridge, disk: indexed(komaBridge.disk) };
  // Plugins use `parent` as a variable of their own.
  const shell = window.parent;
  const send = (message: GuestMessage | WindowMessage): void => shell.postMessage(message, '*');
  if (!boot.web) relayForeignRequests();
  return {
    disk: boot.web ? hostInPage(boot, boot.web, send) : indexed(diskOverHttp()),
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

function indexed(host: DiskLink): DiskLink {
  const index = new DiskIndex(host);
  // The player has been elsewhere: in the editor, in another window of the game, or importing saves.
  addEventListener('focus', () => index.forget());
  return index.link;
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
