import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSave, type Save } from '../../../formats/lcf';
import { translate, type Wording } from '../../../locale/phrase';
import { openRm2kProject } from '../../../main/kinds/rm2k/open';
import { Host } from '../../../main/services/host';
import { slotHandlers } from '../../../main/kinds/rm2k/services';
import { SlotStore } from '../../../main/kinds/rm2k/slot-store';
import { createDispatch, valueOf } from '../../../playback/protocol/handlers';
import type { Notice } from '../../../playback/protocol/notices';
import { SaveKeeper } from '../../../engines/rm2k/playback/saves';
import { goldIn, lcfGame, saveWithGold } from '../../support/lcf-game';
import { DESCRIPTION } from '../../support/save-scenario';
import { tempFolder, under } from '../../support/temp-folder';
import { OpenGame, type OpenedInPage } from '../../../playback/protocol/games';

const golds = (store: SlotStore) => Object.fromEntries(store.list().map(({ slot, bytes }) => [slot, goldIn(bytes)]));
const saveOf = (gold: number) => readSave(saveWithGold(gold), { codePage: 1252 });

/** What one window has: a keeper that reaches the store through the real handlers. */
function windowOn(store: SlotStore) {
  const dispatch = createDispatch(slotHandlers(() => store));
  const notices: Notice[] = [];
  const call = async ({ name }: { name: string }, input: unknown) => valueOf<never>(await dispatch(name, input));
  const keeper = new SaveKeeper({ call }, 'game', DESCRIPTION, (notice) => notices.push(notice));
  const shown = () =>
    Object.fromEntries([...keeper.slots].map(([slot, save]) => [slot, (save as Save).inventory?.gold ?? save]));
  return { keeper, notices, shown };
}

test("the game folder's saves are offered until the player's own cover them, and are never written", () => {
  const game = tempFolder({ ...lcfGame(), 'SAVE01.LSD': saveWithGold(1), 'Save02.lsd': saveWithGold(2) });
  const store = new SlotStore(join(tempFolder(), 'not/yet/there'), openRm2kProject(game).files);
  expect(golds(store)).toEqual({ 1: 1, 2: 2 });

  store.write(2, saveWithGold(20));
  expect(golds(store)).toEqual({ 1: 1, 2: 20 });
  expect(goldIn(readFileSync(join(game, 'Save02.lsd')))).toBe(2);
});

test('the save that is replaced becomes the backup, whatever the case of its name', () => {
  const folder = tempFolder({ 'save03.LSD': saveWithGold(1) });
  new SlotStore(folder).write(3, saveWithGold(2));
  expect(readdirSync(folder).map((name) => [name, goldIn(readFileSync(join(folder, name)))])).toEqual([
    ['save03.LSD', 2],
    ['save03.LSD.bak', 1],
  ]);
});

test('bytes that are no save are refused', () => {
  const store = new SlotStore(tempFolder({ 'Save01.lsd': saveWithGold(1) }));
  expect(() => store.write(1, saveWithGold(2).subarray(0, 50))).toThrow(/not a whole save/);
  expect(golds(store)).toEqual({ 1: 1 });
});

test("a dead process's temporary file is cleared up, and a live one's is left", () => {
  const folder = tempFolder({ '.Save01.lsd.1-dead.tmp': '', '.Save01.lsd.2-live.tmp': '' });
  utimesSync(join(folder, '.Save01.lsd.1-dead.tmp'), 0, 0);
  new SlotStore(folder).write(1, saveWithGold(1));
  expect(readdirSync(folder)).toEqual(['.Save01.lsd.2-live.tmp', 'Save01.lsd']);
});

test('damaged slots are marked and named, the others work, and the backup can be restored', async () => {
  const folder = tempFolder({
    'Save01.lsd': saveWithGold(1),
    'Save02.lsd': saveWithGold(3).subarray(0, 90),
    'Save02.lsd.bak': saveWithGold(2),
    'Save03.lsd': '',
  });
  mkdirSync(join(folder, 'Save04.lsd'));
  const { keeper, notices, shown } = windowOn(new SlotStore(folder));
  await keeper.refresh();
  expect(shown()).toEqual({ 1: 1, 2: 'damaged', 3: 'damaged', 4: 'damaged' });

  await keeper.restoreBackup(2);
  expect(shown()[2]).toBe(2);
  expect(notices.map(({ kind, text }) => `${kind} ${translate(text, 'en')}`)).toEqual([
    expect.stringMatching(/^save-restorable .*Save02\.lsd: cut short.*backup/),
    expect.stringMatching(/^save-damaged .*Save03\.lsd: the file is empty/),
    expect.stringMatching(/^save-damaged .*Save04\.lsd: a folder is where a file should be/),
  ]);
  expect(readFileSync(join(folder, 'Save02.lsd.damaged'))).toHaveLength(90);
  expect(goldIn(readFileSync(join(folder, 'Save02.lsd.bak')))).toBe(2);
});

test('a failed save is shown, and the slot goes back to what is stored', async () => {
  const folder = tempFolder({ 'Save01.lsd': saveWithGold(1) });
  mkdirSync(join(folder, 'Save02.lsd'));
  const { keeper, notices, shown } = windowOn(new SlotStore(folder));
  keeper.slots.set(2, saveOf(2));
  void keeper.write(2, saveOf(2));
  await keeper.settled();

  expect(notices[0]).toMatchObject({
    kind: 'save-failed',
    text: expect.toSatisfy((text: Wording) => /NOT saved to slot 2.*Save02\.lsd/.test(translate(text, 'en'))),
  });
  expect(shown()).toEqual({ 1: 1, 2: 'damaged' });
});

test("two windows see each other's saves, and one that is saved over is the backup", async () => {
  const folder = tempFolder();
  const [a, b] = [windowOn(new SlotStore(folder)), windowOn(new SlotStore(folder))];
  await a.keeper.write(1, saveOf(1));
  await Promise.all([b.keeper.write(1, saveOf(2)), a.keeper.write(2, saveOf(3))]);
  await Promise.all([a.keeper.refresh(), b.keeper.refresh()]);

  expect([a.shown(), b.shown()]).toEqual(Array(2).fill({ 1: 2, 2: 3 }));
  expect(goldIn(readFileSync(join(folder, 'Save01.lsd.bak')))).toBe(1);
});

describe('the save folder', () => {
  const storeOf = async (userDir: string, game: string) => {
    const host = new Host({ userDir, options: {}, send: () => undefined });
    const { game: opened } = valueOf<OpenedInPage>(await host.dispatch(OpenGame.name, { path: game }));
    await new Promise(setImmediate);
    return new SlotStore(host.game(opened.id).saveDir);
  };

  test('follows a game that is moved, but is not shared with a copy or another game', async () => {
    const userDir = tempFolder();
    const games = tempFolder({
      ...under('a', lcfGame()),
      ...under('copy', lcfGame()),
      ...under('other', lcfGame({ title: 'Other' })),
    });
    (await storeOf(userDir, join(games, 'a'))).write(1, saveWithGold(7));
    expect(golds(await storeOf(userDir, join(games, 'copy')))).toEqual({});

    renameSync(join(games, 'a'), join(games, 'b'));
    expect(golds(await storeOf(userDir, join(games, 'other')))).toEqual({});
    expect(golds(await storeOf(userDir, join(games, 'b')))).toEqual({ 1: 7 });
  });

  test('of the first release is still recognised', async () => {
    const userDir = tempFolder();
    cpSync(join(import.meta.dirname, '../../fixtures/saves-v1'), join(userDir, 'saves/old-id'), { recursive: true });
    expect(golds(await storeOf(userDir, tempFolder(lcfGame({ title: 'Scenario' }))))).toEqual({ 1: 0 });
  });

  test('that cannot be made does not stop the game from opening', async () => {
    const userDir = tempFolder();
    writeFileSync(join(userDir, 'saves'), '');
    const store = await storeOf(userDir, tempFolder(lcfGame()));
    expect(store.list()).toEqual([]);
    expect(() => store.write(1, saveWithGold(1))).toThrow(/a file is where a folder should be/);
  });
});
