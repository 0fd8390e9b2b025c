// These need the built worker, out/unpack.
import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeEach, describe, expect, test } from 'vitest';
import { textCodec } from '../../formats/text';
import { openProject, unpackAndOpen } from '../../main/project';
import { Host } from '../../main/services/host';
import { withUnpacking } from '../../main/unpack';
import { keepCopiesIn, listCopies, refusals } from '../../main/unpack/copies';
import type { OpenedInPage } from '../../playback/protocol/games';
import { AddFolder, ImportRtp, ListGames, ListSaves, type LibraryGame } from '../../playback/protocol/shell';
import { asar, entriesOf, lzh, program, rar, sevenZipped, tar, tarOf } from '../support/archives';
import { zipOf } from '../support/binary-files';
import { hashesOf, runKoma } from '../support/command';
import { lcfGame, pngOfWidth, saveWithGold } from '../support/lcf-game';
import { tempFolder, under, type Files } from '../support/temp-folder';

const GAME: Files = { ...lcfGame(), 'Picture/note.txt': 'kept' };
const MV: Files = { 'index.html': '', 'js/rpg_core.js': '', 'data/System.json': '{"gameTitle":"Guest"}' };
const LZH = lzh(entriesOf(GAME));

let copies: string;
beforeEach(() => {
  keepCopiesIn((copies = tempFolder()));
  refusals.clear();
});

const fileOf = (name: string, bytes: Uint8Array): string => join(tempFolder({ [name]: bytes }), name);
const textIn = async (path: string, file: string): Promise<string> =>
  Buffer.from((await unpackAndOpen(path)).files.read(file) ?? 'absent').toString();

describe('a game is read from', () => {
  test.each<[string, () => Uint8Array | Promise<Uint8Array>]>([
    ['a.lzh', () => LZH],
    ['a.rar', () => rar(entriesOf(under('Game', GAME)))],
    ['a.7z', () => sevenZipped(under('ゲーム', GAME), '-t7z')],
    ['a.tar', () => tarOf(under('.', GAME))],
    ['a.tar.gz', () => gzipSync(tarOf(GAME))],
    ['a.tar.xz', () => sevenZipped({ a: tarOf(GAME) }, '-txz')],
    ['a.tar.bz2', () => sevenZipped({ a: tarOf(GAME) }, '-tbzip2')],
    ['misnamed.zip', () => LZH],
    ['zip.exe', () => program(zipOf(under('Game', GAME)))],
    ['lzh.exe', () => program(Buffer.concat([Buffer.from('settings'), LZH]))],
    ['disk.zip', () => zipOf({ 'Setup.exe': program(), 'Game.lzh': LZH })],
  ])('%s, by its folder and again by its own path', async (name, make) => {
    const { path, title } = await unpackAndOpen(join(fileOf(name, await make()), '..'));
    expect(title).toBe('Small Game');
    expect(Buffer.from(openProject(path).files.read('picture/NOTE.txt')!).toString()).toBe('kept');
  });

  test.each(['', 'Setup.exe', 'Game.lzh'])('a game disk with a lone database, from %j', async (file) => {
    const disk = tempFolder({ 'Setup.exe': program(), 'Game.lzh': LZH, 'RPG_RT.ldb': GAME['RPG_RT.ldb'] });
    expect((await unpackAndOpen(join(disk, file))).path).toBe(join(disk, 'Game.lzh'));
  });

  test('NW.js with its package appended, for Windows and Linux', () => {
    const linux = { Game: Buffer.concat([Buffer.from('\x7fELF'), zipOf(MV)]), 'resources.pak': '' };
    for (const files of [{ 'Game.exe': program(zipOf(under('www', MV))), 'helper.exe': program() }, linux]) {
      expect(openProject(tempFolder(files)).title).toBe('Guest');
    }
  });

  test.each(['', 'Game.exe'])('app.asar and the files kept beside it, from %j', async (file) => {
    const folder = tempFolder({
      'Game.exe': program(),
      'resources/app.asar': asar({ ...MV, 'movies/a.webm': 'film' }, ['movies/a.webm']),
      'resources/app.asar.unpacked/movies/a.webm': 'film',
    });
    expect(openProject(join(folder, file)).title).toBe('Guest');
    expect(await textIn(join(folder, file), 'movies/a.webm')).toBe('film');
  });
});

test('Japanese names keep a second byte that looks like a backslash', async () => {
  const names = ['Picture\\表示ソフト.txt', 'Picture\\タイトルの絵.txt'];
  const archive = lzh([...entriesOf(GAME), ...names.map((name) => [textCodec(932).encode(name), '絵'] as const)]);
  expect(await textIn(fileOf('a.lzh', archive), 'Picture/表示ソフト.txt')).toBe('絵');
});

test('links and paths that leave are not there, and no name reaches the disk', async () => {
  const items = [
    { name: '../outside.txt', data: 'x' },
    { name: '/root.txt', data: 'x' },
    { name: 'link', type: 2, to: '../outside.txt' },
    ...Object.entries(GAME).map(([name, data]) => ({ name, data })),
    { name: 'twin.txt', type: 1, to: 'Picture/note.txt' },
  ];
  const path = fileOf('a.tar', tar(items));
  expect([...(await unpackAndOpen(path)).files.walk()].sort()).toEqual([...Object.keys(GAME), 'twin.txt'].sort());
  expect(await textIn(path, 'twin.txt')).toBe('kept');
  expect(Object.keys(hashesOf(copies)).map((file) => file.slice(25))).toEqual(['data', 'listing.json']);
});

describe('what cannot be unpacked is named with its cause, and leaves nothing', () => {
  const bomb = (): Buffer => Buffer.concat(Array(65).fill(gzipSync(Buffer.alloc(2 ** 23))));
  test.each<[string, () => Uint8Array | Promise<Uint8Array>, RegExp]>([
    ['locked.7z', () => sevenZipped(GAME, '-t7z', '-psecret'), /locked\.7z: .* password/],
    ['hidden.7z', () => sevenZipped(GAME, '-t7z', '-psecret', '-mhe'), /hidden\.7z: .* password/],
    ['cut.7z', async () => (await sevenZipped(GAME, '-t7z')).subarray(0, 200), /cut\.7z: .* cut short/],
    ['cut.lzh', () => LZH.subarray(0, 700), /cut\.lzh: .* cut short/],
    ['cut.rar', () => rar(entriesOf(GAME)).subarray(0, 700), /cut\.rar: .* cut short/],
    ['cut.tgz', () => gzipSync(tarOf(GAME)).subarray(0, 200), /cut\.tgz: .* cut short/],
    ['flipped.lzh', () => Buffer.from(LZH).fill(7, 60, 64), /flipped\.lzh: the archive is damaged/],
    ['text.gz', () => gzipSync('words'), /text\.gz: it is one compressed file/],
    ['bomb.tgz', bomb, /bomb\.tgz: it unpacks to more than 512 MiB/],
    ['Game.exe', () => program(undefined, '.enigma1'), /Enigma Virtual Box.* Unpack it first/],
  ])('%s', { timeout: 60_000 }, async (name, make, cause) => {
    await expect(unpackAndOpen(fileOf(name, await make()))).rejects.toThrow(cause);
    expect(readdirSync(copies)).toEqual([]);
  });
});

test('stopping leaves nothing, and the next try succeeds', async () => {
  const path = fileOf('a.lzh', LZH);
  const stopper = new AbortController();
  const options = { signal: stopper.signal, onProgress: () => setTimeout(() => stopper.abort()) };
  await expect(withUnpacking(() => openProject(path), options)).rejects.toThrow(/was stopped/);
  expect(readdirSync(copies)).toEqual([]);
  expect(await textIn(path, 'Picture/note.txt')).toBe('kept');
});

test('a moved archive keeps its copy, and a rewritten one replaces it', async () => {
  const path = fileOf('a.lzh', LZH);
  await unpackAndOpen(path);
  renameSync(path, `${path}.lzh`);
  expect(openProject(`${path}.lzh`).title).toBe('Small Game');
  writeFileSync(path, lzh(entriesOf({ ...GAME, 'Picture/note.txt': 'newer' })));
  expect(await textIn(path, 'Picture/note.txt')).toBe('newer');
  expect(listCopies()).toHaveLength(1);
});

test('a folder of archives offers those that hold games, and unpacks none', async () => {
  const other = lzh(entriesOf(lcfGame({ title: 'Other' })));
  const folder = tempFolder({ 'a.lzh': LZH, 'b.lzh': other, 'photos.lzh': lzh([['a.jpg', 'x']]) });
  await expect(unpackAndOpen(folder)).rejects.toMatchObject({
    choices: [join(folder, 'a.lzh'), join(folder, 'b.lzh')],
  });
  expect(listCopies()).toEqual([]);
});

describe('behind the window', () => {
  function openHost(): <T>(name: string, input?: unknown) => Promise<T> {
    const host = new Host({ userDir: tempFolder(), options: {}, send: () => undefined });
    return async <T>(name: string, input?: unknown) => {
      const reply = await host.dispatch(name, input);
      if (!reply.ok) throw new Error(JSON.stringify(reply));
      return reply.value as T;
    };
  }

  test('a scan adds the game, whose card and saves outlive its copy', async () => {
    const call = openHost();
    const folder = tempFolder({ 'a.lzh': lzh(entriesOf(under('Game', GAME))), 'photos.lzh': lzh([['a.jpg', 'x']]) });
    const path = join(folder, 'a.lzh/Game');
    expect(await call(AddFolder.name, folder)).toEqual({ added: 1, known: 0, problems: [] });
    const { id } = (await call<OpenedInPage>('games.open', { path })).game;
    await call('saves.write', { game: id, slot: 1, bytes: saveWithGold(7) });
    const listed = await call<{ key: string }[]>('unpacking.list');
    expect(listed).toMatchObject([{ archive: join(folder, 'a.lzh'), isOpen: true }]);

    await call('unpacking.remove', [listed[0].key]);
    expect(await call(AddFolder.name, folder)).toMatchObject({ added: 0, known: 1 });
    expect(listCopies()).toEqual([]);
    expect((await call<LibraryGame[]>(ListGames.name)).at(-1)).toMatchObject({ id, path, isMissing: false });
    expect(await call(ListSaves.name, path)).toHaveLength(1);
    expect((await call<OpenedInPage>('games.open', { path })).game.id).toBe(id);
  });

  test('an RTP is imported from an archive, of which no copy stays', async () => {
    const path = fileOf('rtp.lzh', lzh([['RTP\\CharSet\\Chara1.png', pngOfWidth(3)]]));
    expect(await openHost()(ImportRtp.name, path)).toMatchObject([{ maker: '2000' }]);
    expect(listCopies()).toEqual([]);
  });
});

test('koma run leaves only its results', async () => {
  const home = tempFolder({ 'a.lzh': LZH, 'plays.jsonl': '{"name":"p","ticks":2}' });
  const [out, user] = [join(home, 'out'), join(home, 'user')];
  const args = ['run', join(home, 'a.lzh'), '--plays', join(home, 'plays.jsonl'), '--out', out];
  expect(await runKoma(args, { KOMA_USER_DIR: user })).toMatchObject({ status: 0 });
  expect(readdirSync(out)).toEqual(['p.trace.jsonl']);
  expect(readdirSync(home).sort()).toEqual(['a.lzh', 'out', 'plays.jsonl']);
});
