import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

const LOOPBACK_HOST = /^(127(\.\d+){3}|localhost|\[::1\])(:\d+)?$/;

export interface GuardOptions {
  token: string;
  /** Public addresses of the page, where a proxy stands in front. */
  origins: readonly string[];
  isLoopback: boolean;
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export function isLoopbackHost(host: string): boolean {
  return LOOPBACK_HOST.test(host);
}

/** Why a request must be refused, if it must. */
export function refusalOf(
  { url = '', headers }: IncomingMessage,
  { token, origins, isLoopback }: GuardOptions,
): string | undefined {
  const { host = '', origin, upgrade } = headers;
  // A foreign name that resolves to loopback is DNS rebinding. Bound elsewhere, the server cannot know its names.
  if (isLoopback && !isLoopbackHost(host) && !origins.some((allowed) => new URL(allowed).host === host)) {
    return 'This server answers only to its loopback address, or to one given with --origin.';
  }
  // Browsers name the page behind every WebSocket, and let any page open one.
  if ((origin !== undefined || upgrade !== undefined) && ![`http://${host}`, ...origins].includes(origin ?? '')) {
    return 'This server answers only its own page, or one whose origin is given with --origin.';
  }
  if (!timingSafeEqual(digest(url.split(/[/?]/)[1] ?? ''), digest(token))) {
    return 'Open the whole address that Koma printed, with its token.';
  }
  return undefined;
}
