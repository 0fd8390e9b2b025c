import { phrase, type Phrase, type Wording } from '../../locale/phrase';
import type { DisplayList } from '../../playback/display/display-list';
import {
  encodeClientMessage,
  Farewell,
  PICTURES_PER_RECEIPT,
  SOCKET_PATH,
  type ClientMessage,
  type ServerMessage,
} from '../../playback/protocol/remote';
import { ListDecoder } from '../../playback/raster/wire';

const RUN_KEY = 'koma-run';
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** About as long as the server keeps a run. */
const MAX_RETRIES = 20;

/** A close frame has room only for a short English reason. */
const FAREWELLS: Partial<Record<number, Phrase>> = {
  [Farewell.full]: phrase('serve.full'),
  [Farewell.replaced]: phrase('serve.replaced'),
  [Farewell.malformed]: phrase('serve.malformed'),
  [Farewell.tooFast]: phrase('serve.tooFast'),
};

export interface LinkListener {
  /** The list is reused for the next picture. */
  picture(list: DisplayList): void;
  message(message: Exclude<ServerMessage, { type: 'ended' }>, wantedResume: boolean): void;
  dropped(): void;
  ended(reason: Wording): void;
}

/** The page's end of the socket. After a drop, or a reload of the tab, it asks for the same run again. */
export class ServerConnection {
  private socket: WebSocket | undefined;
  private run = recallRun();
  private retries = 0;
  private buttons = 0;

  constructor(private readonly listener: LinkListener) {
    this.connect();
  }

  hold(buttons: number): void {
    if (buttons !== this.buttons) this.send({ type: 'buttons', value: buttons });
    this.buttons = buttons;
  }

  private send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(encodeClientMessage(message));
  }

  private connect(): void {
    const { listener, run } = this;
    const url = new URL(`${SOCKET_PATH}?resume=${run}`, location.href);
    const socket = (this.socket = new WebSocket(url.href.replace(/^http/, 'ws')));
    const decoder = new ListDecoder();
    let received = 0;
    let ending: Wording | undefined;
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) => {
      if (typeof data !== 'string') {
        listener.picture(decoder.decode(new Uint8Array(data)));
        if (++received % PICTURES_PER_RECEIPT === 0) this.send({ type: 'received', value: received });
        return;
      }
      const message = JSON.parse(data) as ServerMessage;
      if (message.type === 'ended') return void (ending = message.wording);
      if (message.type === 'welcome') {
        this.retries = 0;
        this.remember(message.run);
        this.send({ type: 'buttons', value: this.buttons });
      }
      listener.message(message, run !== '');
    };
    socket.onclose = ({ code, reason }) => {
      if (ending !== undefined) this.remember('');
      if (ending !== undefined || code >= Farewell.ended) return listener.ended(ending ?? FAREWELLS[code] ?? reason);
      if (this.retries >= MAX_RETRIES) return listener.ended(phrase('page.serverUnreachable'));
      listener.dropped();
      setTimeout(() => this.connect(), Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.retries++));
    };
  }

  private remember(run: string): void {
    this.run = run;
    try {
      sessionStorage.setItem(RUN_KEY, run);
    } catch {
      // Without storage, only a reload loses the run.
    }
  }
}

function recallRun(): string {
  try {
    return sessionStorage.getItem(RUN_KEY) ?? '';
  } catch {
    return '';
  }
}
