import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Desk } from './app';
import { komaSays } from './command';

/** Builds for the web, and serves the result under a sub-path. */
export async function hostOnWeb(desk: Desk, game: string): Promise<string> {
  const site = join(desk.home, 'site');
  await komaSays('package', game, '--target', 'web', '--out', join(site, 'my games/one'));
  return `${await hostFolder(site)}my%20games/one/`;
}

/** Serves a folder as the plainest of hosts would. */
export async function hostFolder(site: string): Promise<string> {
  const { url, close } = await listenAsFileHost(site);
  onTestFinished(close);
  return url;
}

export async function listenAsFileHost(site: string): Promise<{ url: string; close(): void }> {
  const types: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
  const server = createServer(({ url }, response) => {
    const path = join(site, decodeURIComponent(new URL(url!, 'http://host').pathname).replace(/\/$/, '/index.html'));
    if (!existsSync(path)) return void response.writeHead(404).end();
    response.writeHead(200, { 'content-type': types[extname(path)] ?? 'application/octet-stream' });
    response.end(readFileSync(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, close: () => server.close().closeAllConnections() };
}
