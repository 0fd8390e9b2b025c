import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { webFiles } from '../../../main/kinds/mvmz/packaging';
import { openProject } from '../../../main/project';
import type { MvmzProject } from '../../../main/kinds/mvmz/project';
import { listenOnLoopback } from '../../../main/services/http-adapter';
import { bytesResponse, mediaTypeOf, textResponse } from '../../../main/services/responses';
import { LOOP_NAMES } from '../../../playback/pacing';
import { DEFAULT_SETTINGS } from '../../../playback/settings';
import { Desk, lacksChromium, ROOT } from '../../support/app';
import { command, makeGuestGame, type GuestGame } from '../../support/guest-games';
import { GUEST_DISPLAY } from '../../support/guest-view';
import { describeNeeding } from '../../support/needs';

const SUB_PATH = '/some/host/';
const WRAPS_LOOP = `{
  const update = SceneManager.updateMain;
  SceneManager.updateMain = function () { counts.wrapped = (counts.wrapped ?? 0) + 1; update.call(this); };
}`;

// These games run as a static web build does, which lets the test be their shell and their display.
describeNeeding('a guest on a simulated display', lacksChromium, () => {
  let desk: Desk;
  let browser: Browser;
  let games = 0;
  beforeAll(async () => void (browser = await (desk = new Desk()).chromium()));
  afterAll(() => desk.close());

  async function open(game: GuestGame) {
    const project = openProject(makeGuestGame(join(desk.home, `game${++games}`), game)) as MvmzProject;
    const paths = [...project.files.walk()];
    const site = new Map([
      ...paths.map((path) => [path, project.files.read(path)!] as const),
      ...webFiles(project, 'game', paths, readFileSync(join(ROOT, 'out/guest/runtime.js'))),
      ['shell.html', Buffer.from(`<iframe src="${project.layout.page}"></iframe>`)],
    ]);
    const server = await listenOnLoopback(0, ({ url }) => {
      const path = decodeURIComponent(new URL(url).pathname).slice(SUB_PATH.length);
      return site.has(path) ? bytesResponse(site.get(path)!, mediaTypeOf(path)) : textResponse(404, '');
    });
    const page = await browser.newPage();
    onTestFinished(() => page.close().then(server.close));
    await page.addInitScript(GUEST_DISPLAY);
    const load = async () => {
      await page.goto(`http://127.0.0.1:${server.port}${SUB_PATH}shell.html`);
      await page.frames()[1].waitForFunction('(display.run(60, 0.1), counts.ticks > 0)', undefined, { polling: 20 });
    };
    await load();
    const run = <Result>(expression: string) => page.frames()[1].evaluate<Result>(expression);
    const tell = async (message: object) => {
      await page.evaluate(`new Promise((done) => {
        onmessage = ({ data }) => data.type === 'pong' && done();
        for (const message of [${JSON.stringify(message)}, { type: 'ping' }]) frames[0].postMessage(message);
      })`);
    };
    /** How much each count grows in a second. */
    const rates = (hz: number, seconds = 20) =>
      run<Record<string, number>>(`(() => {
        const read = () => ({ ...counts, playTime: Graphics.frameCount });
        display.run(${hz}, 3);
        const before = read();
        const frames = display.run(${hz}, ${seconds});
        const grown = Object.entries({ ...read(), frames }).map(([name, now]) => [name, (now - (before[name] ?? 0)) / ${seconds}]);
        return Object.fromEntries(grown);
      })()`);
    const useLoop = (loop: string) => tell({ type: 'configure', settings: { ...DEFAULT_SETTINGS, loop } });
    return { run, tell, rates, useLoop, load };
  }

  test.each<[string, GuestGame]>([
    ['MV 1.0', { engine: 'mv', plugins: { Early: 'SceneManager.clockless = true;', WRAPS_LOOP } }],
    ['MV 1.6', { engine: 'mv', plugins: { WRAPS_LOOP } }],
    ['MZ', { engine: 'mz', plugins: { WRAPS_LOOP } }],
  ])('%s gets 60 ticks a second on any display, and obeys pause and fast-forward', async (_name, game) => {
    const { tell, rates, useLoop } = await open(game);
    for (const loop of LOOP_NAMES) {
      await useLoop(loop);
      for (const hz of [45, 50, 60, 120, 144]) {
        const { ticks, playTime, wrapped, draws } = await rates(hz);
        const expected = loop === 'one-per-frame' ? Math.min(hz, 60) : 60;
        expect(Math.abs(ticks / expected - 1), `${loop} at ${hz} Hz`).toBeLessThan(0.005);
        expect([playTime, wrapped]).toEqual([ticks, ticks]);
        expect(draws).toBeLessThanOrEqual(Math.min(hz, ticks));
      }
    }
    await useLoop('adaptive');
    await tell({ type: 'transport', paused: false, speed: 4 });
    expect(await rates(60)).toMatchObject({ ticks: 240, draws: 60 });
    await tell({ type: 'transport', paused: true, speed: 1 });
    expect(await rates(60)).toMatchObject({ ticks: 0, draws: 0 });
  });

  test('a heavy parallel event piles up under the accumulator, and not under the adaptive pacer', async () => {
    const list = [command.script('display.spend(20)')];
    const { rates, useLoop } = await open({ engine: 'mv', events: [{ name: 'Heavy', parallel: true, list }] });
    await useLoop('accumulator');
    expect((await rates(60)).frames).toBeLessThan(4);
    await useLoop('adaptive');
    expect((await rates(60)).frames).toBeGreaterThan(29);
  });

  test('MV goes on drawing when the wall clock steps back', async () => {
    const { run, rates } = await open({ engine: 'mv' });
    await run('{ let now = 1e12; Date.now = () => (now -= 3_600_000); }');
    expect((await rates(60)).draws).toBe(60);
  });

  test('on a plain file host, names are still case-blind, art is made up, and saves last', async () => {
    const { run, load } = await open({ engine: 'mv', deployed: true, files: { 'data/Notes.txt': 'é' } });
    expect(await run('fetch("DATA/notes.TXT").then((file) => file.text())')).toBe('é');
    expect(await run('require("fs").readFileSync("www/data/notes.txt", "utf8")')).toBe('é');
    expect(await run('Object.assign(new Image(), { src: "img/none.png" }).decode().then(() => true)')).toBe(true);
    expect(await run('($gamePlayer.x = 5, DataManager.saveGame(1))')).toBe(true);
    await load();
    expect(await run('DataManager.loadGame(1) && $gamePlayer.x')).toBe(5);
  });
});
