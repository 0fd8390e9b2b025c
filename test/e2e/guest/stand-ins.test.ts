import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { ElectronApplication, Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { lacksChromium, lacksElectron } from '../../support/app';
import { until } from '../../support/guest-view';
import { describeNeeding } from '../../support/needs';
import { writeFiles } from '../../support/temp-folder';
import { GuestDesk, PLAYING } from './desk';

const SAVES_ON_EXIT = `nw.Window.get().on('close', function () {
  setTimeout(() => (require('fs').writeFileSync('left.txt', 'saved'), this.close(true)), 50);
});`;

/** Sends no CORS headers, and refuses a preflight. */
async function serveScores() {
  const heard: string[] = [];
  const server = createServer((request, response) => {
    const { method, url, headers } = request;
    heard.push(`${method} ${url}`);
    if (url === '/down') return void request.socket.destroy();
    response.writeHead(method === 'OPTIONS' ? 405 : url === '/none' ? 404 : 200, { 'x-rank': '3' });
    void text(request).then((body) => response.end(`${method} ${headers['x-key']} ${body}`));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { heard, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

const byHttp = (url: string) => `new Promise((done) => {
  const request = require('http').request('${url}', { method: 'POST', headers: { 'x-key': 'k' } }, (response) => {
    let body = '';
    response.setEncoding('utf8').on('data', (chunk) => (body += chunk));
    response.on('end', () => done([response.statusCode, response.headers['x-rank'], body]));
  });
  request.on('error', ({ code }) => done(code)).write('sco');
  request.end('re');
})`;
const byXhr = (url: string) => `new Promise((done) => {
  const xhr = new XMLHttpRequest();
  xhr.open('PUT', '${url}');
  xhr.setRequestHeader('x-key', 'k');
  Object.assign(xhr, { onload: () => done([xhr.status, xhr.responseText]), onerror: () => done('error') }).send('score');
})`;

async function dropOnGame(page: Page, file: string): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  const drag = (type: 'dragEnter' | 'dragOver' | 'drop') =>
    devTools.send('Input.dispatchDragEvent', {
      type,
      x: 200,
      y: 200,
      data: { items: [], files: [file], dragOperationsMask: 1 },
    });
  await page.evaluate(`addEventListener('dragover', () => (window.isOverShell = true))`);
  await expect
    .poll(async () => (await drag('dragEnter'), await drag('dragOver'), page.evaluate('window.isOverShell')))
    .toBe(true);
  await drag('drop');
}

for (const [mode, lacking] of [
  ['electron', lacksElectron],
  ['browser', lacksChromium],
] as const) {
  describeNeeding(`the stand-ins in ${mode} mode`, lacking, () => {
    test('reach a server that knows nothing of CORS when the network is allowed, and let a plugin save on exit', async () => {
      const [desk, { url }] = [new GuestDesk(), await serveScores()];
      desk.useSettings({ guestNetwork: true });
      const { app, page, guest } = await desk.play(mode, [
        desk.game('game', { engine: 'mz', plugins: { SAVES_ON_EXIT } }),
      ]);
      expect(await guest.run(byHttp(`${url}/scores`))).toEqual([200, '3', 'POST k score']);
      expect(await guest.run(byXhr(`${url}/none`))).toEqual([404, 'PUT k score']);
      expect(await guest.run(`fetch(new Request('${url}/')).then((reply) => reply.text())`)).toBe('GET undefined ');
      expect([await guest.run(byHttp(`${url}/down`)), await guest.run(byXhr(`${url}/down`))]).toEqual([
        'ECONNREFUSED',
        'error',
      ]);

      if (app) await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
      else await guest.run('void setTimeout(() => window.close())');
      await expect
        .poll(() => desk.stored('files/left.txt').map((path) => readFileSync(path, 'utf8')))
        .toEqual(['saved']);
      if (!app) await page.locator('.guest-frame').waitFor({ state: 'detached' });
    });

    test('reach nothing otherwise, have vm and stream, and pass a dropped file on to Koma', async () => {
      const [desk, { url, heard }] = [new GuestDesk(), await serveScores()];
      const { page, guest } = await desk.play(mode, [desk.game('game', { engine: 'mv' })]);
      expect([await guest.run(byHttp(url)), await guest.run(byXhr(url))]).toEqual(['ECONNREFUSED', 'error']);
      expect(await guest.run(`fetch('/.koma/relay?url=${url}').then(({ ok }) => ok)`)).toBe(false);
      await page.getByText('tried to reach 127.0.0.1').waitFor();
      expect(heard).toEqual([]);

      const inContext = `(() => {
        const [vm, context] = [require('vm'), { name: 2 }];
        const result = vm.runInContext('var b = name * 3; function f() {} typeof Graphics', vm.createContext(context));
        new vm.Script('var shared = 5').runInThisContext();
        return [result, context.b, Object.keys(context).sort(), window.shared, typeof b];
      })()`;
      expect(await guest.run(inContext)).toEqual(['undefined', 6, ['b', 'f', 'name'], 5, 'undefined']);
      const piped = `new Promise((done) => {
        const { Readable, Transform, pipeline } = require('stream');
        const decoder = new (require('string_decoder').StringDecoder)();
        const loud = new Transform({ transform: (chunk, _, next) => next(null, decoder.write(chunk).toUpperCase()) });
        const source = Readable.from([Buffer.from([0x61, 0xc3]), Buffer.from([0xa9])]);
        pipeline(source, loud, require('fs').createWriteStream('a.txt'), () => done(require('fs').readFileSync('a.txt', 'utf8')));
      })`;
      expect(await guest.run(piped)).toBe('AÉ');

      await dropOnGame(page, join(writeFiles(desk.home, { 'odd.komastate': 'x' }), 'odd.komastate'));
      await page.getByText('odd.komastate').waitFor();
      expect(await page.locator('.guest-frame').evaluate(({ style }) => style.pointerEvents)).toBe('');
    });
  });
}

describeNeeding('the window of an MV or MZ game', lacksElectron, () => {
  const sizeOf = (app?: ElectronApplication) =>
    app!.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getContentSize());

  test('has the size that the game declares or asks for, until the player sizes it', async () => {
    const desk = new GuestDesk();
    const files = { 'package.json': '{ "main": "index.html", "window": { "width": 816, "height": 624 } }' };
    const { app, guest } = await desk.play('electron', [desk.game('game', { engine: 'mz', files })]);
    await until(guest, 'innerWidth === 816 && innerHeight === 624');
    await guest.run('resizeBy(-16, -124)');
    await until(guest, 'innerWidth === 800 && innerHeight === 500');

    await app!.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(700, 400));
    const remembered = () => desk.stored('window.json').map((path) => JSON.parse(readFileSync(path, 'utf8')));
    await expect.poll(remembered).toMatchObject([{ size: { width: 700 }, automatic: false }]);
    await guest.run('void (window.old = true, setTimeout(() => location.reload()))');
    await until(guest, `!window.old && ${PLAYING}`);
    expect(await sizeOf(app)).toEqual([700, 400]);
  });
});
