import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { translate } from '../../../locale/phrase';
import { lacksChromium } from '../../support/app';
import { openDesk } from '../../support/desk-for-test';
import { describeNeeding } from '../../support/needs';
import { Pilot, sample, waitInPage } from '../../support/player';

/** Once `window.display` is set, frames come only from `display.run`, at the rate that it is given. */
function installDisplay(): void {
  const real = window.requestAnimationFrame.bind(window);
  let waiting: FrameRequestCallback[] = [];
  let timeMs = 1e6;
  window.requestAnimationFrame = (callback) => ('display' in window ? waiting.push(callback) : real(callback));
  async function run(hz: number, frames: number): Promise<number[]> {
    while (waiting.length === 0) await new Promise(real);
    const { timeline } = koma.runtime!.session;
    return Array.from({ length: frames }, (_, frame) => {
      const [before, callbacks] = [timeline.tick, waiting];
      waiting = [];
      timeMs += 1000 / hz;
      // Stands in for a millisecond of timer noise.
      for (const callback of callbacks) callback(timeMs + Math.sin(frame * frame));
      return timeline.tick - before;
    });
  }
  Object.assign(window, { takeDisplay: () => Object.assign(window, { display: { run } }) && 0 });
}

/** Ticks in each frame of four seconds, after two to settle. */
async function ticksAt(page: Page, hz: number): Promise<number[]> {
  await page.evaluate(`display.run(${hz}, ${Math.round(2 * hz)})`);
  return page.evaluate(`display.run(${hz}, ${Math.round(4 * hz)})`);
}
const sum = (ticks: number[]) => ticks.reduce((a, b) => a + b);

describeNeeding('in a browser', lacksChromium, () => {
  test('the frame callback drives the chosen pacer', async () => {
    const desk = openDesk();
    const { page } = await desk.browser([sample('heavy-parallel')], (blank) => blank.addInitScript(installDisplay));
    await new Pilot(page).scene('map');
    // Thousands of frames of software WebGL would take minutes, and pictures are not what is tested.
    await page.evaluate('koma.runtime.view.show = () => {}; takeDisplay()');
    const choose = (loop: string) =>
      page.evaluate(`koma.useSettings({ games: {}, global: { ...koma.launch.settings.global, loop: '${loop}' } })`);

    expect(new Set(await ticksAt(page, 59.94))).toEqual(new Set([1]));
    expect((await ticksAt(page, 120)).join('')).toMatch(/^0?(10)+1?$/);
    for (const hz of [45, 144]) expect(Math.abs(sum(await ticksAt(page, hz)) - 240)).toBeLessThanOrEqual(1);

    await choose('one-per-frame');
    expect(sum(await ticksAt(page, 45))).toBe(180);
    expect(Math.abs(sum(await ticksAt(page, 144)) - 240)).toBeLessThanOrEqual(1);

    await choose('accumulator');
    expect(new Set(await ticksAt(page, 60))).toEqual(new Set([0, 1, 2]));

    await choose('adaptive');
    await page.keyboard.down('KeyF');
    expect(Math.max(...(await ticksAt(page, 60)))).toBe(4);
    await page.keyboard.up('KeyF');
    await page.keyboard.press('KeyP');
    expect(sum(await ticksAt(page, 60))).toBe(0);
    expect(desk.pageErrors).toEqual([]);
  });

  test('smooth motion comes on by itself at 144 Hz, and follows the setting', async () => {
    const desk = openDesk();
    const { page } = await desk.browser([sample('village')], (blank) => blank.addInitScript(installDisplay));
    await new Pilot(page).scene('title');
    await waitInPage(page, 'koma.runtime.view.backend === "webgl"');
    await page.evaluate('koma.runtime.view.current.draw = () => {}; takeDisplay()');
    const blendsAt = async (hz: number, smoothMotion: string) => {
      const global = `{ ...koma.launch.settings.global, smoothMotion: '${smoothMotion}' }`;
      await page.evaluate(`koma.useSettings({ games: {}, global: ${global} }); display.run(${hz}, ${hz})`);
      return page.evaluate('[koma.runtime.session.blends, koma.runtime.view.fit.multiple]');
    };

    expect(await blendsAt(144, 'auto')).toEqual([true, 3]);
    expect(await blendsAt(144, 'off')).toEqual([false, 1]);
    expect(await blendsAt(120, 'auto')).toEqual([false, 1]);
    expect(await blendsAt(120, 'on')).toEqual([true, 3]);
    expect(desk.pageErrors).toEqual([]);
  });

  test('a pad and a touch screen play, and a pad unplugged in mid-press lets go', async () => {
    const desk = openDesk();
    const [url, browser] = await Promise.all([desk.serve([sample('village')]), desk.chromium()]);
    const page = await browser.newPage({ viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true });
    await page.goto(url);
    const pilot = new Pilot(page);
    await pilot.scene('title');
    await page.locator('.touch-confirm').tap();
    await pilot.scene('map');
    const x = await pilot.read(({ hero }) => hero.x);
    await page.locator('.touch-pad').tap({ position: { x: 8, y: 69 } });
    await pilot.until(({ hero }, from) => hero.x < from, x);

    const plug = (present: boolean) =>
      page.evaluate((isThere) => {
        const gamepad = { id: 'Test pad (STANDARD GAMEPAD)', axes: [1, 0], buttons: [] };
        navigator.getGamepads = () => [isThere ? (gamepad as unknown as Gamepad) : null];
        window.dispatchEvent(
          Object.assign(new Event(isThere ? 'gamepadconnected' : 'gamepaddisconnected'), { gamepad }),
        );
      }, present);
    const notices = await pilot.watchNotices();
    await plug(true);
    await pilot.until(({ hero }, from) => hero.x > from, x);
    await plug(false);
    await pilot.until(({ input }) => input.held === 0);
    expect((await notices()).map(({ text }) => translate(text, 'en'))).toEqual([
      'Test pad was connected.',
      'Test pad was disconnected.',
    ]);

    await page.evaluate(() => {
      koma.useSettings({ games: {}, global: { ...koma.launch.settings.global, pauseWhenUnfocused: true } });
      document.hasFocus = () => false;
      window.dispatchEvent(new Event('blur'));
    });
    await waitInPage(page, 'koma.state.paused && koma.runtime.session.paused');
  });
});
