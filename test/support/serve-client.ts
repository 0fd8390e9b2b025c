import { WebSocket, type ClientOptions } from 'ws';
import type { DisplayList } from '../../playback/display/display-list';
import {
  encodeClientMessage,
  PICTURES_PER_RECEIPT,
  SOCKET_PATH,
  type ServerMessage,
} from '../../playback/protocol/remote';
import { ListDecoder } from '../../playback/raster';

/** Stands in for the page of `koma serve`. */
export class ServeClient {
  readonly socket: WebSocket;
  readonly messages: ServerMessage[] = [];
  readonly closed: Promise<{ code: number; reason: string }>;
  list: DisplayList | undefined;
  pictures = 0;
  bytes = 0;
  /** Off, it plays a client that has stopped keeping up. */
  sendsReceipts = true;
  error: Error | undefined;
  private readonly decoder = new ListDecoder();

  constructor(url: string, { resume = '', ...options }: ClientOptions & { resume?: string } = {}) {
    this.socket = new WebSocket(`${url.replace('http', 'ws')}${SOCKET_PATH}?resume=${resume}`, {
      origin: new URL(url).origin,
      ...options,
    });
    this.socket.on('error', (error) => (this.error = error));
    this.socket.on('message', (data: Buffer, isBinary) => {
      this.bytes += data.length;
      if (!isBinary) return void this.messages.push(JSON.parse(String(data)));
      this.list = this.decoder.decode(data);
      if (++this.pictures % PICTURES_PER_RECEIPT === 0 && this.sendsReceipts) this.sendReceipt();
    });
    this.closed = new Promise((resolve) =>
      this.socket.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
    );
  }

  get welcome() {
    return this.messages.find((message) => message.type === 'welcome')!;
  }

  hold(buttons: number) {
    this.socket.send(encodeClientMessage({ type: 'buttons', value: buttons }));
  }

  sendReceipt() {
    this.socket.send(encodeClientMessage({ type: 'received', value: this.pictures }));
  }

  /** Checks after each message. */
  until(condition: () => unknown): Promise<this> {
    return new Promise((resolve) => {
      const check = () => condition() && (this.socket.off('message', check), resolve(this));
      this.socket.on('message', check);
      check();
    });
  }
}
