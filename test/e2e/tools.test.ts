import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { encodePng } from '../../formats/images';
import { Desk, KOMA, lacksChromium } from '../support/app';
import { addEvents } from '../support/command';
import { describeNeeding } from '../support/needs';
import { Pilot, sample } from '../support/player';

const HEAVY_EVENT = 'map:1:2:1';
const HEAVY_LINE = '4';

/** With KOMA_PICTURES set to a folder, the tests leave pictures of the panels there. */
async function picture(page: Page, name: string): Promise<void> {
  if (process.env.KOMA_PICTURES) await page.screenshot({ path: join(process.env.KOMA_PICTURES, `${name}.png`) });
}

describeNeeding('the tools, in a browser', lacksChromium, () => {
  let desk: Desk;
  beforeEach(() => void (desk = new Desk()));
  afterEach(async () => {
    await desk.close();
    expect(desk.pageErrors).toEqual([]);
  });

  async function open(args: string[]): Promise<{ page: Page; pilot: Pilot }> {
    const { page } = await desk.browser(args, (page) => page.setViewportSize({ width: 1140, height: 760 }));
    const pilot = new Pilot(page);
    await pilot.scene('map');
    return { page, pilot };
  }

  test('F2 puts the guilty event and line on top, with advice, a timeline and spans', async () => {
    const { page, pilot } = await open([sample('heavy-parallel')]);
    expect(await page.evaluate(() => koma.runtime!.session.game.wiring.probe)).toBeNull();
    await page.evaluate(`window.spans = new Set();
      new PerformanceObserver((list) => list.getEntries().forEach(({ name }) => spans.add(name))).observe({ type: 'measure' })`);
    await page.keyboard.press('F2');
    await pilot.pressUntil('Enter', ({ switches }) => switches[1]);
    await pilot.ticks(60);

    const top = page.locator('[data-event]').first();
    await expect.poll(() => top.getAttribute('data-event')).toBe(HEAVY_EVENT);
    await expect.poll(() => top.locator('[data-line]').first().getAttribute('data-line')).toBe(HEAVY_LINE);
    expect(await top.innerText()).toMatch(/Heavy work.*Test track.*page 1 · parallel.*Set variable/s);
    await expect
      .poll(() => page.locator('[data-advice="noWait"]').innerText())
      .toContain('"Heavy work" is a parallel event with no wait');
    expect(await page.locator('.timeline').innerText()).toMatch(/Heavy work.*steps, reached its end/s);
    expect(await page.locator('[data-vital="pacer"]').innerText()).toContain('adaptive');
    expect(await page.locator('.plot canvas').count()).toBe(2);
    expect(await page.evaluate('[...spans]')).toEqual(
      expect.arrayContaining(['Update', 'Map 1 "Test track", Event 2 "Heavy work", page 1']),
    );
    await picture(page, 'profiler');

    await page.keyboard.press('F2');
    await pilot.until(() => koma.runtime!.session.game.wiring.probe === null);
    expect(await page.locator('.tools').isVisible()).toBe(false);
  });

  test('an event that stalls now and then, and a slow file, are named among the worst frames', async () => {
    const game = join(desk.home, 'game');
    cpSync(sample('heavy-parallel'), game, { recursive: true });
    const roll = {
      do: 'setVariable',
      target: { range: { from: 11, to: 5000 } },
      operation: 'add',
      value: { random: { min: -9, max: 9 } },
    };
    const wait = { do: 'wait', tenths: 20 };
    const parallel = (name: string, ...eventCommands: object[]) => ({
      name,
      pages: [{ trigger: 'parallel', eventCommands }],
    });
    addEvents(game, [
      parallel('Burst', wait, ...Array.from({ length: 5000 }, () => roll)),
      parallel('Poster', wait, { do: 'showPicture', picture: 1, file: 'Poster' }),
    ]);
    const { page } = await desk.browser([game, '--profile'], (page) =>
      page.route('**', async (route) => {
        if (route.request().postData()?.includes('Poster')) await sleep(1000);
        await route.continue();
      }),
    );
    const row = (text: string) => page.locator('[data-stutter]', { hasText: text });
    await row('Loading Picture/Poster').waitFor();
    await row('"Burst"').getByRole('button').click();
    expect(await page.locator('[data-list="event"] tbody tr').first().innerText()).toMatch(/"Burst".*5,00\d steps/s);
  });

  test('F9 edits a switch by name, stops on a write and on a line, steps, and teleports', async () => {
    const { page, pilot } = await open([sample('heavy-parallel'), '--test-play']);
    const status = page.locator('.transport [role="status"]');
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    await page.keyboard.press('F9');

    await button('Break on a write to variable 1').click();
    await page.getByLabel('Find a switch or variable').pressSequentially('heavy');
    await page.getByLabel('Switch 1', { exact: true }).check();
    await expect.poll(() => status.innerText()).toMatch(/Variable 1 was written by .*"Heavy work", page 1, line \d/);
    await button('Remove').click();

    await button(`Break at line ${HEAVY_LINE}`).click();
    await button('Resume').click();
    await expect.poll(() => status.innerText()).toMatch(/Breakpoint at .*line 4/);
    await page.getByLabel('Find a switch or variable').fill('');
    await picture(page, 'debugger');
    await button('Step command').click();
    await expect.poll(() => page.locator('.listing [aria-current] button').innerText()).toBe('5');
    await button('Remove').click();

    await page.getByLabel('Switch 1', { exact: true }).uncheck();
    await page.getByLabel('Variable 3', { exact: true }).fill('7');
    await page.keyboard.press('Enter');
    await page.getByLabel('X', { exact: true }).fill('3');
    await button('Teleport').click();
    await button('Resume').click();
    await pilot.until(({ hero, variables }) => hero.x === 3 && variables[3] === 7);
  });

  test('a saved map and a saved image show without a restart', async () => {
    const game = join(desk.home, 'game');
    cpSync(sample('heavy-parallel'), game, { recursive: true });
    const { page, pilot } = await open([game, '--test-play']);

    const mapFile = join(game, 'data/Map0001.json');
    const map = JSON.parse(readFileSync(mapFile, 'utf8'));
    map.events[0].x = 2;
    writeFileSync(mapFile, JSON.stringify(map));
    await pilot.until(({ map }) => map.events[0].x === 2);

    const chipset = await page.evaluate(() =>
      [...koma.runtime!.session.game.content.images.keys()].find((key) => key.startsWith('ChipSet/')),
    );
    const rgba = Uint8Array.from({ length: 480 * 256 * 4 }, (_, at) => [10, 200, 30, 255][at & 3]);
    writeFileSync(join(game, `${chipset}.png`), encodePng({ width: 480, height: 256, rgba }));
    await expect
      .poll(() => page.evaluate(() => [...koma.runtime!.view.readPixels().rgba.subarray(0, 3)]))
      .toEqual([10, 200, 30]);
  });

  test('a typo in any file of a new project is named on saving, and the playtest goes on', async () => {
    const game = join(desk.home, 'game');
    execFileSync(process.execPath, [KOMA, 'new', game], { env: desk.headlessEnvironment() });
    const { page } = await desk.browser([game], (page) => page.setViewportSize({ width: 1140, height: 760 }));
    const pilot = new Pilot(page);
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    await pilot.scene('title');
    await page.keyboard.press('F9');
    await button('Switch on test play').click();
    await button('New game here').click();
    await pilot.scene('map');

    const entry = readdirSync(game).find((name) => name.endsWith('.koma'))!;
    const tree = JSON.parse(readFileSync(join(game, 'data/tree.json'), 'utf8'));
    for (const file of ['data/Map0002.json', 'data/tree.json', 'data/database.json', entry]) {
      writeFileSync(join(game, file), '{ "width": 20 "height": 15 }');
      await page.locator('.toast', { hasText: file }).waitFor();
    }
    tree.maps.push({ ...tree.maps.at(-1), id: 2, name: 'Field' });
    writeFileSync(join(game, 'data/tree.json'), JSON.stringify(tree));
    await page.getByLabel('Map', { exact: true }).selectOption({ label: '2 Field' });
    await button('Teleport').click();
    await page.getByText('Map 2 cannot be read.').waitFor();

    // An event that leads there waits for the file.
    const leave = { do: 'teleport', map: 2, x: 3, y: 3 };
    addEvents(game, [{ name: 'Door', pages: [{ trigger: 'parallel', eventCommands: [leave] }] }]);
    await page.locator('.toast', { hasText: 'The game waits' }).waitFor();
    await picture(page, 'typos');
    writeFileSync(join(game, 'data/Map0002.json'), '{}');
    await pilot.until(({ map }) => map.id === 2);

    // With its layers left out the map can be walked on, and after Enter the arrows are the game's.
    await page.getByLabel('X', { exact: true }).fill('6');
    await page.keyboard.press('Enter');
    await pilot.until(({ hero }) => hero.x === 6);
    await pilot.pressUntil('ArrowRight', ({ hero }) => hero.x > 6);
    await picture(page, 'blank-map');

    await button('Battle test').click();
    await pilot.scene('battle');
  });
});
