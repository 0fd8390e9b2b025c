import { describe, expect, test } from 'vitest';
import { FormatError } from '../../../../formats/binary';
import * as lcf from '../../../../formats/lcf';
import { lcfGame, saveWithGold, smallMap } from '../../../support/lcf-game';

const WESTERN = { codePage: 1252 } as const;
const hex = (text: string) => new Uint8Array(Buffer.from(text.replaceAll(' ', ''), 'hex'));
const mapFile = (body: string, header = 'LcfMapUnit') =>
  Uint8Array.of(header.length, ...Buffer.from(header), ...hex(body));
const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

test('chunks become named fields, and absent ones take their defaults', () => {
  // Width 300, a panorama named "Sée", and one event at x = -1.
  const map = lcf.readMap(mapFile('0202822c 200353e965 510a 0107 02058fffffff7f 00 00'), WESTERN);

  expect(map).toMatchObject({ width: 300, height: 15, parallaxName: 'Sée', generatorSurround: true });
  expect(map.events).toEqual([{ id: 7, name: '', x: -1, y: 0, pages: [] }]);
});

test("an actor's defaults follow the edition, which the database states after its actors", () => {
  const finalLevel = (ldbId: number) => {
    const actors = [lcf.create(lcf.Actor, { id: 1 }, ldbId === 2003 ? 2003 : 2000)];
    const bytes = lcfGame({ system: { ldbId }, database: { actors } })['RPG_RT.ldb'] as Uint8Array;
    return lcf.readDatabase(bytes, WESTERN).actors[0].finalLevel;
  };
  expect([finalLevel(0), finalLevel(2003)]).toEqual([50, 99]);
});

test('records never share their default lists', () => {
  lcf.create(lcf.Chipset).terrainData[0] = 9;
  expect(lcf.create(lcf.Chipset).terrainData[0]).toBe(1);
});

test('scripts and routes survive writing and reading', () => {
  const map = smallMap(['Grüße']);
  const [page] = map.events[0].pages;
  page.eventCommands.push({ code: 10220, indent: 2, string: '', parameters: [0, -5, 2 ** 31 - 1] });
  page.moveRoute.moveCommands.push({
    commandId: 35,
    parameterString: 'Tür',
    parameterA: 90,
    parameterB: 200,
    parameterC: 50,
  });

  expect(lcf.readMap(lcf.writeMap(map, WESTERN), WESTERN)).toEqual(map);
});

describe('an exact read writes back the same bytes, through JSON too', () => {
  test.each([
    ['an unknown chunk', mapFile('0b0100 6303010203 00')],
    ['a chunk that holds its default', mapFile('020114 00')],
    ['a number longer than it need be', mapFile('02028015 00')],
    ['a Shift-JIS character that has two codes', mapFile('2002ed40 00')],
    ['a size chunk that is wrong', mapFile('5111 0101 050c 0101 330163 340400000000 00 00 00')],
    ['a renamed header', mapFile('0b0100 00', 'Locked')],
    ['junk after the end', mapFile('4700 5100 00 c0ffee')],
    ['chunks out of order and repeated', mapFile('030110 020115 020116 00')],
  ])('%s', (_, bytes) => {
    const map = lcf.readMap(bytes, { codePage: 932, exact: true });
    expect(lcf.writeMap(throughJson(map), { codePage: 932 })).toEqual(bytes);
  });

  test('an edited field wins over the bytes kept for it, and unknown chunks stay', () => {
    for (const body of ['2002ed40 6301aa 00', '6301aa 2002ed40 00']) {
      const map = lcf.readMap(mapFile(body), { codePage: 932, exact: true });
      const edited = lcf.writeMap({ ...map, parallaxName: '空' }, { codePage: 932 });
      expect(lcf.readMap(edited, { codePage: 932, exact: true })).toMatchObject({
        parallaxName: '空',
        lcf: { raw: { 99: 'aa' } },
      });
    }
  });

  test('a plain read keeps no leftovers', () => {
    expect(lcf.readMap(mapFile('6301aa 00'), WESTERN)).not.toHaveProperty('lcf');
  });
});

describe('bad files are refused with the cause', () => {
  test.each([
    ['empty', new Uint8Array(0), /empty/],
    ['another kind of file', hex('89504e47'), /not an RPG Maker 2000\/2003 map/],
    ['zeros after the header', mapFile('00000000'), /cut short or damaged/],
    ['a chunk of 2 GiB', mapFile('47 87ffffff7f 00'), /2147483647 bytes are wanted/],
    ['a negative length', mapFile('47 8fffffff7f 00'), /cut short or damaged/],
    ['two billion events', mapFile('5105 87ffffff7f 00'), /claims 2147483647 entries/],
    ['a map of 9999 tiles across', mapFile('0202ce0f 00'), /9999 by 15 tiles/],
  ])('%s', (_, bytes, cause) => {
    expect(() => lcf.readMap(bytes, WESTERN)).toThrow(cause);
  });

  test('a save or map tree cut at any byte', () => {
    const save = saveWithGold(7);
    const tree = lcfGame()['RPG_RT.lmt'] as Uint8Array;
    for (let end = 0; end < save.length; end++)
      expect(() => lcf.readSave(save.subarray(0, end), WESTERN)).toThrow(FormatError);
    for (let end = 0; end < tree.length; end++)
      expect(() => lcf.readMapTree(tree.subarray(0, end), WESTERN)).toThrow(FormatError);
  });
});
