import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { lacksElectron } from '../../support/app';
import { command } from '../../support/guest-games';
import { tap, until } from '../../support/guest-view';
import { describeNeeding } from '../../support/needs';
import { GuestDesk, PLAYING } from './desk';

const SHIPPED = '{"player":{"x":-3,"y":0},"variables":[]}';
const SHAPES = {
  mv: { extension: 'rpgsave', encode: (json: string) => btoa(json) },
  mz: { extension: 'rmmzsave', encode: (json: string) => `x\x01\xff${json}` },
};

describeNeeding('an MV or MZ game in Electron', lacksElectron, () => {
  test.each(['mv', 'mz'] as const)('%s takes input, saves its own bytes, and loads after a restart', async (engine) => {
    const { extension, encode } = SHAPES[engine];
    const desk = new GuestDesk();
    // The shipped save is in no index.
    const game = desk.game('game', {
      engine,
      deployed: engine === 'mv',
      files: { [`save/file2.${extension}`]: encode(SHIPPED) },
    });
    const filesBefore = readdirSync(game, { recursive: true });

    const first = await desk.play('electron', [game]);
    for (const x of [1, 2]) {
      await tap(first.guest, 'Right');
      await until(first.guest, `$gamePlayer.x === ${x}`);
      expect(await first.guest.run('DataManager.saveGame(1)')).toBe(true);
      await first.guest.run('koma.step(2)');
    }
    await first.app!.close();
    const save = desk.stored(`save/file1.${extension}`).find((path) => path.includes('/files/'))!;
    expect(readFileSync(save, 'utf8')).toBe(encode('{"player":{"x":2,"y":0},"variables":[]}'));
    expect(readdirSync(game, { recursive: true })).toEqual(filesBefore);

    const { guest, dialog } = await desk.play('electron', [game]);
    const load = (slot: number) =>
      `Promise.resolve(DataManager.loadGame(${slot})).then((ok) => ok && $gamePlayer.x, () => false)`;
    expect(await guest.run(load(1))).toBe(2);
    expect(await guest.run(load(2))).toBe(-3);

    writeFileSync(save, 'junk');
    expect(await guest.run(load(1))).toBe(false);
    await dialog.getByRole('button', { name: 'Put back the previous save' }).click();
    await expect.poll(() => guest.run(load(1))).toBe(1);
  });

  test('a save that a plugin keeps elsewhere is pointed out', async () => {
    const desk = new GuestDesk();
    const plugins = { Cloud: 'StorageManager.save = async () => {};' };
    const { page, guest } = await desk.play('electron', [desk.game('game', { engine: 'mz', plugins })]);
    expect(await guest.run('DataManager.saveGame(1)')).toBe(true);
    await page.getByText('The game saved without writing a file.').first().waitFor();
  });

  test('Koma’s keys, settings and notices work for a guest', async () => {
    const desk = new GuestDesk();
    desk.useSettings({ keys: { right: ['KeyM'] }, masterVolume: 50, musicVolume: 40, scaling: 'integer' });
    const game = desk.game('game', {
      engine: 'mv',
      events: [{ name: 'Sign', list: [command.text('\\C[2]Mind <u>the</u> gap')] }],
      plugins: {
        Needy: `require('child_process'); require('greenworks');
          var sound = fetch('audio/se/Bell.ogg').then((file) => file.arrayBuffer()).then((bytes) => new AudioContext().decodeAudioData(bytes));
          var image = Object.assign(new Image(), { src: 'img/faces/Hero.png' });`,
      },
    });
    const { page, guest } = await desk.play('electron', [game]);
    await expect.poll(() => page.getByText(/Bell\.ogg.*Hero\.png|Hero\.png.*Bell\.ogg/).count()).toBe(1);
    expect(await guest.run('sound.then(({ duration }) => duration > 0 && image.width > 0)')).toBe(true);
    expect(await guest.run('Graphics._canvas.getContext("2d").getImageData(NaN, undefined, 1, 1).width')).toBe(1);
    expect(await guest.run('[innerWidth, innerHeight]')).toEqual(await page.evaluate('[innerWidth, innerHeight]'));
    expect(await guest.run('Number.isInteger(Graphics._realScale)')).toBe(true);
    const volume =
      '(AudioManager.updateBufferParameters(AudioManager._bgmBuffer, 100, { volume: 100 }), AudioManager._bgmBuffer.volume)';
    expect(await guest.run(volume)).toBeCloseTo(0.2);

    // Both taps fall between two ticks.
    await guest.run('(koma.hold(true), addEventListener("keydown", ({ key }) => (window.lastKey = key)))');
    for (const key of ['M', 'Enter', 'End']) await tap(guest, key);
    await until(guest, 'window.lastKey === "End"');
    expect(await guest.run('(koma.step(5), koma.hold(false), [$gamePlayer.x, counts.confirms])')).toEqual([1, 1]);

    await tap(guest, 'F11');
    await expect.poll(() => desk.stored('.png').filter((path) => path.includes('screenshots'))).toHaveLength(1);
    const shot = decode(readFileSync(desk.stored('.png').find((path) => path.includes('screenshots'))!));
    expect([shot.width, ...shot.data.slice(0, 3)]).toEqual([160, 0x22, 0x66, 0x44]);

    const ticksIn =
      'new Promise((done, _, before = counts.ticks) => setTimeout(() => done(counts.ticks - before), 300))';
    await tap(guest, 'P');
    await expect.poll(() => guest.run(ticksIn)).toBe(0);
    await tap(guest, 'P');
    await expect.poll(() => guest.run(ticksIn)).toBeGreaterThan(0);

    // This game has its own use for T, Koma's key for the backlog.
    await tap(guest, 'F10');
    await page.getByRole('button', { name: 'Message backlog' }).click();
    await page.getByRole('dialog').getByText('Mind <u>the</u> gap').waitFor();
  });

  test('the profiler names the dear event, its line and the dear plugin', async () => {
    const desk = new GuestDesk();
    const burn = 'for (let end = performance.now() + 6; performance.now() < end; );';
    const game = desk.game('game', {
      engine: 'mz',
      events: [{ name: 'Windmill', parallel: true, list: [command.script('0'), command.script(burn)] }],
      plugins: {
        SlowFog: `{ const tick = SceneManager.updateMain; SceneManager.updateMain = function () { ${burn} tick.call(this); }; }`,
      },
    });
    const { page } = await desk.play('electron', [game, '--profile']);
    await page.locator('#tools').getByText('SlowFog').first().waitFor();
    await page.locator('#tools').getByText('Windmill').first().waitFor();
    await page.locator('#tools').getByText('Script: for (let end').first().waitFor();
  });

  test('an error names its event line or plugin, and a hung or crashed game can be stopped and restarted', async () => {
    const desk = new GuestDesk();
    const game = desk.game('game', {
      engine: 'mz',
      events: [{ name: 'Well', list: [command.callCommon(1)] }],
      commonEvents: [{ name: '<b>Wish</b>', list: [command.script('0'), command.plugin('wish')] }],
      plugins: {
        Wishes: '\nGame_Interpreter.prototype.pluginCommand = function () { throw new Error("<img> no coin"); };',
      },
    });
    const { app, page, guest, dialog } = await desk.play('electron', [game]);
    const restart = async () => {
      await dialog.getByRole('button', { name: 'Restart the game' }).click();
      await until(guest, `${PLAYING} && counts.confirms === 0`);
    };

    await tap(guest, 'Enter');
    const words = await dialog.innerText();
    expect(words).toContain('Error: <img> no coin');
    expect(words).toContain('Common event 1 "<b>Wish</b>", line 2');
    expect(words).toContain('js/plugins/Wishes.js:2');
    await restart();

    const guestPid = () =>
      app!.evaluate(({ webContents }) =>
        webContents
          .getAllWebContents()
          .find((view) => view.getType() === 'webview')!
          .getOSProcessId(),
      );
    const hungPid = await guestPid();
    await guest.run('void setTimeout(() => { for (;;); }, 100)');
    await dialog.getByRole('button', { name: 'Stop the game' }).click();
    await expect
      .poll(() => app!.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid)))
      .not.toContain(hungPid);
    await restart();

    process.kill(await guestPid(), 'SIGKILL');
    await page.getByText('The game crashed').waitFor();
    await restart();
  });
});
