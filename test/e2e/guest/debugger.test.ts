import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lacksChromium } from '../../support/app';
import { tap, until } from '../../support/guest-view';
import { addToVariable, gameWithWorld, mapOf, step } from '../../support/guest-world';
import { describeNeeding } from '../../support/needs';
import { writeFiles } from '../../support/temp-folder';
import { GuestDesk } from './desk';

const NAME = '<b>Clock</b>';
const CLOCK = [addToVariable(1, 1), step(117, 1), step(101), step(401, 'Tick'), step(401, 'Tock'), step(230, 2)];
const table = (...rows: object[]) => JSON.stringify([null, ...rows.map((row, index) => ({ id: index + 1, ...row }))]);
const PATIENCE = { timeout: 10_000 };

async function open(engine: 'mv' | 'mz', flags: string[]) {
  const desk = new GuestDesk();
  const root = desk.game(
    'game',
    gameWithWorld({
      engine,
      deployed: engine === 'mv',
      commonEvents: [{ name: 'Ring', list: [addToVariable(2, 1), step(123, 'B', 0), step(0)] }],
      system: { switches: ['', 'Gate open'], variables: ['', 'Hours', 'Rings', 'Echoes'] },
      files: {
        'data/Map001.json': mapOf({ name: NAME, list: CLOCK }, { name: 'Echo', list: [addToVariable(3, 1)] }),
        'data/Map002.json': mapOf(),
        'data/MapInfos.json': table({ name: 'Meadow' }, { name: 'Cellar' }),
        'data/Troops.json': table({ name: 'Bats' }, { name: 'Rats' }),
      },
    }),
  );
  const { page, guest } = await desk.play('browser', [root, ...flags]);
  await tap(guest, 'F9');
  return {
    page,
    guest,
    save: (files: Record<string, string>) => writeFiles(join(root, engine === 'mv' ? 'www' : ''), files),
    click: (name: string) => page.getByRole('button', { name, exact: true }).click(),
    field: (label: string) => page.getByLabel(label, { exact: true }),
    says: (text: string) =>
      expect.poll(() => page.locator('.transport [role=status]').innerText(), PATIENCE).toBe(text),
  };
}

describeNeeding('the debugger of MV and MZ games, in a browser', lacksChromium, () => {
  test('test play is switched on from the panel, and it stops on lines and writes, steps, edits and erases', async () => {
    const { page, guest, click, field, says } = await open('mz', []);
    const clock = `Map 1 "Meadow", Event 1 "${NAME}", page 1`;
    const values = () => guest.run<number[]>('[counts.ticks, ...[1, 2, 3].map((id) => $gameVariables.value(id))]');
    await click('Switch on test play');

    await click('Break at line 2');
    await says(`Breakpoint at ${clock}, line 2`);
    const [ticks, hours, rings, echoes] = await values();
    expect([hours - rings, ticks - echoes]).toEqual([1, 1]);
    await click('Step command');
    await says('Before Common event 1 "Ring", line 1');
    expect(await page.locator('.stacks .halted').innerText()).toContain(`from Event 1 "${NAME}", page 1, line 2`);
    await click('Remove');

    await click('Break on a write to self switch B of event 1 on map 1');
    await click('Resume');
    await says('Self switch B of event 1 on map 1 was written by Common event 1 "Ring", line 2');
    await click('Remove');
    await page.getByRole('combobox', { name: 'Script' }).selectOption('map:1:1:1');
    await click('Break at line 5');
    await click('Resume');
    await says(`Breakpoint at ${clock}, line 5`);
    expect(await values()).toEqual([ticks, hours, rings + 1, echoes]);

    // The other event gets the turn that it missed, and then one more.
    await click('Step tick');
    await expect.poll(values).toEqual([ticks, hours, rings + 1, echoes + 1]);
    await click('Step tick');
    await expect.poll(values).toEqual([ticks + 1, hours, rings + 1, echoes + 2]);

    await page.locator('.stacks li', { hasText: NAME }).getByRole('button', { name: 'Erase' }).click();
    await field('Find a switch or variable').fill('gate');
    await field('Switch 1').click();
    await click('Resume');
    await until(guest, `$gameSwitches.value(1) === true && counts.ticks > ${ticks + 10}`);
    expect(await guest.run('$gameVariables.value(1)')).toBe(hours);
  });

  test('it teleports, reloads what is saved in place, starts at a map and tests a battle', async () => {
    const { page, guest, click, field, save } = await open('mv', ['--test-play']);
    const isAt = (map: number, x: number) => until(guest, `$gameMap.mapId() === ${map} && $gamePlayer.x === ${x}`);
    await field('Map').selectOption('2');
    await field('X').fill('9');
    await page.keyboard.press('Enter');
    await page.getByText('Map 2 is 9 by 7 tiles.').waitFor();
    await field('X').fill('4');
    await page.keyboard.press('Enter');
    await isAt(2, 4);
    await until(guest, 'SceneManager._sceneStarted');
    await tap(guest, 'Right');
    await isAt(2, 5);

    save({ 'data/Map002.json': '{ "width": ' });
    const toast = page.locator('.toast', { hasText: 'data/Map002.json' });
    const [notice, panel] = [await toast.boundingBox(), await page.locator('.tools').boundingBox()];
    expect(notice!.x + notice!.width).toBeLessThan(panel!.x);

    await guest.run('void ($dataCommonEvents[1].fromPlugin = true)');
    save({
      'data/CommonEvents.json': table({ name: 'Ring', list: [addToVariable(2, -1000)] }),
      'data/Map002.json': mapOf({ name: 'Caller', list: [step(117, 1)] }),
      'data/MapInfos.json': table({ name: 'Meadow' }, { name: 'Cellar' }, { name: 'Attic' }),
      'data/Map003.json': mapOf(),
    });
    await until(guest, '$gameVariables.value(2) < 0');
    expect(await guest.run('[$gamePlayer.x, $dataCommonEvents[1].fromPlugin]')).toEqual([5, true]);

    await field('Map').selectOption({ label: '3 Attic' });
    await click('New game here');
    await isAt(3, 5);
    expect(await guest.run('$gameVariables.value(2)')).toBe(0);

    await field('Troop').selectOption('2');
    await click('Battle test');
    await until(guest, 'window.foughtTroop === 2 && SceneManager._scene instanceof Scene_Title');
  });
});
