import { execFileSync } from 'node:child_process';
import { decode } from 'fast-png';
import type { Page } from 'playwright-core';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Desk, firstMatch, KOMA, lacksChromium } from '../support/app';
import { listenToPage } from '../support/listening';
import { describeNeeding } from '../support/needs';

let desk: Desk;
beforeEach(() => void (desk = new Desk()));
afterEach(() => desk.close());

/** Counts the pixels of one colour where the sample shows its heading. */
async function headingPixels(page: Page, [red, green, blue]: number[]) {
  const { data, channels } = decode(await page.screenshot({ clip: { x: 0, y: 30, width: 320, height: 50 } }));
  return data.filter((value, i) => i % channels === 0 && value === red && data[i + 1] === green && data[i + 2] === blue)
    .length;
}
const showsTitle = async (page: Page) => (await headingPixels(page, [0xf9, 0xdc, 0x6b])) > 500;
const showsGameOver = async (page: Page) => (await headingPixels(page, [0xe9, 0x85, 0x4f])) > 500;

test('koma serve explains itself and refuses bad flags', () => {
  const koma = (...args: string[]) =>
    String(execFileSync(process.execPath, [KOMA, 'serve', ...args], { stdio: 'pipe' }));
  expect(koma('--help')).toContain('koma serve samples/flappy');
  expect(() => koma('samples/flappy', '--rate', '0')).toThrow('from 1 to 60');
  expect(() => koma('docs')).toThrow(/koma: .*docs/);
});

describeNeeding('koma serve', lacksChromium, () => {
  test('a browser plays the flappy sample by key and by touch, resumes after a reload, and a second is told the server is full', async () => {
    const server = desk.start(process.execPath, [KOMA, 'serve', 'samples/flappy', '--max-runs', '1']);
    const [url, browser] = await Promise.all([firstMatch(server.stdout!, /http:\S+/), desk.chromium()]);
    const page = await browser.newPage({ viewport: { width: 320, height: 240 }, hasTouch: true });
    const errors: string[] = [];
    const fetched: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('request', (request) => fetched.push(request.url().replace(url, '')));
    const loudest = await listenToPage(page);
    await page.goto(url);
    await expect.poll(() => showsTitle(page)).toBe(true);
    expect(await page.title()).toBe('Flappy Finch');

    await page.keyboard.press('Space');
    await expect.poll(() => showsGameOver(page)).toBe(true);
    await expect.poll(loudest).toBeGreaterThan(0.01);

    await page.reload();
    await expect.poll(() => showsGameOver(page)).toBe(true);
    await page.touchscreen.tap(160, 100);
    await expect.poll(() => showsTitle(page)).toBe(true);

    const second = await browser.newPage();
    await second.goto(url);
    await expect.poll(() => second.getByRole('status').innerText()).toContain('The server is full');
    expect(fetched.filter((path) => !/^(assets\/|Music\/|Sound\/|soundfont|icon|blob:|$)/.test(path))).toEqual([]);
    expect(errors).toEqual([]);
  });
});
