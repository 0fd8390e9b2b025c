import { expect, test } from 'vitest';
import { decodeImage, toRgba } from '../../../formats/images';
import { lacksElectron } from '../../support/app';
import { openDesk } from '../../support/desk-for-test';
import { describeNeeding } from '../../support/needs';
import { Pilot, waitInPage } from '../../support/player';
import { sharedGame, sharedPath } from '../../support/shared';

const TOLERANCE = 3;

describeNeeding('a real game in Electron', lacksElectron, () => {
  test('starts, walks and talks, and WebGL draws what the rasteriser does', async (context) => {
    const desk = openDesk();
    const { page } = await desk.electron([sharedGame(context, 'testgame-2000'), '--rtp', sharedPath(context, 'rtp')]);
    const pilot = new Pilot(page);
    await pilot.newGame();
    const start = await pilot.read(({ hero }) => [hero.x, hero.y]);
    await pilot.walk('ArrowRight');
    expect(await pilot.read(({ hero }) => [hero.x, hero.y])).toEqual([start[0] + 1, start[1]]);
    await pilot.walk('ArrowLeft');
    await pilot.press('Enter');
    await pilot.ticks(60);
    expect(await page.evaluate(() => koma.state.backlog[0].text)).toMatch(/^Welcome to the EasyRPG TestGame/);

    await waitInPage(page, 'koma.runtime.view.backend === "webgl"');
    await page.keyboard.press('KeyP');
    await waitInPage(page, 'koma.state.paused && !koma.runtime.session.isLoading');
    const [shown, screenshot] = await page.evaluate(async () => [
      koma.runtime!.view.readPixels().rgba,
      await koma.runtime!.screenshot(),
    ]);
    const expected = toRgba(decodeImage(screenshot as Uint8Array), false);
    expect(new Set(expected).size).toBeGreaterThan(50);
    expect(shown.length).toBe(expected.length);
    expect(expected.filter((value, at) => Math.abs(value - shown[at]) > TOLERANCE).length).toBe(0);
    expect(desk.pageErrors).toEqual([]);
  });
});
