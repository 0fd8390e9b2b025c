// npm run bench:guest -- GAME…
// Runs real MV and MZ games in Chromium on a simulated display, on their own loop and on each of Koma's pacers.
import { resolve } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { serveSitesOnLoopback } from '../../main/sandbox/loopback-sites';
import { GuestSite } from '../../main/sandbox/site';
import { openProject } from '../../main/project';
import { LOOP_NAMES, type LoopName } from '../../playback/pacing';
import { DEFAULT_SETTINGS } from '../../playback/settings';
import { Desk } from '../support/app';
import { GUEST_DISPLAY, SCENE_STARTED } from '../support/guest-view';
import { printRow } from './figures';

const RATES = [45, 50, 60, 120, 144];
const SECONDS = 30;
const HEAVY_MS = 20;
const HEAVY_SECONDS = 8;

async function openGame(browser: Browser, url: string, loop: LoopName | 'stock'): Promise<Page> {
  const page = await browser.newPage();
  await page.route('**/*', (route) => {
    const wanted = new URL(route.request().url());
    if (wanted.origin !== new URL(url).origin) return route.abort();
    return loop === 'stock' && wanted.pathname.startsWith('/.koma/') ? route.fulfill({ body: '' }) : route.continue();
  });
  const configure = JSON.stringify({ type: 'configure', settings: { ...DEFAULT_SETTINGS, loop } });
  await page.addInitScript(`${GUEST_DISPLAY};
    window.komaBridge = { disk: () => ({ ok: false, code: 'ENOENT' }), send() {}, listen: (obey) => obey(${configure}) };`);
  await page.goto(url);
  await pumpUntil(page, 'SceneManager._scene');
  // Software WebGL would be all that is measured.
  await page.evaluate(`{
    const renderer = Graphics._app?.renderer ?? Graphics._renderer;
    const render = renderer.render;
    renderer.render = (stage, snapshot, ...rest) => snapshot && render.call(renderer, stage, snapshot, ...rest);
  }`);
  await pumpUntil(page, `!(SceneManager._scene instanceof Scene_Boot) && ${SCENE_STARTED}`);
  await page.evaluate(`{
    const updateScene = SceneManager.updateScene;
    SceneManager.updateScene = function () { window.ticks++; updateScene.call(this); };
  }`);
  return page;
}

function pumpUntil(page: Page, condition: string): Promise<unknown> {
  const check = `() => { display.run(60, 0.05); try { return Boolean(${condition}); } catch { return false; } }`;
  return page.waitForFunction(`(${check})()`, undefined, { polling: 20, timeout: 60_000 });
}

/** On a scene with nothing to load, and with ticks that take no time. */
async function ticksPerSecond(page: Page, hz: number): Promise<number> {
  await page.evaluate('void SceneManager.goto(Scene_Base)');
  await pumpUntil(page, `SceneManager._scene.constructor === Scene_Base && ${SCENE_STARTED}`);
  return page.evaluate(`(display.run(${hz}, 3), window.ticks = 0, display.run(${hz}, ${SECONDS}), ticks / ${SECONDS})`);
}

async function heavyFramesPerSecond(page: Page): Promise<string> {
  await page.evaluate(`{
    const burn = 'for (const end = performance.now() + ${HEAVY_MS}; performance.now() < end; );';
    const list = [{ code: 355, indent: 0, parameters: [burn] }, { code: 0, indent: 0, parameters: [] }];
    window.heavySwitch = $dataSystem.switches.push('Heavy') - 1;
    $dataCommonEvents.push({ id: $dataCommonEvents.length, name: 'Heavy', trigger: 2, switchId: heavySwitch, list });
    DataManager.setupNewGame();
    SceneManager.goto(Scene_Map);
  }`);
  await pumpUntil(page, `SceneManager._scene instanceof Scene_Map && ${SCENE_STARTED}`);
  const [frames, ticks] = await page.evaluate<number[]>(`(
    $gameSwitches.setValue(heavySwitch, true), display.workTakesTime = true, display.run(60, 3),
    window.ticks = 0, [display.run(60, ${HEAVY_SECONDS}), ticks]
  )`);
  return `${(frames / HEAVY_SECONDS).toFixed(1)} (${(ticks / HEAVY_SECONDS).toFixed(0)} ticks/s)`;
}

if (process.argv.length < 3) {
  console.log('Name some MV or MZ games: npm run bench:guest -- GAME…');
  process.exit();
}

const desk = new Desk();
const sites = await serveSitesOnLoopback(() => '');
try {
  const browser = await desk.chromium();
  printRow('Game', 'Loop', ...RATES.map((hz) => `Ticks/s at ${hz} Hz`), `Frames/s with a ${HEAVY_MS} ms event`);
  for (const path of process.argv.slice(2)) {
    const project = openProject(resolve(process.env.INIT_CWD ?? '', path));
    const game = project.sandboxed?.({ testPlay: false, onMissing() {} });
    if (!game) throw new Error(`${path} is not an MV or MZ game.`);
    const url = sites.mount('game', new GuestSite(game, desk.home, false));
    for (const loop of ['stock', ...LOOP_NAMES] as const) {
      const page = await openGame(browser, url, loop);
      const rates = [];
      for (const hz of RATES) rates.push((await ticksPerSecond(page, hz)).toFixed(2));
      printRow(
        `${project.layout.engine} ${project.layout.version ?? project.title}`,
        loop,
        ...rates,
        await heavyFramesPerSecond(page),
      );
      await page.close();
    }
  }
} finally {
  await sites.close();
  await desk.close();
}
