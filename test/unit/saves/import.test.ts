import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { saveFormatOf } from '../../../engines/mvmz/save-format';
import { lsdFormat } from '../../../engines/rm2k/playback/saves/lsd-format';
import { create, Save, SaveActor, writeSave } from '../../../formats/lcf';
import { translate } from '../../../locale/phrase';
import { openRm2kProject } from '../../../main/kinds/rm2k/open';
import { importSaves, listReplaced, putBack, type Shelf } from '../../../playback/saves/import';
import type { SaveBox, SaveFormat } from '../../../playback/saves/transfer';
import { guestFile, guestSave, guestValue } from '../../support/guest-saves';

type Files = Record<string, Uint8Array>;

const text = (value: string) => new TextEncoder().encode(value);
const NOISE = Uint8Array.from({ length: 500 }, (_, index) => (index * 167 + 13) % 256);

function playerWith(format: SaveFormat, own: Files = {}) {
  const [files, zips]: Files[] = [{ ...own }, {}];
  const listed = (all: Files) => Object.entries(all).map(([name, bytes]) => ({ name, bytes, modified: 1 }));
  const box: SaveBox = { format, list: () => listed(files), write: ({ name, bytes }) => void (files[name] = bytes) };
  const shelf: Shelf = {
    names: async () => Object.keys(zips),
    read: async (name) => zips[name],
    write: async (name, zip) => void (zips[name] = zip),
  };
  return {
    files,
    /** Each question or each imported file, as a line. */
    async take(chosen: Files, isConfirmed = false) {
      const result = await importSaves(box, shelf, listed(chosen), { isConfirmed });
      if ('imported' in result) return result.imported.map(({ name }) => name);
      return result.questions.map(({ name, doubt }) => `${name}? ${doubt ? translate(doubt, 'en') : 'Replace.'}`);
    },
    replaced: async () => (await listReplaced(box, shelf)).map(({ files }) => files),
    putBack: async () => putBack(box, shelf, (await listReplaced(box, shelf))[0].name),
  };
}

describe.each([
  ['MV', '.rpgsave'],
  ['MZ', '.rmmzsave'],
] as const)('%s', (maker, ext) => {
  const data: Record<string, unknown> = {
    'System.json': { gameTitle: 'Dawn' },
    'MapInfos.json': [null, {}],
    'Actors.json': [null, {}],
    'Map001.json': { events: [null, {}, {}] },
  };
  const format = saveFormatOf(maker, async (name) => text(JSON.stringify(data[name])));
  const [one, two, index] = ['file1', 'file2', 'global'].map((name) => name + ext);
  const [mine, theirs] = [1, 2].map((gold) => guestSave(maker, { gold, party: [1], events: 2 }));
  const own = { [one]: mine, [index]: guestFile(maker, [null, { title: 'Dawn', playtime: 'mine' }]) };
  const indexIn = ({ files }: { files: Files }) => guestValue(maker, files[index]);

  test.each<[string, Files]>([
    ['random bytes', { [`file24${ext}`]: NOISE }],
    ['an empty file', { [one]: new Uint8Array(0) }],
    ['half a save', { [one]: theirs.slice(0, theirs.length / 2) }],
    ['options named as a save', { [one]: guestFile(maker, { bgmVolume: 5 }) }],
    ['a zip with one bad file', { 'a.zip': zipSync({ [two]: theirs, [one]: NOISE }) }],
    ['an index alone', { [index]: guestFile(maker, []) }],
  ])('%s is refused, with or without saves of one’s own', async (_, chosen) => {
    for (const before of [own, {}]) {
      const player = playerWith(format, before);
      await expect(player.take(chosen, true)).rejects.toThrow(/^Nothing was imported\. (file\d+|global)\./);
      expect(player.files).toEqual(before);
    }
  });

  test('replacing is asked about, and can be undone and done again with the index’s lines', async () => {
    const player = playerWith(format, own);
    expect([await player.take({ [one]: theirs }), player.files]).toEqual([[`${one}? Replace.`], own]);
    expect(await player.take({ [one]: theirs }, true)).toEqual([one]);
    expect(await player.take({ [one]: theirs })).toEqual([]);
    await player.take({ [two]: theirs });
    expect(await player.replaced()).toEqual([[one]]);
    expect([await player.putBack(), player.files[one]]).toEqual([[one], mine]);
    expect(indexIn(player)).toMatchObject([null, { playtime: 'mine' }, { playtime: '01:01:00' }]);
    expect([await player.putBack(), player.files[one]]).toEqual([[one], theirs]);
  });

  test('renamed saves, and one beyond the last slot, go into empty slots and into the index', async () => {
    const player = playerWith(format, own);
    const names = ['file5 (1)', 'file1 - Copy', 'before the boss', 'file24'];
    expect(await player.take(Object.fromEntries(names.map((name) => [name + ext, theirs])))).toEqual(
      [5, 2, 3, 4].map((slot) => `file${slot}${ext}`),
    );
    const line = { title: 'Dawn', characters: [['Actor1', 2]], faces: [['Face1', 3]], playtime: '01:01:00' };
    expect(indexIn(player)).toMatchObject([null, { playtime: 'mine' }, line, line, line, line]);
  });

  test('a zip’s index adds its lines and hides no slot, and plugins’ files come along', async () => {
    const player = playerWith(format, own);
    const [listed, shared] = [guestFile(maker, [null, null, { playtime: 'theirs' }]), guestFile(maker, { seen: 3 })];
    const zip = zipSync({
      [two]: theirs,
      [index]: listed,
      [`common${ext}`]: shared,
      'medals.dat': NOISE,
      [`${one}.bak`]: NOISE,
    });
    expect((await player.take({ 'a.zip': zip })).sort()).toEqual([`common${ext}`, two, 'medals.dat']);
    expect(indexIn(player)).toMatchObject([null, { playtime: 'mine' }, { playtime: 'theirs' }]);
  });

  test.each<[string, Files]>([
    ['this game has no map 7', { [two]: guestSave(maker, { map: 7 }) }],
    ['this game has no actor 9', { [two]: guestSave(maker, { party: [1, 9] }) }],
    ['map 1 has other events here', { [two]: guestSave(maker, { events: 9 }) }],
    ['it was saved in “Dusk”', { [two]: theirs, [index]: guestFile(maker, [null, null, { title: 'Dusk' }]) }],
  ])('a save is asked about when %s', async (sign, chosen) => {
    const player = playerWith(format, own);
    expect([await player.take(chosen), player.files]).toEqual([
      [`${two}? It looks like another game’s: ${sign}.`],
      own,
    ]);
  });

  test('a scrambled save is asked about, unless the game is known to write plain ones', async () => {
    const chosen = { [two]: text('U2FsdGVkX1+two') };
    const scrambled = { [one]: text('U2FsdGVkX1+one'), [index]: text('U2FsdGVkX1+index') };
    await expect(playerWith(format, own).take(chosen)).rejects.toThrow('is damaged');
    expect(await playerWith(format).take(chosen)).toEqual([expect.stringContaining('cannot check it')]);
    const player = playerWith(format, scrambled);
    expect([await player.take(chosen, true), player.files]).toEqual([[two], { ...scrambled, ...chosen }]);
  });
});

describe('2000 and 2003', () => {
  const format = lsdFormat(() => openRm2kProject('samples/village'));
  const saveOf = ({ map = 1, party = [1], heroName = '' } = {}) => {
    const save = create(Save, { actors: [create(SaveActor, { id: 1 })] });
    Object.assign(save.title, { heroName });
    Object.assign(save.partyLocation, { mapId: map });
    Object.assign(save.inventory, { party });
    return writeSave(save, { codePage: 1252, edition: 2000 });
  };

  test.each([
    [{ map: 400 }, 'no map 400'],
    [{ party: [90] }, 'no actor 90'],
    [{ heroName: 'Zack' }, 'its hero is Zack'],
  ])('a save with %o is asked about', async (save, sign) => {
    expect(await playerWith(format).take({ 'Save01.lsd': saveOf(save) })).toEqual([expect.stringContaining(sign)]);
  });

  test('no two saves of one import share a slot, and with none empty nothing is taken', async () => {
    const zip = zipSync({ 'Save01.lsd': saveOf() });
    const taken = await playerWith(format).take({ 'a.zip': zip, 'b.zip': zip, 'Save40.lsd': saveOf() });
    expect(taken).toEqual(['Save01.lsd', 'Save02.lsd', 'Save03.lsd']);
    const full = Array.from({ length: 15 }, (_, index) => [`Save${`${index + 1}`.padStart(2, '0')}.lsd`, saveOf()]);
    await expect(playerWith(format, Object.fromEntries(full)).take({ 'boss.lsd': saveOf() })).rejects.toThrow(
      'no empty slot for boss.lsd',
    );
  });
});
