import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { serveToBrowser, type BrowserHost } from '../../../../main/browser';
import { pack, unpack } from '../../../../playback/packing';

const VILLAGE = join(import.meta.dirname, '../../../../samples/village');
const scratch = mkdtempSync(join(tmpdir(), 'koma-host-'));
let host: BrowserHost;
let url: URL;

beforeAll(async () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  host = await serveToBrowser(join(scratch, 'user'), { saveDir: join(scratch, 'saves') }, 0);
  url = new URL(host.url);
});
afterAll(async () => {
  await host.close();
  rmSync(scratch, { recursive: true });
});

/** Unlike fetch, this sends Host, Origin and the path exactly as given. */
function statusOf(path: string, headers: Record<string, string> = {}): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    const options = {
      host: url.hostname,
      port: url.port,
      path,
      method: path.includes('call/') ? 'POST' : 'GET',
      headers,
    };
    request(options, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end(options.method === 'POST' ? pack(undefined) : undefined);
  });
}

async function call(name: string, input: unknown) {
  const response = await fetch(`${host.url}call/${name}`, { method: 'POST', body: pack(input) });
  return unpack(new Uint8Array(await response.arrayBuffer())) as { ok: boolean; message: string; value: never };
}

describe('guards', () => {
  const launch = () => `${url.pathname}call/launch.get`;

  test('its own page is answered', async () => {
    expect(await statusOf(launch(), { origin: url.origin })).toBe(200);
    expect(await statusOf(launch(), { host: `localhost:${url.port}`, origin: `http://localhost:${url.port}` })).toBe(
      200,
    );
  });

  test('a foreign Host is refused', async () => {
    expect(await statusOf(launch(), { host: `koma.example:${url.port}` })).toBe(403);
    expect(await statusOf(launch(), { host: '127.0.0.1:1' })).toBe(403);
  });

  test.each(['https://koma.example', 'http://127.0.0.1:1', 'null'])('the Origin %s is refused', async (origin) => {
    expect(await statusOf(launch(), { origin })).toBe(403);
  });

  test('a missing or wrong token is refused', async () => {
    expect(await statusOf('/')).toBe(403);
    expect(await statusOf('/call/launch.get')).toBe(403);
    expect(await statusOf(`/${'0'.repeat(url.pathname.length - 2)}/call/launch.get`)).toBe(403);
  });

  test.each(['..%2f..%2fpackage.json', '..%5c..%5cpackage.json', '%zz'])('the path %s finds nothing', async (path) => {
    expect(await statusOf(url.pathname + path)).toBe(404);
  });

  test('a port in use is named', async () => {
    await expect(serveToBrowser(scratch, {}, Number(url.port))).rejects.toThrow(`Port ${url.port} is in use`);
  });
});

describe('calls', () => {
  test('input of the wrong shape never reaches a handler', async () => {
    expect((await call('games.open', { path: 7 })).message).toMatch(/^Bad request to games\.open\.path/);
    expect((await call('no.such', undefined)).message).toContain('does not offer no.such');
  });

  test('a folder that is no game is named', async () => {
    const path = join(scratch, 'holiday');
    mkdirSync(path);
    writeFileSync(join(path, 'photo.txt'), '');
    expect(await call('games.open', { path })).toMatchObject({ ok: false, message: expect.stringContaining(path) });
  });

  test('states go into --save-dir, under names that cannot leave it', async () => {
    const { game } = (await call('games.open', { path: VILLAGE })).value as { game: { id: string } };
    const write = (name: string, id = game.id) =>
      call('storage.write', { game: id, folder: 'states', name, bytes: Uint8Array.of(1, 2) });
    expect((await write('1.komastate')).ok).toBe(true);
    expect([...readFileSync(join(scratch, 'saves/states/1.komastate'))]).toEqual([1, 2]);
    expect((await write('../1.komastate')).ok).toBe(false);
    expect((await write('1.komastate', 'another')).ok).toBe(false);
  });

  test("--save-dir is the first game's alone", async () => {
    const { game } = (await call('games.open', { path: join(VILLAGE, '../flappy') })).value as { game: { id: string } };
    expect((await call('storage.list', { game: game.id, folder: 'states' })).value).toEqual([]);
  });
});
