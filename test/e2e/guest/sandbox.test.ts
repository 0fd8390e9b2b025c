import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lacksChromium, lacksElectron } from '../../support/app';
import { writeFiles } from '../../support/temp-folder';
import { until } from '../../support/guest-view';
import { describeNeeding } from '../../support/needs';
import { GuestDesk, listenForLeaks, PLAYING } from './desk';

const reaches = (url: string) => `fetch(${JSON.stringify(url)}).then(({ ok }) => ok, () => false)`;

/** Resolves when each way out has been tried and has failed. */
const tryEveryWayOut = (host: string) => `Promise.all([
  ${reaches(`http://${host}/fetch`)},
  ...['img', 'script'].map((tag) => new Promise((done) => {
    document.body.append(Object.assign(document.createElement(tag), { src: 'http://${host}/' + tag, onerror: done }));
  })),
  new Promise((done) => (new WebSocket('ws://${host}/').onerror = done)),
  new Promise((done) => {
    new Worker(URL.createObjectURL(new Blob(['fetch("http://${host}/worker").finally(() => postMessage(0))']))).onmessage = done;
  }),
  navigator.sendBeacon('http://${host}/beacon'),
  document.body.append(Object.assign(document.createElement('iframe'), { src: 'http://${host}/frame' })),
  document.body.appendChild(document.createElement('iframe')).contentWindow.open('http://${host}/popup'),
]).then(() => true)`;

for (const [mode, lacking] of [
  ['electron', lacksElectron],
  ['browser', lacksChromium],
] as const) {
  describeNeeding(`a guest in ${mode} mode`, lacking, () => {
    test('stays in its folder, out of Koma, and off the network, and asks before opening a link', async () => {
      const desk = new GuestDesk(true);
      const outside = await listenForLeaks();
      const game = desk.game('game', { engine: 'mz' });
      writeFiles(desk.home, { 'secret.txt': 'secret' });
      const { app, page, guest, dialog } = await desk.play(mode, [game]);

      const secret = join(desk.home, 'secret.txt');
      for (const path of ['../secret.txt', secret]) {
        expect(await guest.run(`require('fs').existsSync(${JSON.stringify(path)})`)).toBe(false);
      }
      for (const url of ['/..%2Fsecret.txt', `file://${secret}`, page.url()])
        expect(await guest.run(reaches(url))).toBe(false);
      expect(await guest.run(reaches('data/SYSTEM.json'))).toBe(true);
      await guest.run(`require('fs').writeFileSync('../../planted.txt', 'x')`);
      expect([existsSync(join(desk.home, 'planted.txt')), existsSync(join(game, 'planted.txt'))]).toEqual([
        false,
        false,
      ]);
      expect(desk.stored('files/planted.txt')).toHaveLength(1);
      expect(
        await guest.run(`(() => { try { return !!top.document.getElementById('shell'); } catch { return false; } })()`),
      ).toBe(false);

      expect(await guest.run(tryEveryWayOut(outside.host))).toBe(true);
      await page.getByText('tried to reach 127.0.0.1').waitFor();
      if (app) {
        await guest.run(`(async () => {
          document.head.append(Object.assign(document.createElement('link'), { rel: 'preconnect', href: 'http://${outside.host}' }));
          const turn = { urls: 'turn:${outside.host}?transport=tcp', username: 'a', credential: 'b' };
          const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:${outside.udpHost}' }, turn] });
          peer.createDataChannel('');
          await peer.setLocalDescription();
          await new Promise((done) => setTimeout(done, 1500));
        })()`);
        await app.evaluate(({ shell }) => {
          shell.openExternal = async (url) => void Object.assign(globalThis, { opened: url });
        });
      }

      await guest.run(`void (window.stayed = true, location.href = 'http://${outside.host}/away')`);
      expect(await dialog.innerText()).toContain(`http://${outside.host}/away`);
      await dialog.getByRole('button', { name: 'Cancel' }).click();
      expect(await guest.run('window.stayed')).toBe(true);

      if (app) {
        expect(await app.evaluate(() => 'opened' in globalThis)).toBe(false);
        await guest.run(`nw.Shell.openExternal('http://${outside.host}/manual')`);
        await dialog.getByRole('button', { name: 'Open link' }).click();
        await expect
          .poll(() => app.evaluate(() => Reflect.get(globalThis, 'opened')))
          .toBe(`http://${outside.host}/manual`);
      }

      // A game can switch off the page's own courtesy; the host must still refuse.
      await guest.run(
        `void (Event.prototype.preventDefault = () => {}, location.href = 'http://${outside.host}/forced')`,
      );
      await dialog.getByRole('button', { name: 'Cancel' }).click();
      if (app) expect(await guest.run('window.stayed')).toBe(true);
      // A browser may open a connection ahead of a navigation that it then refuses. It sends nothing over it.
      expect(outside.heard.filter((kind) => app || kind !== 'tcp')).toEqual([]);
    });

    test('with the network allowed reaches it, but still not another game', async () => {
      const desk = new GuestDesk(true);
      const outside = await listenForLeaks();
      desk.useSettings({ guestNetwork: true });
      const first = await desk.play(mode, [desk.game('one', { engine: 'mv' })]);
      expect(await first.guest.run('(localStorage.secret = 1, DataManager.saveGame(1))')).toBe(true);
      const firstOrigin = await first.guest.run<string>('location.origin');
      await first.guest.run('void (window.old = true, setTimeout(() => location.reload()))');
      await until(first.guest, `!window.old && ${PLAYING} && localStorage.secret === '1' && DataManager.loadGame(1)`);
      await first.app?.close();

      const { guest } = await desk.play(mode, [desk.game('other', { engine: 'mv' })]);
      expect(await guest.run(reaches(`http://${outside.host}/`))).toBe(true);
      expect(await guest.run(reaches(`${firstOrigin}/save/file1.rpgsave`))).toBe(false);
      expect(await guest.run('[StorageManager.exists(1), localStorage.length]')).toEqual([false, 0]);
    });
  });
}
