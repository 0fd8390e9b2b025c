import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { lacksChromium, lacksElectron, type Desk } from '../../support/app';
import { openDesk } from '../../support/desk-for-test';
import { makeGuestGame } from '../../support/guest-games';
import { guestSave } from '../../support/guest-saves';
import { describeNeeding } from '../../support/needs';
import { waitInPage } from '../../support/player';
import { button, importFiles } from '../../support/saves-panel';

const HOSTS: [string, string | undefined, (desk: Desk) => Promise<{ page: Page }>][] = [
  ['the window', lacksElectron, (desk) => desk.electron()],
  ['a browser', lacksChromium, (desk) => desk.browser()],
];

for (const [host, lack, open] of HOSTS) {
  describeNeeding(`importing saves in ${host}`, lack, () => {
    test('refuses junk, asks before replacing or taking another game’s, and puts back', async () => {
      const desk = openDesk();
      const game = makeGuestGame(join(desk.home, 'game'), { engine: 'mz' });
      const { page } = await open(desk);
      await waitInPage(page, 'window.koma');
      await page.evaluate(`koma.backend.call({ name: 'library.addFolder' }, ${JSON.stringify(game)})`);
      await page.reload();
      await button(page, 'Details of Meadow MZ').click();
      const stored = (name: string) => {
        const path = readdirSync(desk.userDir, { recursive: true, encoding: 'utf8' }).find((file) =>
          file.endsWith(join('files', 'save', name)),
        );
        return path && new Uint8Array(readFileSync(join(desk.userDir, path)));
      };
      const [mine, foreign] = [guestSave('MZ'), guestSave('MZ', { map: 7 })];

      await importFiles(page, { 'file2 (1).rmmzsave': mine });
      await page.getByText('file2 (1).rmmzsave is now file2.rmmzsave.').waitFor();
      await importFiles(page, { 'file2.rmmzsave': new Uint8Array(0) });
      await page.getByText('Nothing was imported. file2.rmmzsave is empty.').waitFor();
      await importFiles(page, { 'file2.rmmzsave': foreign });
      await page.getByText('It looks like another game’s: this game has no map 7.').waitFor();
      await button(page, 'Cancel').click();
      expect(stored('file2.rmmzsave')).toEqual(mine);

      await importFiles(page, { 'file2.rmmzsave': foreign });
      await button(page, 'Import anyway').click();
      await button(page, 'Put back').waitFor();
      expect(stored('file2.rmmzsave')).toEqual(foreign);
      await button(page, 'Put back').click();
      await page.getByText('Put back file2.rmmzsave.').waitFor();
      expect([stored('file2.rmmzsave'), await button(page, 'Put back').count()]).toEqual([mine, 1]);
      expect(desk.pageErrors).toEqual([]);
    });
  });
}
