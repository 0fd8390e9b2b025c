import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ElectronApplication, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { lacksChromium, lacksElectron } from '../../support/app';
import { browserGuest, until } from '../../support/guest-view';
import { describeNeeding } from '../../support/needs';
import { Pilot, sample, waitInPage } from '../../support/player';
import { writeFiles } from '../../support/temp-folder';
import { GuestDesk, PLAYING } from '../guest/desk';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last();
const menuLabel = (app: ElectronApplication, item: string) =>
  app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.label, item);

/** An Xbox pad as Linux reports one that the browser does not know. */
const RAW_PAD = `{
  const buttons = Array.from({ length: 11 }, () => ({ pressed: false }));
  window.pad = { id: 'Pad', index: 0, connected: true, mapping: '', axes: [0, 0, -1, 0, 0, -1, 0, 0], buttons };
  navigator.getGamepads = () => [pad];
  dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pad }));
}`;

describeNeeding('the window', lacksElectron, () => {
  test('stays awake, reads an unknown pad, and remembers its place, full screen and the last folder', async () => {
    const desk = new GuestDesk();
    const { app, page } = await desk.electron([sample('village')]);
    const pilot = new Pilot(page);
    const isAwake = () =>
      app.evaluate(({ powerSaveBlocker }) => [0, 1, 2, 3].some((id) => powerSaveBlocker.isStarted(id)));
    await pilot.newGame();
    const bounds = { x: 120, y: 90, width: 700, height: 500 };
    await app.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to), bounds);
    expect(await isAwake()).toBe(true);
    expect(await menuLabel(app, 'debugger')).toBe('Debugger');

    const x = await pilot.read(({ hero }) => hero.x);
    await page.evaluate(RAW_PAD);
    await pilot.ticks(3);
    await page.evaluate('pad.axes[6] = 1');
    await pilot.until(({ hero }, from) => hero.x > from, x);
    await page.evaluate('pad.axes[6] = 0; pad.buttons[6].pressed = true');
    await page.getByRole('dialog', { name: 'Message backlog' }).waitFor();
    await expect.poll(isAwake).toBe(false);

    const pick = (of: ElectronApplication, answer: string) =>
      of.evaluate(
        ({ dialog, Menu }, path) =>
          new Promise((resolve) => {
            dialog.showOpenDialog = (async (_window: unknown, { defaultPath }: { defaultPath?: string }) => {
              setImmediate(resolve, defaultPath);
              return { canceled: !path, filePaths: path ? [path] : [] };
            }) as typeof dialog.showOpenDialog;
            Menu.getApplicationMenu()!.getMenuItemById('open')!.click();
          }),
        answer,
      );
    expect(await pick(app, sample('flappy'))).toBeUndefined();
    await app.close();

    const second = await desk.electron();
    await expect.poll(() => menuLabel(second.app, 'quickSave')).toBe('Quick Save (no game is open)');
    const boundsNow = () => second.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());
    await expect.poll(boundsNow).toEqual(bounds);
    expect(await pick(second.app, '')).toBe(dirname(sample('flappy')));
    await second.page.keyboard.press('F4');
    await waitInPage(second.page, 'koma.state.fullScreen');
    await second.app.close();
    expect(JSON.parse(readFileSync(join(desk.userDir, 'window.json'), 'utf8'))).toMatchObject({ position: { x: 120 } });
    await waitInPage((await desk.electron()).page, 'window.koma?.state.fullScreen');
    expect(desk.pageErrors).toEqual([]);
  });

  test('starts in full screen when asked, and tells what an MZ game can do and which keys work in it', async () => {
    const desk = new GuestDesk();
    writeFiles(desk.userDir, {
      'window.json': '{ "size": { "width": 640, "height": 480 }, "position": { "x": 9000, "y": 0 } }',
    });
    const { app, page } = await desk.play('electron', [desk.game('game', { engine: 'mz' }), '--fullscreen']);
    await waitInPage(page, 'koma.state.fullScreen');
    await page.evaluate('koma.perform("fullScreen")');
    await waitInPage(page, '!koma.state.fullScreen && screenX < 1280');
    await expect.poll(() => menuLabel(app!, 'record')).toBe('Record a Replay');
    await page.evaluate('koma.perform("menu")');
    expect(await button(page, 'Record a replay').isDisabled()).toBe(false);

    await button(page, 'Keys and buttons').click();
    const keysFor = (name: string) => page.getByRole('row', { name }).locator('td').first().locator('kbd');
    await expect.poll(() => keysFor('Left').allTextContents()).toEqual(['←', 'Num 4']);
    expect(await keysFor('Cancel').allTextContents()).toEqual(['Esc', 'X', 'Num 0']);

    await button(page, 'Change them').click();
    for (const [scope, action] of [
      ['This game only', 'Confirm'],
      ['All games', 'Pause'],
    ]) {
      await page.getByRole('combobox').selectOption({ label: scope });
      await button(page, `Add to ${action}`).click();
      await button(page, 'Press a key…').waitFor();
      await waitInPage(page, 'koma.input.capture');
      await page.keyboard.press('KeyQ');
      await button(page, `Remove Q from ${action}`).waitFor();
    }
    await page.getByText('Q is also “Confirm” in a game’s own settings, and will do both there.').waitFor();
    await page.keyboard.press('Escape');
    await page.getByText('Q does both “Confirm” and “Pause”.').waitFor();
    // Electron styles its <webview> inline, which the page's policy refuses.
    expect(desk.pageErrors.filter((error) => !error.includes('inline style'))).toEqual([]);
  });
});

describeNeeding('a browser', lacksChromium, () => {
  test('shows an MV game an unknown pad in the standard layout, and goes full screen on the first key', async () => {
    const desk = new GuestDesk();
    const args = [desk.game('game', { engine: 'mv' }), '--fullscreen'];
    const { page } = await desk.browser(args, (opening) => opening.addInitScript(RAW_PAD));
    const guest = browserGuest(page);
    await until(guest, PLAYING);
    const pressed = 'navigator.getGamepads()[0].buttons.flatMap(({ pressed }, button) => (pressed ? [button] : []))';
    expect(await guest.run(pressed)).toEqual([]);
    await guest.run('(pad.axes[7] = -1, pad.buttons[6].pressed = true)');
    expect(await guest.run(pressed)).toEqual([8, 12]);
    await page.keyboard.press('Enter');
    await waitInPage(page, 'koma.state.fullScreen');
  });
});
