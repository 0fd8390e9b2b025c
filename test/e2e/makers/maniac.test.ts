import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lacksChromium } from '../../support/app';
import { komaSays } from '../../support/command';
import { openDesk } from '../../support/desk-for-test';
import { describeNeeding } from '../../support/needs';
import { Pilot } from '../../support/player';
import { hostFolder } from '../../support/web-host';

const GAME = 'test/fixtures/maniac-v1/game';

describeNeeding('a game for the Maniac patch', lacksChromium, () => {
  test('keeps its patch and its text as a web build, and its global save in the browser', async () => {
    const desk = openDesk();
    const site = join(desk.home, 'site');
    await komaSays('package', GAME, '--target', 'web', '--out', site, '--prune');
    const url = await hostFolder(site);
    const page = desk.watch(await (await desk.chromium()).newPage());
    const pilot = new Pilot(page);
    await page.goto(url);
    await pilot.scene('title');
    await pilot.pressUntil('Enter', ({ strings }) => strings.length > 0);
    expect(await page.evaluate('koma.runtime.session.game.state.strings[1]')).toBe('Visit 1, Ann');
    await page.evaluate('koma.runtime.saves.settled()');

    await page.goto(url);
    await expect
      .poll(() => page.evaluate('[...(window.koma?.runtime?.session.game.files.keys() ?? [])].sort()'))
      .toEqual(['save.lgs', 'text/log/last.txt']);
    expect(desk.pageErrors).toEqual([]);
  });

  test('shows its string variables in the debugger', async () => {
    const desk = openDesk();
    const { page } = await desk.browser([GAME, '--test-play'], (tab) =>
      tab.setViewportSize({ width: 1140, height: 760 }),
    );
    const pilot = new Pilot(page);
    await pilot.scene('title');
    await pilot.pressUntil('Enter', ({ strings }) => strings.length > 0);
    await page.keyboard.press('F9');
    const field = page.getByLabel('String 1', { exact: true });
    await expect.poll(() => field.inputValue()).toBe('Visit 1, Ann');
    if (process.env.KOMA_PICTURES) await page.screenshot({ path: join(process.env.KOMA_PICTURES, 'strings.png') });
    await field.fill('Edited');
    await field.blur();
    await pilot.until(({ strings }) => strings[1] === 'Edited');
    expect(desk.pageErrors).toEqual([]);
  });
});
