import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { lacksElectron } from '../../support/app';
import { asar, entriesOf, lzh } from '../../support/archives';
import { komaSays } from '../../support/command';
import { openDesk } from '../../support/desk-for-test';
import { lcfGame, pngOfWidth } from '../../support/lcf-game';
import { describeNeeding } from '../../support/needs';
import { waitInPage } from '../../support/player';
import { tempFolder, under, writeFiles } from '../../support/temp-folder';

const ENGLISH = {
  'Meta.ini': '[Language]\nName=English\nDescription=By a fan',
  'RPG_RT.ldb.po': 'msgctxt "actors.name"\nmsgid "Ash"\nmsgstr "Cinder"\n',
  'Picture/sign.png': pngOfWidth(2),
};
const GAME = { ...lcfGame(), ...under('Language/en', ENGLISH) };

const heroIs = (page: Page, name: string): Promise<unknown> =>
  waitInPage(page, `window.koma?.runtime?.session.game.content.database.actors[0].name === '${name}'`);

describeNeeding('a downloaded game', lacksElectron, () => {
  test('asks for its language when it starts before the shell', async () => {
    const { page } = await openDesk().electron([tempFolder(GAME)]);
    await page.getByRole('button', { name: /English/ }).click();
    await heroIs(page, 'Cinder');
  });

  test('is unpacked, asks once for its language, and leaves a copy that can be removed', async () => {
    const desk = openDesk();
    const game = join(writeFiles(desk.home, { 'game.lzh': lzh(entriesOf(GAME)) }), 'game.lzh');
    const { page } = await desk.electron([game]);
    await page.getByRole('button', { name: /English/ }).click();
    await heroIs(page, 'Cinder');

    await page.evaluate((path) => koma.open(path), game);
    await heroIs(page, 'Cinder');
    expect(await page.getByRole('dialog').count()).toBe(0);
    await page.keyboard.press('F10');
    await page.getByRole('button', { name: 'Game language' }).click();
    await page.getByRole('button', { name: 'Original' }).click();
    await heroIs(page, 'Ash');

    await page.evaluate(() => koma.close().then(() => koma.perform('settings')));
    await page.getByRole('tab', { name: 'Storage' }).click();
    await page.getByRole('button', { name: 'Remove', exact: true }).click();
    await page.getByText('There are no unpacked copies.').waitFor();

    // Electron has its own idea of what a file with this name is.
    const inAsar = tempFolder({ 'resources/app.asar': asar(lcfGame({ title: 'In Electron' })) });
    await page.evaluate((path) => koma.open(path), inAsar);
    expect(await page.evaluate(() => koma.state.game?.title)).toBe('In Electron');
  });
});

test('a pruned build keeps the translations, and the files that they name', async () => {
  const renames = { 'Language/en/RPG_RT.ldb.po': 'msgid "title"\nmsgstr "title_en"\n' };
  const pictures = { 'Title/title_en.png': pngOfWidth(1), 'Title/spare.png': pngOfWidth(1) };
  const out = join(tempFolder(), 'web');
  await komaSays(
    'package',
    tempFolder({ ...GAME, ...renames, ...pictures }),
    '--target',
    'web',
    '--out',
    out,
    '--prune',
  );
  const has = (path: string): boolean => existsSync(join(out, 'game', path));
  const paths = ['Language/en/Picture/sign.png', 'Language/en/RPG_RT.ldb.po', 'Title/title_en.png', 'Title/spare.png'];
  expect(paths.map(has)).toEqual([true, true, true, false]);
});
