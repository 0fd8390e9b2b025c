import type { WebSocket } from 'ws';
import {
  decodeClientMessage,
  Farewell,
  PICTURES_PER_RECEIPT,
  type ServerMessage,
} from '../../playback/protocol/remote';
import { ListEncoder } from '../../playback/raster';
import type { Run } from './run';

/** Pictures that may be under way, in seconds of play. Beyond that they would only queue in the network. */
const WINDOW_SECONDS = 0.25;
const MESSAGES_PER_SECOND = 120;
const MESSAGE_BURST = 360;

/** One socket's own loop: it empties the run's outbox as fast as the client can take it, and brings its buttons back. */
export class Connection {
  private readonly encoder = new ListEncoder();
  private readonly window: number;
  private sent = 0;
  private received = 0;
  private allowance = MESSAGE_BURST;
  private allowanceAt = performance.now();
  private answeredPing = true;
  private isOpen = true;
  private wake = (): void => undefined;

  /** `closed` is called once, with the reason if the server sent the client away. */
  constructor(
    private readonly socket: WebSocket,
    private readonly run: Run,
    rate: number,
    private readonly closed: (reason?: string) => void,
  ) {
    this.window = PICTURES_PER_RECEIPT + Math.ceil(rate * WINDOW_SECONDS);
    socket.on('message', (bytes: Buffer, isBinary) => this.receive(bytes, isBinary));
    socket.on('pong', () => (this.answeredPing = this.admit()));
    socket.on('ping', () => this.admit() && socket.pong());
    socket.on('error', (error) => this.finish(`its message was refused (${error.message})`));
    socket.on('close', () => this.finish());
    run.outbox.repeat();
    run.outbox.onFrame = () => this.wake();
  }

  /** Resolves once the message has left the process, so at most one is ever held here. */
  send(message: ServerMessage | Uint8Array): Promise<void> {
    return new Promise((resolve) =>
      this.socket.send(message instanceof Uint8Array ? message : JSON.stringify(message), () => resolve()),
    );
  }

  async sendFrames(): Promise<void> {
    const { outbox } = this.run;
    while (this.isOpen) {
      if (outbox.isEmpty || this.sent - this.received >= this.window) {
        await new Promise<void>((resolve) => (this.wake = resolve));
        continue;
      }
      const [audio, list] = [outbox.takeAudio(), outbox.takePicture()];
      if (list) this.sent++;
      await Promise.all([
        audio && this.send({ type: 'audio', ...audio }),
        list && this.send(this.encoder.encode(list)),
      ]);
    }
  }

  /** Call it now and then: a client that has not answered since the last time is gone. */
  checkPulse(): void {
    if (!this.answeredPing) return this.socket.terminate();
    this.answeredPing = false;
    this.socket.ping();
  }

  dismiss(code: number, reason: string): void {
    this.socket.close(code, reason);
    this.finish(reason);
  }

  private receive(bytes: Buffer, isBinary: boolean): void {
    if (!this.admit()) return;
    const message = isBinary ? decodeClientMessage(bytes) : undefined;
    if (!message || (message.type === 'received' && message.value > this.sent)) {
      return this.dismiss(Farewell.malformed, 'The server did not understand a message.');
    }
    if (message.type === 'buttons') return this.run.buttons.hold(message.value);
    this.received = message.value;
    this.wake();
  }

  private admit(): boolean {
    const now = performance.now();
    this.allowance =
      Math.min(MESSAGE_BURST, this.allowance + ((now - this.allowanceAt) / 1000) * MESSAGES_PER_SECOND) - 1;
    this.allowanceAt = now;
    if (this.isOpen && this.allowance < 0)
      this.dismiss(Farewell.tooFast, `More than ${MESSAGES_PER_SECOND} messages a second were sent.`);
    return this.isOpen;
  }

  private finish(reason?: string): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.run.outbox.onFrame = undefined;
    this.run.buttons.hold(0);
    this.wake();
    this.closed(reason);
  }
}
