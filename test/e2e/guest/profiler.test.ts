import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { join } from 'node:path';
import { Desk, lacksChromium } from '../../support/app';
import { command, makeGuestGame } from '../../support/guest-games';
import { browserGuest, until, type GuestView } from '../../support/guest-view';
import { describeNeeding } from '../../support/needs';

const PATIENCE = { timeout: 20_000 };
const burn = (ms: number): string => `for (const end = performance.now() + ${ms}; performance.now() < end; );`;
/** The usual way to stall, which the browser's sampler cannot see by itself. */
const wait = (ms: number): string => `for (const end = Date.now() + ${ms}; Date.now() < end; );`;
const onUpdate = (body: string): string => `{
  const update = Scene_Map.prototype.update;
  Scene_Map.prototype.update = function () { update.call(this); ${body} };
}`;

/** More of an engine, for plugins to call, wrap and replace. */
const CORE = `
function Bitmap() {}
Bitmap.prototype.drawText = function () { ${burn(1)} };
var JsonEx = {};
JsonEx.makeDeepCopy = function () { ${burn(10)} };
function Game_Screen() {}
Game_Screen.prototype.update = function () { this.paintWeather(); };
Game_Screen.prototype.paintWeather = function () { if (plant === 'engine') ${burn(30)} };
var plant = '';
${onUpdate('new Game_Screen().update();')}`;

/** Each culprit sleeps until `plant` names it. */
const PLUGINS = {
  Hud: `function refreshHud() { for (let row = 0; row < 30; row++) new Bitmap().drawText(); JsonEx.makeDeepCopy(); }
    ${onUpdate("if (plant === 'hud') refreshHud();")}`,
  Modest: onUpdate(`if (plant === 'hud' || plant === 'engine') ${burn(10)}`),
  Stall: `function autosave() { ${wait(151)} }
    ${onUpdate("if (plant === 'stall' && ++counts.stall % 400 === 10) autosave();")} counts.stall = 0;`,
  Poller: `setInterval(function poll() { if (plant === 'timer') ${wait(45)} }, 50);`,
  Sparks: `var sparks = [];
    ${onUpdate("if (plant === 'garbage') sparks[counts.ticks % 20] = Array.from({ length: 1e5 }, (_, x) => ({ at: [x] })); else sparks = [];")}`,
  Innocent: `${onUpdate('')}
    { const drawText = Bitmap.prototype.drawText; Bitmap.prototype.drawText = function () { drawText.call(this); }; }
    Game_Screen.prototype.update = function () { this.paintWeather(); };`,
};
const NOTES = Array.from({ length: 1000 }, (_, line) => ({ code: line % 2 ? 108 : 412, parameters: [] }));
const WINDMILL = 'The windmill that turns all day and all night on the hill behind the village';

describeNeeding('the profiler, with culprits planted in an MV game', lacksChromium, () => {
  let desk: Desk;
  let page: Page;
  let guest: GuestView;
  beforeAll(async () => {
    desk = new Desk();
    const game = makeGuestGame(join(desk.home, 'game'), {
      engine: 'mv',
      plugins: PLUGINS,
      events: [{ name: WINDMILL, parallel: true, list: [command.script("plant === 'event' && grind()")] }],
      commonEvents: [{ name: 'Grind', list: [...NOTES, command.script(burn(500))] }],
      files: { 'data/Map002.json': '{}' },
    });
    appendFileSync(
      join(game, 'js/rpg_core.js'),
      `${CORE}\nvar grind = () => new Game_Interpreter($dataCommonEvents[1].list).update();`,
    );
    ({ page } = await desk.browser([game, '--profile'], (page) => page.setViewportSize({ width: 800, height: 600 })));
    await until((guest = browserGuest(page)), 'counts.ticks > 0');
  });
  afterAll(async () => {
    await desk.close();
    expect(desk.pageErrors).toEqual([]);
  });

  const toggle = () => page.getByRole('button', { name: /^Profiler/ });
  /** Starts the figures afresh, by a visit to the other tool. */
  async function plant(name: string): Promise<void> {
    await page.getByRole('button', { name: /^Debugger/ }).click();
    await guest.run(`plant = '${name}'`);
    await toggle().click();
    await page.locator('.vitals').waitFor();
  }
  const shares = () =>
    page
      .locator('[data-plugin]')
      .evaluateAll((rows) =>
        rows.map(
          (row) => [row.getAttribute('data-plugin'), parseInt(row.querySelector('.share')!.textContent)] as const,
        ),
      );
  const top = async () => (await shares())[0]?.[0];
  const shareOf = async (plugin: string) => (await shares()).find(([name]) => name === plugin)?.[1] ?? 0;
  const textOf = (selector: string) => () =>
    page
      .locator(selector)
      .allInnerTexts()
      .then((texts) => texts.join('\n'));

  test('a HUD pays for the engine code that it calls, and the wrappers around both do not', async () => {
    await plant('hud');
    await expect.poll(top, PATIENCE).toBe('Hud');
    await expect
      .poll(textOf('[data-plugin="Hud"]'), PATIENCE)
      .toMatch(/refreshHud → Bitmap\.drawText.*→ JsonEx\.makeDeepCopy/s);
    await expect.poll(textOf('[data-advice="plugin"]'), PATIENCE).toContain('The plugin Hud takes');
    expect(await shareOf('Innocent')).toBeLessThan(10);
  });

  test('a replacement of a core method does not pay for the engine’s own work', async () => {
    await plant('engine');
    await expect.poll(textOf('[data-stutter]'), PATIENCE).toContain('The engine itself');
    await expect.poll(top, PATIENCE).toBe('Modest');
    await expect.poll(textOf('[data-plugin="Modest"]'), PATIENCE).toContain('Scene_Map.update');
    expect(await shareOf('Innocent')).toBeLessThan(10);
  });

  test('a rare stall is kept, and its spike and its row each show the function', async () => {
    await plant('stall');
    const row = page.locator('[data-stutter="plugin:Stall"] button');
    await row.waitFor();
    await page.getByRole('button', { name: 'Hold' }).click();
    expect(parseFloat(await row.locator('b').innerText())).toBeGreaterThanOrEqual(150);
    await row.click();
    expect(await page.locator('[data-list="function"] tbody tr').first().innerText()).toMatch(/autosave\s+Stall\.js:1/);
    await page.getByRole('button', { name: 'Close', exact: true }).click();

    const plot = page.locator('.spikes .u-over');
    const { width } = (await plot.boundingBox())!;
    const detail = textOf('.frame-detail header');
    for (let x = width - 2; x > 0 && !(await detail()).includes('Plugin Stall'); x -= 15)
      await plot.click({ position: { x, y: 40 } });
    expect(await detail()).toContain('Plugin Stall');
  });

  test('a busy timer is not idle time, and the shares add up to no more than the whole', async () => {
    await plant('timer');
    await expect.poll(textOf('[data-advice="timer"]'), PATIENCE).toContain('The plugin Poller');
    expect(await top()).toBe('Poller');
    expect((await shares()).reduce((sum, [, share]) => sum + share, 0)).toBeLessThanOrEqual(101);
    expect(await textOf('[data-part="other"]')()).toContain('other scripts');
  });

  test('a plugin that makes garbage pays for its collection', async () => {
    await plant('garbage');
    await expect.poll(textOf('[data-advice="garbage"]'), PATIENCE).toContain('starting with Sparks');
    expect(await top()).toBe('Sparks');
  });

  test('a scene that waits for a slow file is one long frame, named after the file', async () => {
    await plant('');
    await page.route('**/Map002.json', (route) => sleep(2000).then(() => route.continue()));
    await guest.run(`{
      let isThere = false;
      fetch('data/Map002.json').then(() => (isThere = true));
      SceneManager._scene.isReady = () => isThere;
      SceneManager._sceneStarted = false;
    }`);
    await expect.poll(textOf('[data-stutter]:first-child'), PATIENCE).toContain('Loading data/Map002.json');
  });

  test('at two frames a second a heavy event gets advice, its comments no time, and no text is cut off', async () => {
    await plant('event');
    await expect.poll(textOf('[data-advice="noWait"]'), PATIENCE).toContain(WINDMILL);
    expect(await textOf('[data-stutter]:first-child')()).toContain(WINDMILL);
    const lines = await textOf('[data-event] [data-line]')();
    expect(lines).toContain('Script: for (const end');
    expect(lines).not.toMatch(/Comment|End Branch/);
    await page.locator('[data-stutter] button').first().click();
    const cutOff = await page
      .locator('.tools-body *')
      .evaluateAll((all) =>
        all
          .filter((part) => !part.closest('.plot') && part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 1)
          .map((part) => part.outerHTML),
      );
    expect(cutOff).toEqual([]);
  });

  test('once it is closed, none of its wrappers is left in the game', async () => {
    const methods = '[Game_Interpreter.prototype.update, XMLHttpRequest.prototype.send, fetch]';
    const isWrapped = `${methods}.map((method, at) => method !== unwatched[at])`;
    await page.getByRole('button', { name: /^Debugger/ }).click();
    await until(guest, '!Object.hasOwn(XMLHttpRequest.prototype.send, "toString")');
    await guest.run(`void (window.unwatched = ${methods})`);
    await plant('');
    expect(await guest.run(isWrapped)).toEqual([true, true, true]);
    await page.getByRole('button', { name: 'Close the tools' }).click();
    await expect.poll(() => guest.run(isWrapped)).toEqual([false, false, false]);
  });
});
