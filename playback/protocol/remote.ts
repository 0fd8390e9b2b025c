import type { Wording } from '../../locale/phrase';
import { BUTTON_NAMES } from '../buttons';
import type { Sound } from '../../formats/lcf';

// The WebSocket between `koma serve` and its page. The server sends display lists as binary messages
// (playback/raster/wire.ts) and `ServerMessage`s as JSON. The page sends five bytes: a type and a 32-bit number.

export const SOCKET_PATH = 'socket';
export const CLIENT_MESSAGE_BYTES = 5;
/** The page reports after this many pictures, and the server stops sending when the reports stop. */
export const PICTURES_PER_RECEIPT = 4;

const CLIENT_MESSAGE_TYPES = ['buttons', 'received'] as const;

export interface ClientMessage {
  /** `buttons` carries the held ones as bits, `received` the count of pictures on this connection. */
  type: (typeof CLIENT_MESSAGE_TYPES)[number];
  value: number;
}

export interface HeardMusic {
  name: string;
  volume: number;
  tempo: number;
  balance: number;
  serial: number;
  elapsed: number;
  fade: number;
}

export type SoundCue = Sound | 'stop';

export type ServerMessage =
  | { type: 'welcome'; title: string; run: string; resumed: boolean }
  | { type: 'audio'; music?: HeardMusic; sounds: SoundCue[] }
  | { type: 'ended'; reason: string; wording: Wording };

/** WebSocket close codes after which the page does not reconnect by itself. */
export const Farewell = {
  ended: 4000,
  full: 4001,
  tooFast: 4002,
  malformed: 4003,
  replaced: 4004,
} as const;

export function encodeClientMessage({ type, value }: ClientMessage): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(CLIENT_MESSAGE_BYTES);
  bytes[0] = CLIENT_MESSAGE_TYPES.indexOf(type);
  new DataView(bytes.buffer).setUint32(1, value, true);
  return bytes;
}

/** Undefined for anything that the page would not send. */
export function decodeClientMessage(bytes: Uint8Array): ClientMessage | undefined {
  if (bytes.length !== CLIENT_MESSAGE_BYTES || bytes[0] >= CLIENT_MESSAGE_TYPES.length) return undefined;
  const type = CLIENT_MESSAGE_TYPES[bytes[0]];
  const value = new DataView(bytes.buffer, bytes.byteOffset).getUint32(1, true);
  return type === 'buttons' && value >= 2 ** BUTTON_NAMES.length ? undefined : { type, value };
}
