import { cpSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Desk, lacksElectron } from '../support/app';
import { listenToPage } from '../support/listening';
import { describeNeeding } from '../support/needs';
import { Pilot, sample } from '../support/player';

let desk: Desk;
beforeEach(() => void (desk = new Desk()));
afterEach(() => desk.close());

async function emptyWindow() {
  const { page } = await desk.electron();
  await page.waitForSelector('.card');
  return page;
}

describeNeeding('audio in Electron', lacksElectron, () => {
  test('MIDI comes out as samples, even when named .wav; pausing silences it; a damaged sound is only reported', async () => {
    const game = join(desk.home, 'village');
    cpSync('samples/village', game, { recursive: true });
    renameSync(join(game, 'Music/Title.mid'), join(game, 'Music/Title.wav'));
    writeFileSync(join(game, 'Sound/Cursor.wav'), 'not a sound');
    const page = await emptyWindow();
    const loudest = await listenToPage(page);
    await page.evaluate((path) => koma.open(path), game);

    // No key has been pressed, so the title's music is all there is to hear.
    await expect.poll(loudest).toBeGreaterThan(0.02);

    await page.keyboard.press('ArrowDown');
    await page.getByText('Sound/Cursor cannot be played').first().waitFor();
    await page.keyboard.press('Pause');
    await expect.poll(loudest, { interval: 500 }).toBe(0);
    await page.keyboard.press('Pause');
    await expect.poll(loudest).toBeGreaterThan(0.02);
    expect(desk.pageErrors).toEqual([]);
  });

  test('with no audio device the game says so and plays on', async () => {
    const page = await emptyWindow();
    await page.evaluate('void (AudioContext = function () { throw new DOMException("", "NotSupportedError"); })');
    await page.evaluate((path) => koma.open(path), sample('village'));
    await page.getByText('No audio device was found').first().waitFor();
    await new Pilot(page).newGame();
    expect(desk.pageErrors).toEqual([]);
  });
});
