import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { messageOf } from '../../locale/phrase';
import { CLIENT_MESSAGE_BYTES, SOCKET_PATH } from '../../playback/protocol/remote';
import { relay } from '../services/http-adapter';
import { isLoopbackHost, refusalOf } from './guard';
import { Lobby, type LobbyOptions } from './lobby';
import { remotePage } from './page';
import type { Headless } from '../kinds/kind';
import type { ServedGameOptions } from './run';

const TOKEN_BYTES = 16;
/** A browser opens up to six connections for files, beside its socket. */
const CONNECTIONS_PER_RUN = 8;
const SPARE_CONNECTIONS = 64;
const REQUEST_TIMEOUT_MS = 10_000;
/** Pings count towards a client's rate, so they are answered by hand. One that is sent away has two seconds to go. */
const SOCKET_OPTIONS = { noServer: true, maxPayload: CLIENT_MESSAGE_BYTES, autoPong: false, closeTimeout: 2000 };
/** A game that warns about ever new things is heard this far. */
const MAX_WARNINGS = 1000;

export interface ServeOptions extends LobbyOptions {
  host: string;
  port: number;
  token?: string;
  origins?: readonly string[];
  scheduler?: ServedGameOptions['scheduler'];
}

export interface GameServer {
  readonly title: string;
  /** The page's address, with the token. */
  readonly url: string;
  readonly isLoopback: boolean;
  close(): Promise<void>;
}

/** Runs a game on this machine for every browser that connects. Throws if the game or the address cannot be opened. */
export async function serveGame(headless: Headless, options: ServeOptions): Promise<GameServer> {
  const { token = randomBytes(TOKEN_BYTES).toString('hex'), origins = [], scheduler, maxRuns, log } = options;
  const host = isIPv6(options.host) ? `[${options.host}]` : options.host;
  const guard = { token, origins, isLoopback: isLoopbackHost(host) };
  const warned = new Set<string>();
  const warn = (text: string): void => {
    if (!warned.has(text) && warned.size < MAX_WARNINGS) log(`Warning: ${text}`);
    if (warned.size < MAX_WARNINGS) warned.add(text);
  };
  const game = headless.serve({ scheduler, warn });
  const lobby = new Lobby(game, options);
  const page = remotePage(game);
  const sockets = new WebSocketServer(SOCKET_OPTIONS);

  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) => {
    const refusal = refusalOf(request, guard);
    if (refusal) response.writeHead(403, { 'content-type': 'text/plain', connection: 'close' }).end(refusal);
    else void relay(request, response, page);
  });
  server.maxConnections = maxRuns * CONNECTIONS_PER_RUN + SPARE_CONNECTIONS;
  server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    const [path, query] = (request.url ?? '').split('?');
    const refusal =
      refusalOf(request, guard) ?? (path === `/${token}/${SOCKET_PATH}` ? undefined : 'There is no such socket.');
    if (refusal) return refuseUpgrade(stream, refusal);
    sockets.handleUpgrade(request, stream, head, (socket) =>
      lobby.admit(socket, new URLSearchParams(query).get('resume') ?? ''),
    );
  });
  await listen(server, options);

  return {
    title: game.title,
    url: `http://${host}:${(server.address() as AddressInfo).port}/${token}/`,
    isLoopback: guard.isLoopback,
    async close() {
      lobby.close();
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function refuseUpgrade(stream: Duplex, refusal: string): void {
  stream.on('error', () => stream.destroy());
  const head = [
    'HTTP/1.1 403 Forbidden',
    'Connection: close',
    'Content-Type: text/plain',
    `Content-Length: ${refusal.length}`,
  ];
  stream.end(`${head.join('\r\n')}\r\n\r\n${refusal}`, () => stream.destroy());
}

async function listen(server: Server, { host, port }: ServeOptions): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const inUse = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new Error(
      inUse ? `Port ${port} is in use; choose another with --port.` : `Cannot listen on ${host}: ${messageOf(cause)}`,
      { cause },
    );
  }
}
