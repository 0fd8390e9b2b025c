import { once } from 'node:events';
import { get } from 'node:http';
import { afterEach, expect, test, vi } from 'vitest';
import { Button } from '../../../../engines/rm2k/state/input';
import { openRm2kProject } from '../../../../main/kinds/rm2k/open';
import { serveGame, type GameServer, type ServeOptions } from '../../../../main/serve';
import { encodeClientMessage, Farewell } from '../../../../playback/protocol/remote';
import { Rasteriser } from '../../../../playback/raster';
import { ServeClient } from '../../../support/serve-client';

const PATIENT = { timeout: 30_000 };
let server: GameServer;
afterEach(() => server.close());

async function serve(options: Partial<ServeOptions> = {}) {
  const log: string[] = [];
  const defaults = { host: '127.0.0.1', port: 0, rate: 30, maxRuns: 5, log: (line: string) => void log.push(line) };
  server = await serveGame(await openRm2kProject('samples/flappy').headless(), { ...defaults, ...options });
  return { url: server.url, log };
}

async function join(url: string, options?: ConstructorParameters<typeof ServeClient>[1]) {
  const client = new ServeClient(url, options);
  return client.until(() => client.pictures > 0);
}

const fetchAs = (url: string, headers = {}) =>
  new Promise<string>((resolve) =>
    get(url, { headers }, async (response) => resolve(`${response.statusCode} ${(await response.toArray()).join('')}`)),
  );
const sounds = ({ messages }: ServeClient) =>
  messages.flatMap((message) => (message.type === 'audio' ? message.sounds : []));
const picture = ({ list }: ServeClient) => Buffer.from(new Rasteriser().render(list!).rgba).toString('base64');

async function tapUntil(client: ServeClient, condition: () => unknown) {
  const tapping = setInterval(() => [Button.confirm, 0].forEach((buttons) => client.hold(buttons)), 100);
  await client.until(condition);
  clearInterval(tapping);
}

test('each connection has its own run, and a picture that does not change is not sent again', async () => {
  const { url } = await serve();
  const [idle, player] = [await join(url), await join(url)];
  await tapUntil(player, () => sounds(player).length > 0);
  const idlePictures = idle.pictures;
  const enough = player.pictures + 10;
  await player.until(() => player.pictures >= enough);

  expect(sounds(player)[0]).toMatchObject({ name: 'Flap' });
  expect(player.messages).toContainEqual(
    expect.objectContaining({ music: expect.objectContaining({ name: 'Flight' }) }),
  );
  expect(sounds(idle)).toEqual([]);
  expect(idle.pictures).toBe(idlePictures);
  expect(picture(idle)).not.toBe(picture(player));
});

test('a client that falls behind is sent nothing more, holds nobody up, and then gets the newest frame', async () => {
  const { url } = await serve();
  const slow = await join(url);
  slow.sendsReceipts = false;
  const quick = await join(url);
  await tapUntil(quick, () => sounds(quick).length > 0);
  await quick.until(() => sounds(quick).some((cue) => cue !== 'stop' && cue.name === 'Hit'));
  expect(slow.pictures).toBe(12);
  const stale = picture(slow);

  slow.sendReceipt();
  await slow.until(() => slow.pictures === 13);
  expect(picture(slow)).not.toBe(stale);
  expect(picture(slow)).toBe(picture(await join(url, { resume: slow.welcome.run })));
});

test('a dropped connection resumes its run until the run has waited too long', async () => {
  const { url, log } = await serve({ resumeMs: 1500 });
  const first = await join(url);
  await tapUntil(first, () => sounds(first).length > 0);
  const second = await join(url, { resume: first.welcome.run });
  expect((await first.closed).code).toBe(Farewell.replaced);
  second.socket.terminate();
  const third = await join(url, { resume: first.welcome.run });
  expect(third.welcome).toEqual({ ...first.welcome, resumed: true });

  third.socket.terminate();
  await vi.waitFor(() => expect(log).toContain('Run 1 ended: Nobody came back.'), PATIENT);
  expect((await join(url, { resume: first.welcome.run })).welcome.resumed).toBe(false);
});

test('a full server says so, and still lets a player resume', async () => {
  const { url } = await serve({ maxRuns: 1 });
  const player = await join(url);
  expect(await new ServeClient(url).closed).toEqual({
    code: Farewell.full,
    reason: expect.stringContaining('The server is full'),
  });
  expect((await join(url, { resume: player.welcome.run })).welcome.resumed).toBe(true);
});

test.each([
  ['too large', [new Uint8Array(1000)], 1009],
  ['text', ['hello'], Farewell.malformed],
  ['of no known type', [Uint8Array.of(9, 0, 0, 0, 0)], Farewell.malformed],
  ['a receipt for pictures never sent', [encodeClientMessage({ type: 'received', value: 9999 })], Farewell.malformed],
  ['too many', Array(5000).fill(encodeClientMessage({ type: 'buttons', value: 0 })), Farewell.tooFast],
])('messages that are %s close only that connection', async (_name, messages, code) => {
  const { url } = await serve();
  const [client, other] = [await join(url), await join(url)];
  for (const message of messages) client.socket.send(message);
  expect((await client.closed).code).toBe(code);
  other.socket.ping();
  await once(other.socket, 'pong');
});

test('the token, the Origin and the Host are checked, for the socket and for files', async () => {
  const { url, log } = await serve({ origins: ['https://play.example'] });
  const wrongToken = new URL('/0123456789/', url).href;
  const strangers = [
    new ServeClient(wrongToken),
    new ServeClient(url, { origin: 'http://other.example' }),
    new ServeClient(url, { origin: undefined }),
  ];
  await Promise.all(strangers.map(({ closed }) => closed));
  expect(strangers.map(({ error }) => error?.message)).toEqual(Array(3).fill('Unexpected server response: 403'));
  expect(log).toEqual([]);

  expect(await fetchAs(`${wrongToken}Sound/Flap`)).toMatch(/^403 .*token/);
  expect(await fetchAs(`${url}Sound/Flap`, { origin: 'http://other.example' })).toMatch(/^403 .*own page/);
  expect(await fetchAs(`${url}Sound/Flap`, { host: 'other.example' })).toMatch(/^403 .*loopback/);
  expect(await fetchAs(`${url}Sound/Flap`, { host: 'play.example' })).toMatch(/^200 RIFF/);
  expect((await join(url, { origin: 'https://play.example' })).welcome.title).toBe('Flappy Finch');
});

test("of the game's files only audio is served", async () => {
  const { url } = await serve();
  for (const path of [
    'data/database.json',
    'Picture/Bird',
    'Sound/..%2Fgame.koma',
    'Sound/..%2FPicture%2FBird.png',
    'Music/%zz',
  ]) {
    expect(await fetchAs(url + path)).toBe('404 Not found.');
  }
});

test('a port in use is named', async () => {
  const port = Number(new URL((await serve()).url).port);
  await expect(serve({ port })).rejects.toThrow(`Port ${port} is in use`);
});
