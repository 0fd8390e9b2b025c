import type { GuestAddress } from '../../playback/protocol/guest';
import { GUEST_CHANNELS } from '../../playback/protocol/guest-disk';

/** The element that a guest runs in. */
export interface GuestFrame {
  readonly element: HTMLElement;
  post(command: unknown): void;
  toggleDevTools?(): void;
}

export interface FrameListeners {
  /** Unchecked. */
  message(data: unknown): void;
  crashed(): void;
}

/** The part of Electron's `<webview>` that is used here. */
interface Webview extends HTMLElement {
  send(channel: string, command: unknown): Promise<void>;
  isDevToolsOpened(): boolean;
  openDevTools(): void;
  closeDevTools(): void;
}

export function createFrame(address: GuestAddress, listeners: FrameListeners, signal: AbortSignal): GuestFrame {
  const frame = (address.partition ? createWebview : createIframe)(address, listeners, signal);
  frame.element.className = 'guest-frame';
  return frame;
}

function createWebview(
  { url, partition = '' }: GuestAddress,
  listeners: FrameListeners,
  signal: AbortSignal,
): GuestFrame {
  const element = document.createElement('webview') as Webview;
  element.setAttribute('partition', partition);
  element.setAttribute('src', url);
  element.addEventListener('render-process-gone', listeners.crashed, { signal });
  element.addEventListener(
    'ipc-message',
    (event) => listeners.message((event as Event & { args: unknown[] }).args[0]),
    {
      signal,
    },
  );
  return {
    element,
    // A command to a page that has just gone is of no consequence.
    post: (command) => void element.send(GUEST_CHANNELS.talk, command).catch(() => {}),
    toggleDevTools: () => (element.isDevToolsOpened() ? element.closeDevTools() : element.openDevTools()),
  };
}

function createIframe({ url }: GuestAddress, listeners: FrameListeners, signal: AbortSignal): GuestFrame {
  const element = document.createElement('iframe');
  const { origin } = new URL(url, location.href);
  // No pop-ups, downloads or navigation of the shell.
  element.setAttribute('sandbox', 'allow-scripts allow-same-origin allow-pointer-lock allow-modals');
  element.allow = 'autoplay; gamepad';
  element.referrerPolicy = 'no-referrer';
  element.src = url;
  addEventListener(
    'message',
    (event) => {
      if (event.source === element.contentWindow && event.origin === origin) listeners.message(event.data);
    },
    { signal },
  );
  return { element, post: (command) => element.contentWindow?.postMessage(command, origin) };
}
