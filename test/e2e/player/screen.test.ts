import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lacksElectron } from '../../support/app';
import { openDesk } from '../../support/desk-for-test';
import { describeNeeding } from '../../support/needs';
import { Pilot, sample, waitInPage } from '../../support/player';
import { tempFolder, writeFiles } from '../../support/temp-folder';

/** The village at 640 by 480, with a script that keeps the pointer in variables 101 and 102, and the keys from 111. */
function patchedVillage(): string {
  const folder = tempFolder();
  cpSync(sample('village'), folder, { recursive: true });
  const changed = (file: string, changes: object): Record<string, string> => ({
    [file]: JSON.stringify({ ...JSON.parse(readFileSync(join(folder, file), 'utf8')), ...changes }),
  });
  const eventCommands = [
    { do: 'getMousePosition', x: 101, y: 102 },
    { do: 'readKeys', what: 'keys', variable: 111 },
    { do: 'showTextPicture', picture: 9, text: '\\v[101], \\c[2]\\v[102]', origin: 'topLeft', blend: 'overlay' },
  ];
  return writeFiles(folder, {
    ...changed('game.koma', { patches: { maniac: true } }),
    ...changed('data/database.json', { commonevents: [{ id: 1, trigger: 'parallel', eventCommands }] }),
    'RPG_RT.ini': '[RPG_RT]\nWinW=640\nWinH=480\n',
  });
}

describeNeeding('the screen in Electron', lacksElectron, () => {
  test('a patched game reads the real pointer in its own pixels, and the real keys and buttons', async () => {
    const desk = openDesk();
    const { page } = await desk.electron([patchedVillage()]);
    const pilot = new Pilot(page);
    await pilot.newGame();
    await waitInPage(page, 'koma.runtime.view.backend === "webgl"');
    const box = (await page.locator('canvas').first().boundingBox())!;
    expect(box.width).not.toBe(640);
    await page.mouse.move(box.x + (box.width * 500.5) / 640, box.y + (box.height * 120.5) / 480);
    await page.mouse.down();
    await page.keyboard.down('KeyG');
    await pilot.ticks(3);
    const held = await pilot.read(({ variables }) =>
      [...variables.subarray(111, 161).keys()].filter((key) => variables[111 + key]),
    );
    expect([...(await pilot.read(({ variables }) => [variables[101], variables[102]])), ...held]).toEqual([
      500, 120, 6, 45,
    ]);
    expect(await pilot.read(({ input }) => input.held)).toBe(0);
    expect(desk.pageErrors).toEqual([]);
  });

  test('widescreen comes on in the middle of a game', async () => {
    const { page } = await openDesk().electron([sample('village')]);
    await new Pilot(page).newGame();
    await page.evaluate(
      'koma.useSettings({ games: {}, global: { ...koma.launch.settings.global, widescreen: "16:9" } })',
    );
    const shape = async (): Promise<number> => {
      const { width, height } = (await page.locator('canvas').first().boundingBox())!;
      return Math.round((240 * width) / height);
    };
    await expect.poll(shape).toBe(416);
  });
});
