import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lacksElectron } from '../../support/app';
import { openDesk } from '../../support/desk-for-test';
import { describeNeeding } from '../../support/needs';
import { Pilot, sample } from '../../support/player';
import { sandboxedElectron } from '../../support/unprivileged';

describeNeeding('the window', lacksElectron, () => {
  test('is sandboxed, has no Node and no eval, and stays on its page', async () => {
    const desk = openDesk();
    cpSync(sample('village'), join(desk.home, 'game'), { recursive: true });
    const { app, page } = await sandboxedElectron(desk, [join(desk.home, 'game')]);
    await new Pilot(page).scene('title');

    const { pid, unsandboxed } = await app.evaluate(({ app, BrowserWindow }) => ({
      pid: BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(),
      unsandboxed: app.commandLine.hasSwitch('no-sandbox'),
    }));
    expect(unsandboxed).toBe(false);
    if (process.platform === 'linux')
      expect(readFileSync(`/proc/${pid}/status`, 'utf8')).toMatch(/^NoNewPrivs:\s+1\nSeccomp:\s+2/m);
    expect(await page.evaluate('[typeof require, typeof process, Object.keys(komaBridge)]')).toEqual([
      'undefined',
      'undefined',
      ['call', 'listen', 'pathOf'],
    ]);

    // Playwright's own evaluation is exempt from the policy, so the attempts are made from a task of the page.
    const outcomes = await page.evaluate(`new Promise((done) => setTimeout(async () => {
      const attempt = async (work) => { try { await work(); return 'allowed'; } catch { return 'refused'; } };
      done([await attempt(() => new Function('')), await attempt(() => fetch('data:,x')), await attempt(() => fetch('index.html'))]);
    }))`);
    expect(outcomes).toEqual(['refused', 'refused', 'allowed']);

    expect(await page.evaluate('komaBridge.call("games.open", { path: 7 })')).toMatchObject({ ok: false });
    const left = app.evaluate(
      ({ BrowserWindow }) =>
        new Promise((done) =>
          BrowserWindow.getAllWindows()[0].webContents.once('will-navigate', (event) => done(!event.defaultPrevented)),
        ),
    );
    await page.evaluate('setTimeout(() => (location.href = "koma://elsewhere/"), 200); window.open("koma://app/")');
    expect(await left).toBe(false);
    expect(app.windows()).toHaveLength(1);
  });
});
