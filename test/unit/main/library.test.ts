import { copyFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { beforeEach, describe, expect, test } from 'vitest';
import { decodeImage, toRgba } from '../../../formats/images';
import { create, Save, writeSave } from '../../../formats/lcf';
import { translate, type Wording } from '../../../locale/phrase';
import { shellServices } from '../../../main/library';
import { fileNameFrom } from '../../../main/library/saves-service';
import { gameId, openProject } from '../../../main/project';
import { SettingsStore } from '../../../main/settings/settings-store';
import type { Call } from '../../../playback/protocol/channel';
import { createDispatch, valueOf } from '../../../playback/protocol/handlers';
import { ImportSaves, ListReplaced, PutBack } from '../../../playback/protocol/shell';
import * as shell from '../../../playback/protocol/shell';
import { guestFile, guestSave } from '../../support/guest-saves';
import { writeMvShell, writeXpShell } from '../../support/library';
import { tempFolder, writeFiles } from '../../support/temp-folder';

const VILLAGE = resolve('samples/village');
let dir: string;
beforeEach(() => void (dir = tempFolder()));

function start({ samples = join(dir, 'no-samples'), onSignal = () => {} } = {}) {
  const userDir = join(dir, 'user');
  const signals: unknown[] = [];
  const emit = (_: unknown, payload: unknown) => (signals.push(payload), onSignal());
  const game = () => expect.unreachable();
  const services = shellServices({ userDir, options: {}, settings: new SettingsStore(userDir), emit, game }, samples);
  const dispatch = createDispatch(services.flatMap(({ handlers = [] }) => handlers));
  const call = async <I, O>({ name }: Call<I, O>, input?: I) => valueOf<O>(await dispatch(name, input));
  const [covers] = services.flatMap(({ routes = [] }) => routes);
  return {
    call,
    signals,
    file: join(userDir, 'library.json'),
    list: () => call(shell.ListGames),
    async open(path: string) {
      const project = openProject(path);
      for (const service of services)
        service.gameOpened?.({ ...project, id: gameId(path), kind: project.kind.id, project, saveDir: '' });
      await new Promise(setImmediate);
    },
    cover: (id: string) => covers.respond(id, new Request('app://koma/')),
  };
}

describe('the list', () => {
  test('a new user finds the samples in it, and nothing is written', async () => {
    const library = start({ samples: resolve('samples') });
    expect(await library.list()).toContainEqual(
      expect.objectContaining({ path: VILLAGE, edition: 'json', isSample: true, lastPlayed: 0, isMissing: false }),
    );
    expect(existsSync(library.file)).toBe(false);
  });

  test('an opened game is remembered, and its play time adds up across runs', async () => {
    const path = writeMvShell(join(dir, 'dawn'), 'Dawn');
    for (const seconds of [30, 12]) {
      const library = start();
      await library.open(path);
      await library.call(shell.AddPlayTime, { path, seconds });
    }
    const [game, ...others] = await start().list();
    expect(others).toEqual([]);
    expect(game).toMatchObject({ title: 'Dawn', maker: 'MV', edition: '1.6.2', playSeconds: 42 });
    expect(game.lastPlayed).toBeGreaterThan(0);
  });

  test('a played sample is listed once, and leaves no stale entry when Koma moves', async () => {
    const library = start({ samples: resolve('samples') });
    await library.open(VILLAGE);
    expect((await library.list()).filter(({ path }) => path === VILLAGE)).toHaveLength(1);
    expect(await start().list()).toEqual([]);
  });

  test('adding a folder finds games, zips and other generations, and names what it could not read', async () => {
    const games = join(dir, 'games');
    writeMvShell(join(games, 'a/b/dawn'), 'Dawn');
    writeXpShell(join(games, 'ruby'), 'Ruby');
    writeFiles(games, {
      'zipped.zip': zipSync({ 'in/Game.rgss3a': new Uint8Array(1) }),
      'broken/game.koma': '{ "format": ',
      'notes/readme.txt': '',
    });
    const library = start();
    expect(await library.call(shell.AddFolder, games)).toEqual({
      added: 3,
      known: 0,
      problems: [expect.toSatisfy((problem: Wording) => translate(problem, 'en').includes('broken'))],
    });
    expect(library.signals.length).toBeGreaterThan(0);
    const listed = await library.list();
    expect(listed.map(({ maker, isMissing }) => [maker, isMissing]).sort()).toEqual([
      ['MV', false],
      ['VX Ace', false],
      ['XP', false],
    ]);
    expect(await library.call(shell.AddFolder, games)).toMatchObject({ added: 0, known: 3 });
  });

  test('a search names the folders that were one too many, hidden ones, and a zip inside a zip', async () => {
    const games = join(dir, 'games');
    const folders = Array.from({ length: 5000 }, (_, number) => [`${number}/x`, new Uint8Array(0)]);
    const inner = { 'inner.zip': new Uint8Array(0) };
    writeFiles(games, { '.git/x': '', 'many.zip': zipSync({ ...Object.fromEntries(folders), ...inner }) });
    const { problems } = await start().call(shell.AddFolder, games);
    expect(problems).toEqual([
      { code: 'scan.hidden', values: { path: join(games, '.git') } },
      { code: 'scan.nestedZip', values: { path: join(games, 'many.zip/inner.zip') } },
      { code: 'scan.tooMany', values: { path: join(games, 'many.zip'), left: 2, limit: 5000 } },
    ]);
  });

  test('a search can be stopped', async () => {
    writeXpShell(join(dir, 'games/ruby'), 'Ruby');
    const library = start({ onSignal: () => void library.call(shell.StopScan) });
    expect(await library.call(shell.AddFolder, join(dir, 'games'))).toMatchObject({ added: 0 });
  });

  test('forgetting a game leaves its files', async () => {
    const path = writeMvShell(join(dir, 'dawn'), 'Dawn');
    const library = start();
    await library.open(path);
    await library.call(shell.ForgetGame, path);
    expect(await library.list()).toEqual([]);
    expect(existsSync(join(path, 'www/index.html'))).toBe(true);
  });
});

describe('the file', () => {
  const withFile = (content: string) => (writeFiles(dir, { 'user/library.json': content }), start());

  test('version 1 opens whole', async () => {
    const library = withFile('');
    copyFileSync('test/fixtures/library/v1.json', library.file);
    const { games } = JSON.parse(readFileSync(library.file, 'utf8'));
    expect(await library.list()).toMatchObject(games.map((game: object) => ({ ...game, isMissing: true })));
  });

  test('an entry typed by hand is listed, and what is not understood is written back', async () => {
    const path = writeMvShell(join(dir, 'dawn'), 'Dawn');
    const library = withFile(
      `{ "games": [7, { "path": ${JSON.stringify(path)}, "playSeconds": "long", "stars": 5 },] }`,
    );
    expect(await library.list()).toMatchObject([{ title: 'dawn', id: gameId(path), playSeconds: 0 }]);
    await library.call(shell.AddPlayTime, { path, seconds: 5 });
    expect(JSON.parse(readFileSync(library.file, 'utf8')).games).toMatchObject([7, { playSeconds: 5, stars: 5 }]);
  });

  test('a damaged one is set aside and reported', async () => {
    const library = withFile('{ "games": [{ "pa');
    await library.open(writeMvShell(join(dir, 'dawn'), 'Dawn'));
    const [{ keptAs }] = await library.call(shell.TakeSetAside);
    expect(readFileSync(keptAs, 'utf8')).toBe('{ "games": [{ "pa');
    expect(await library.list()).toHaveLength(1);
  });
});

describe('covers', () => {
  test('a large title screen is shrunk, and still shows once the game is gone', async () => {
    const path = writeMvShell(join(dir, 'dawn'), 'Dawn', 816);
    const library = start();
    await library.call(shell.AddFolder, path);
    const [{ id }] = await library.list();
    const cover = decodeImage(new Uint8Array(await (await library.cover(id)).arrayBuffer()));
    expect([cover.width, cover.height, ...toRgba(cover, false).slice(-4)]).toEqual([408, 4, 255, 128, 0, 255]);
    rmSync(path, { recursive: true });
    expect((await library.cover(id)).status).toBe(200);
  });

  test('a game that skips the title screen shows how it begins', async () => {
    const library = start({ samples: resolve('samples/flappy') });
    const [{ id }] = await library.list();
    const cover = decodeImage(new Uint8Array(await (await library.cover(id)).arrayBuffer()));
    expect([cover.width, cover.height]).toEqual([320, 240]);
  });

  test('there is none for a game without a title screen, or for a name that is not listed', async () => {
    const library = start();
    await library.call(shell.AddFolder, writeMvShell(join(dir, 'dawn'), 'Dawn'));
    writeFileSync(join(dir, 'user/secret.png'), 'x');
    const [{ id }] = await library.list();
    expect([(await library.cover(id)).status, (await library.cover('../secret')).status]).toEqual([404, 404]);
  });
});

describe('saves', () => {
  const saveOf = (heroName: string) => {
    const save = create(Save);
    save.title.heroName = heroName;
    return writeSave(save, { codePage: 1252, edition: 2000 });
  };
  async function added(path: string) {
    const library = start();
    await library.call(shell.AddFolder, path);
    return {
      take: (files: Record<string, Uint8Array>) =>
        library.call(ImportSaves, {
          path,
          isConfirmed: true,
          files: Object.entries(files).map(([name, bytes]) => ({ name, bytes })),
        }),
      putBack: async () => library.call(PutBack, { path, name: (await library.call(ListReplaced, path))[0].name }),
      zip: async () => ((await library.call(shell.ExportSaves, { path, title: '' })) as { bytes: Uint8Array }).bytes,
      names: async () => (await library.call(shell.ListSaves, path)).map(({ name }) => name),
    };
  }
  const village = (name: string) => (cpSync(VILLAGE, join(dir, name), { recursive: true }), join(dir, name));

  test('an export holds the saves in the game folder too, and imports into another copy', async () => {
    const first = await added(writeFiles(village('one'), { 'save02.lsd': saveOf('Old') }));
    await first.take({ 'Save05.lsd': saveOf('New') });
    const second = await added(village('two'));
    expect(await second.take({ 'saves.zip': await first.zip() })).toMatchObject({ imported: { length: 2 } });
    expect(unzipSync(await second.zip())).toEqual({ 'Save02.lsd': saveOf('Old'), 'Save05.lsd': saveOf('New') });
  });

  test('what an import replaces is kept, and a renamed save takes an empty slot', async () => {
    const game = await added(village('one'));
    await game.take({ 'Save01.lsd': saveOf('Mine') });
    await game.take({ 'Save01.lsd': saveOf('Theirs'), 'before the boss.lsd': saveOf('Boss') });
    expect(await game.putBack()).toEqual(['Save01.lsd']);
    expect(unzipSync(await game.zip())).toEqual({ 'Save01.lsd': saveOf('Mine'), 'Save02.lsd': saveOf('Boss') });
    expect(await game.names()).toEqual(['Save01.lsd', 'Save02.lsd']);
  });

  test('one damaged or foreign file stops the whole import, and is named', async () => {
    const game = await added(village('one'));
    const good = { 'Save01.lsd': saveOf('Good') };
    await expect(game.take({ ...good, 'Save02.lsd': new Uint8Array(9) })).rejects.toThrow(/Save02\.lsd/);
    await expect(game.take({ ...good, 'file1.rpgsave': new Uint8Array(9) })).rejects.toThrow(/file1\.rpgsave.*\.lsd/);
    await expect(game.take({ ...good, 'junk.zip': new Uint8Array(99) })).rejects.toThrow(/junk\.zip/);
    expect(await game.names()).toEqual([]);
  });

  test('an MV game takes the save folder out of a zip, and its own folder is not written to', async () => {
    const path = writeMvShell(join(dir, 'dawn'), 'Dawn');
    const game = await added(path);
    const byte = new Uint8Array([1]);
    const zip = zipSync({
      'www/js/main.js': byte,
      'www/save/file1.rpgsave': guestSave('MV'),
      'www/save/global.rpgsave': guestFile('MV', []),
    });
    expect(await game.take({ 'whole.zip': zip })).toEqual({
      imported: [{ from: 'file1.rpgsave', name: 'file1.rpgsave' }],
    });
    expect(await game.names()).toEqual(['file1.rpgsave']);
    expect(existsSync(join(dir, 'user/saves', gameId(path), 'files/www/save/global.rpgsave'))).toBe(true);
    expect(existsSync(join(path, 'www/save'))).toBe(false);
  });

  test('a title never becomes a path', () => {
    expect([fileNameFrom('../..\\Q: "A"\n/B'), fileNameFrom('...')]).toEqual(['Q A B', 'Game']);
  });
});
