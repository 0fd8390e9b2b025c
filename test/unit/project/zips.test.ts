import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sourceOf } from '../../../formats/archive';
import { textCodec } from '../../../formats/text';
import { openRm2kProject } from '../../../main/kinds/rm2k/open';
import { FileIndex, zipVolume } from '../../../playback/files';
import { zip, zipOf, type ZipItem } from '../../support/binary-files';
import { lcfGame } from '../../support/lcf-game';
import { tempFolder } from '../../support/temp-folder';

const gameItems = (folder = 'Game/'): ZipItem[] =>
  Object.entries(lcfGame()).map(([name, data]) => ({ name: folder + name, data }));
const open = (bytes: Uint8Array, encoding?: string) =>
  openRm2kProject(join(tempFolder({ 'game.zip': bytes }), 'game.zip'), { encoding });
const indexOf = (bytes: Uint8Array) => new FileIndex(zipVolume(sourceOf(bytes)));
const textOf = (bytes?: Uint8Array) => bytes && Buffer.from(bytes).toString();

test.each<[string, string, string, Partial<ZipItem>]>([
  ['UTF-8 with the flag', '932', '表紙', { name: 'Game/Picture/表紙.png', flags: 0x800 }],
  ['UTF-8 without the flag', '932', '表紙', { name: 'Game/Picture/表紙.png' }],
  [
    'Shift-JIS, with a backslash inside a character',
    '932',
    '表紙',
    { name: textCodec(932).encode('Game/Picture/表紙.png') },
  ],
  ['Shift-JIS between backslashes', '932', 'ソファ', { name: textCodec(932).encode('Game\\Picture\\ソファ.png') }],
  ['Big5', '950', '龜', { name: textCodec(950).encode('Game/Picture/龜.png') }],
  ['Korean', '949', '제목', { name: textCodec(949).encode('Game/Picture/제목.png') }],
  ['the Western DOS page', '1252', 'Höhle', { name: Buffer.from('Game/Picture/H\x94hle.png', 'latin1') }],
  ['the Russian DOS page', '1251', 'Лес', { name: Buffer.from('Game/Picture/\x8b\xa5\xe1.png', 'latin1') }],
  ['a Unicode path field', '932', '表紙', { name: 'Game/Picture/__.png', unicodeName: 'Game/Picture/表紙.png' }],
  ['backslashes and no compression', '1252', 'a', { name: 'Game\\Picture\\a.png', method: 0 }],
])('a zip with names in %s is played in place', (_, encoding, name, item) => {
  const project = open(zip([...gameItems(), { name: '', data: 'found', ...item }]), encoding);
  expect(textOf(project.read({ kind: 'asset', folder: 'Picture', name })?.bytes)).toBe('found');
});

test('Zip64, and a zip with a program in front of it', () => {
  expect(open(zip(gameItems(), { zip64: true })).title).toBe('Small Game');
  expect(open(Buffer.concat([Buffer.alloc(999, 'MZ'), zip(gameItems(''))])).title).toBe('Small Game');
});

test.each([
  [zipOf(lcfGame(), { flags: 1 }), /game\.zip: the zip is encrypted with a password/],
  [zipOf(lcfGame(), { method: 14 }), /game\.zip: the zip is compressed with LZMA/],
  [zipOf(lcfGame()).subarray(0, 300), /game\.zip: it is not a zip, or its download was cut short/],
])('a zip that cannot be read has the cause named (%#)', (bytes, cause) => {
  expect(() => open(bytes)).toThrow(cause);
});

test('entries that climb out, and links, are not there', () => {
  const names = ['../up', 'a/../../up', '..\\up', '/root', 'C:\\drive', '__MACOSX/._ok', 'folder/', './a//ok'];
  const items = [...names.map((name) => ({ name, data: 'x' })), { name: 'link', data: '../up', unixMode: 0o120777 }];
  expect([...indexOf(zip(items)).walk()]).toEqual(['a/ok']);
});

test('an entry that is damaged or lies about its size is refused by name', () => {
  const bytes = zip([
    { name: 'flipped', data: 'abcdef', method: 0 },
    { name: 'bomb', data: new Uint8Array(8_000_000), size: 10 },
    { name: 'huge', data: 'x', size: 0xfffffff0 },
  ]);
  bytes[bytes.indexOf('abcdef')] ^= 1;
  const files = indexOf(bytes);
  expect(() => files.read('flipped')).toThrow('flipped: it is damaged in the zip');
  expect(() => files.read('bomb')).toThrow('bomb: it is damaged in the zip');
  expect(() => files.read('huge')).toThrow('huge: it is larger than the limit of 512 MiB');
});

test('a file that lies too deep is named by whatever lists all files, and not left out', () => {
  const walk = (folders: number) => [...indexOf(zip([{ name: `${'d/'.repeat(folders)}f`, data: 'x' }])).walk()];
  expect(walk(31)).toEqual([`${'d/'.repeat(31)}f`]);
  expect(() => walk(32)).toThrow(`${'d/'.repeat(32)}f is more than 32 levels deep`);
  expect(() => walk(500)).toThrow('is more than 32 levels deep');
});
