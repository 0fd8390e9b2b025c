import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { decodeImage, toRgba } from '../../../formats/images';
import { lacksChromium, lacksElectron } from '../../support/app';
import { describeNeeding } from '../../support/needs';
import { Pilot, sample } from '../../support/player';
import { GuestDesk } from '../guest/desk';

const READING = /^\d+ fps · speed [1-9]\d*%$/;

/** The light in the first, second and third of every three rows, as a share of the second's. */
async function rowLevels(page: Page): Promise<number[]> {
  const rgba = toRgba(decodeImage(await page.screenshot({ clip: { x: 300, y: 150, width: 300, height: 300 } })), false);
  const sums = [0, 0, 0];
  for (let at = 1; at < rgba.length; at += 4) sums[Math.floor(at / 1200) % 3] += rgba[at];
  return sums.map((sum) => sum / sums[1]);
}

describeNeeding('the CRT filter and the frame counter', lacksChromium, () => {
  test('lie over a 2000 game, with a line between each two of its rows, until they are turned off', async () => {
    const desk = new GuestDesk();
    desk.useSettings({ crtFilter: true, frameCounter: true });
    const { page } = await desk.browser([sample('village')]);
    await new Pilot(page).scene('title');
    await page.getByText(READING).waitFor();
    const [above, , below] = await rowLevels(page);
    expect(Math.max(above, below)).toBeLessThan(0.85);

    await page.evaluate(
      'koma.useSettings({ games: {}, global: { ...koma.launch.settings.global, crtFilter: false, frameCounter: false } })',
    );
    expect(await rowLevels(page)).toEqual([1, 1, 1]);
    expect(await page.getByText(READING).count()).toBe(0);
  });
});

describeNeeding('over a guest in Electron', lacksElectron, () => {
  test('the CRT filter and the frame counter show too, and leave with the game', async () => {
    const desk = new GuestDesk();
    desk.useSettings({ crtFilter: true, frameCounter: true });
    const { page, guest } = await desk.play('electron', [desk.game('game', { engine: 'mv' })]);
    await guest.run('document.documentElement.style.background = document.body.style.background = "#888"');
    await page.getByText(READING).waitFor();
    const [above, , below] = await rowLevels(page);
    expect(Math.max(above, below)).toBeLessThan(0.85);

    await page.evaluate('koma.close()');
    expect(await page.locator('.crt-filter, .frame-counter').count()).toBe(0);
  });
});
