import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream as NodeStream } from 'node:stream/web';
import { CodedError, messageOf, phrase } from '../../locale/phrase';

export type Responder = (request: Request) => Response | Promise<Response>;

export interface LoopbackServer {
  readonly port: number;
  close(): Promise<void>;
}

const LOOPBACK = '127.0.0.1';
const MAX_BODY_BYTES = 256 * 2 ** 20;

/** Mounts a responder on loopback. The request's URL carries the Host header, which the responder must check. */
export async function listenOnLoopback(port: number, respond: Responder): Promise<LoopbackServer> {
  const server = createServer((incoming, outgoing) => void relay(incoming, outgoing, respond));
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error: NodeJS.ErrnoException) =>
      reject(error.code === 'EADDRINUSE' ? new CodedError(phrase('page.portInUse', { port })) : error),
    );
    server.listen(port, LOOPBACK, resolve);
  });
  return {
    port: (server.address() as AddressInfo).port,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

export async function relay(incoming: IncomingMessage, outgoing: ServerResponse, respond: Responder): Promise<void> {
  try {
    const response = await respond(toRequest(incoming));
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    if (response.body) await pipeline(Readable.fromWeb(response.body as NodeStream), outgoing);
    else outgoing.end();
  } catch (error) {
    if (outgoing.headersSent) outgoing.destroy();
    else outgoing.writeHead(400, { 'content-type': 'text/plain', connection: 'close' }).end(messageOf(error));
  }
}

function toRequest(incoming: IncomingMessage): Request {
  const { method = 'GET', url = '/' } = incoming;
  if (incoming.headers['transfer-encoding'] || Number(incoming.headers['content-length']) > MAX_BODY_BYTES) {
    throw new RangeError(`A request must state its length, of at most ${MAX_BODY_BYTES} bytes.`);
  }
  const headers = new Headers();
  for (const [name, value] of Object.entries(incoming.headers)) headers.set(name, String(value));
  const body = method === 'GET' || method === 'HEAD' ? undefined : Readable.toWeb(incoming);
  return new Request(`http://${incoming.headers.host}${url}`, { method, headers, body, duplex: 'half' } as RequestInit);
}
