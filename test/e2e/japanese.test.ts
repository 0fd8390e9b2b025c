import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Desk, lacksChromium, lacksElectron } from '../support/app';
import { describeNeeding } from '../support/needs';
import { writeFiles } from '../support/temp-folder';

const CASES = {
  'bad.zip': 'zip ファイルではないか、ダウンロードが途中で切れています',
  damaged: 'RPG_RT.ldb: RPGツクール 2000/2003 のデータベースではありません',
  mistyped: '2 行 1 列: カンマがありません',
  empty: 'にゲームが見つかりませんでした',
};
/** Names of files and products may stand alone, but two English words in a row are a sentence. */
const ENGLISH = /[a-z]{2,} [a-z]+\b(?![./])/;

let desk: Desk;
beforeEach(() => {
  desk = new Desk();
  writeFiles(desk.userDir, { 'settings.json': '{ "version": 1, "global": { "language": "ja" } }' });
  writeFiles(desk.home, {
    'bad.zip': 'PK, and then nothing of the kind',
    'damaged/RPG_RT.ldb': new Uint8Array(200).fill(0xff),
    'damaged/RPG_RT.lmt': new Uint8Array(200).fill(0xff),
    'mistyped/game.koma': '{ "koma": 1\n"title": "x" }',
  });
  mkdirSync(join(desk.home, 'empty'));
});
afterEach(() => desk.close());

async function expectCausesInJapanese(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'ゲームを開く' }).first().waitFor();
  for (const [name, cause] of Object.entries(CASES)) {
    await page.evaluate(`koma.open(${JSON.stringify(join(desk.home, name))})`);
    await expect.poll(() => page.locator('.cause').allInnerTexts()).toEqual([expect.stringContaining(cause)]);
    expect((await page.locator('body').innerText()).replaceAll(desk.home, '')).not.toMatch(ENGLISH);
  }
}

describeNeeding('in the window', lacksElectron, () => {
  test('a bad zip, a damaged game and an empty folder are explained in Japanese', async () => {
    await expectCausesInJapanese((await desk.electron()).page);
  });
});

describeNeeding('in a browser', lacksChromium, () => {
  test('a bad zip, a damaged game and an empty folder are explained in Japanese', async () => {
    await expectCausesInJapanese((await desk.browser()).page);
  });
});
