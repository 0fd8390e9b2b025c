import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lacksChromium, lacksElectron, ROOT } from '../../support/app';
import { command, type GuestGame } from '../../support/guest-games';
import { komaRun, makePlayableGame, playable } from '../../support/guest-plays';
import { tap, until } from '../../support/guest-view';
import { describeNeeding } from '../../support/needs';
import { GuestDesk } from './desk';

const FIXTURE = join(ROOT, 'test/fixtures/guest-replay-v1/dice.komareplay');
const WORLD = 'JSON.stringify([$gamePlayer.x, $gameVariables[1]])';

/** Confirm throws a die, and saves. */
function diceGame(sides = 1e6): GuestGame {
  const source = `$gameVariables[1] = 1 + Math.floor(Math.random() * ${sides}); DataManager.saveGame(1)`;
  return { engine: 'mv', events: [{ name: 'Die', list: [command.script(source)] }] };
}

for (const [mode, lacking] of [
  ['electron', lacksElectron ?? lacksChromium],
  ['browser', lacksChromium],
] as const) {
  describeNeeding(`a guest's replay in ${mode} mode`, lacking, () => {
    test("ends as its recording did, in the window and in koma run, and leaves the player's game and saves", async () => {
      const desk = new GuestDesk();
      const game = desk.game('game', playable(diceGame()));
      const { page, guest } = await desk.play(mode, [game]);
      const press = async (key: string, result: string): Promise<void> => {
        await tap(guest, key);
        await until(guest, result);
      };
      const modeIs = (wanted: string) => expect.poll(() => page.evaluate('koma.state.replay')).toBe(wanted);
      await press('Right', '$gamePlayer.x === 1');
      await guest.run('(window.isOld = true)');

      await page.evaluate('koma.toggleRecording()');
      await modeIs('recording');
      await until(guest, '!window.isOld && counts.ticks > 5 && $gamePlayer.x === 1');
      await press('Right', '$gamePlayer.x === 2');
      await press('Enter', '$gameVariables[1] > 0');
      await until(guest, `counts.ticks > ${(await guest.run<number>('counts.ticks')) + 35}`);
      await page.evaluate('koma.toggleRecording()');
      await modeIs('off');
      const recorded = await guest.run<string>(WORLD);
      await press('Left', '$gamePlayer.x === 1');
      await press('Enter', `counts.confirms === 2`);
      const [own, save] = [
        await guest.run<string>(WORLD),
        readFileSync(desk.stored('files/save/file1.rpgsave')[0], 'utf8'),
      ];

      const [file] = desk.stored('.komareplay');
      await page.evaluate(`koma.playReplay('dice', Uint8Array.of(${readFileSync(file).join()}))`);
      await modeIs('ended');
      await page.getByText('The replay has ended.').first().waitFor();
      expect(await guest.run(WORLD)).toBe(recorded);
      // Its release would go to the replay's page as that is ended, and never be acknowledged.
      await page.keyboard.down('Escape');
      await modeIs('off');
      await until(guest, `${WORLD} === '${own}'`);
      expect(readFileSync(desk.stored('files/save/file1.rpgsave')[0], 'utf8')).toBe(save);
      // Electron's own `<webview>` has an inline style, which the shell's policy refuses.
      expect(desk.pageErrors.filter((error) => !error.startsWith('Refused to apply inline style'))).toEqual([]);

      const { stderr, trace } = await komaRun(game, [{ name: 'again', ticks: 1e6, replay: file, trace: false }]);
      const [x, die] = JSON.parse(recorded);
      expect([stderr, trace('again')]).toMatchObject(['', [{ hero: [x, 0, 2], 'variable.1': die }]]);
    });
  });
}

describeNeeding('a stored replay of version 1', lacksChromium, () => {
  const play = { name: 'dice', ticks: 1e6, replay: FIXTURE, trace: false };

  test('plays in step', async () => {
    const { stderr, trace } = await komaRun(makePlayableGame(diceGame()), [play]);
    expect([stderr, trace('dice')]).toMatchObject(['', [{ hero: [2, 0, 2], 'variable.1': 287748 }]]);
  });

  test('says so when a change to the game puts it out of step', async () => {
    const { status, stderr } = await komaRun(makePlayableGame(diceGame(6)), [play]);
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/dice.komareplay is out of step by its tick \d+0\.\n$/),
    ]);
  });

  test('is refused by another game', async () => {
    const { status, stderr } = await komaRun(makePlayableGame({ engine: 'mz' }), [play]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('belongs to another game, "Meadow MV"')]);
  });
});
