import { describe, expect, test } from 'vitest';
import { EDITIONS } from '../../../formats/json';
import { Chipset, create, Terms } from '../../../formats/lcf';
import { openRm2kProject } from '../../../main/kinds/rm2k/open';
import type { OpenOptions } from '../../../main/project';
import { loadContent } from '../../../engines/rm2k/playback/content';
import { bmp, exe, type ExePlan } from '../../support/binary-files';
import { lcfGame, pngOfWidth } from '../../support/lcf-game';
import { sharedGame } from '../../support/shared';
import { tempFolder, type Files } from '../../support/temp-folder';

const open = (files: Files, options?: OpenOptions) => openRm2kProject(tempFolder(files), options);
const described = (files: Files, options?: OpenOptions) => open(files, options).description;
const GAME_2003 = lcfGame({ system: { ldbId: 2003 } });

test.for([
  ['allreise', '2000', 1252],
  ['circus', '2003-english', 1252],
  ['interpreter-tests', '2003-english', 1252],
  ['molochcity', '2003-updated', 1252],
  ['my-fire-dragon', '2003-english', 950],
  ['piratenweihnacht', '2003-updated', 1252],
  ['testgame-2000', '2000-updated', 1252],
  ['testgame-2003', '2003-english', 1252],
  ['traffic-jam', '2000', 1252],
  ['zounds', '2003-updated', 1252],
] as const)('%s is %s in code page %i', ([name, edition, codePage], context) => {
  expect(openRm2kProject(sharedGame(context, name)).description).toMatchObject({
    edition: EDITIONS[edition],
    codePage,
  });
});

describe('the edition', () => {
  test.each<[ExePlan, keyof typeof EDITIONS]>([
    [{ logos: 3 }, '2000'],
    [{}, '2000-updated'],
    [{ version: [1, 6, 2, 0] }, '2000-english'],
    [{ sections: { CODE: 0xb8000 } }, '2003'],
    [{ version: [1, 0, 4, 0] }, '2003'],
    [{ version: [1, 0, 9, 1] }, '2003-updated'],
    [{ sections: { CODE: 0xc8000 } }, '2003-updated'],
    [{ version: [1, 1, 2, 1] }, '2003-english'],
  ])('of a program with %j is %s', (plan, edition) => {
    expect(described({ ...lcfGame(), 'rpg_rt.EXE': exe(plan) }).edition).toEqual(EDITIONS[edition]);
  });

  test.each<[string, Files, keyof typeof EDITIONS]>([
    ['nothing', lcfGame(), '2000'],
    ['a damaged program', { ...lcfGame(), 'RPG_RT.exe': exe({}).subarray(0, 200) }, '2000'],
    ['an MP3', { ...lcfGame(), 'music/a.MP3': '' }, '2000-updated'],
    ['an MP3 and a patched audio library', { ...lcfGame(), 'Music/a.mp3': '', 'Harmony.dll': 'MZ' }, '2000'],
    ['Japanese text', lcfGame({ codePage: 932, title: 'ゆめのなか' }), '2000-updated'],
    ['a database version', lcfGame({ database: { version: 1 } }), '2000-english'],
    ['the 2003 mark', GAME_2003, '2003-updated'],
    ['the English library', { ...GAME_2003, 'ultimate_rt_eb.dll': '' }, '2003-english'],
    [
      'EasyRPG.ini against the program',
      { ...GAME_2003, 'RPG_RT.exe': exe({}), 'easyrpg.ini': '[game]\nengine = RPG2K3' },
      '2003',
    ],
  ])('going by %s', (_, files, edition) => {
    expect(described(files).edition).toEqual(EDITIONS[edition]);
  });

  test('can be overridden, and a wrong name lists the right ones', () => {
    expect(described(lcfGame(), { edition: '2003-english' }).edition).toEqual(EDITIONS['2003-english']);
    expect(described(lcfGame(), { edition: 'auto' }).edition).toEqual(EDITIONS['2000']);
    expect(() => described(lcfGame(), { edition: 'XP' })).toThrow(/"XP" is not an edition: 2000, 2000-english/);
  });
});

describe('the code page', () => {
  const russian = lcfGame({ codePage: 1251, says: ['Привет, путник!', 'Это наша деревня.'] });

  test('is detected from dialogue alone', () => {
    expect(described(russian).codePage).toBe(1251);
  });

  test('is what the ini says, and the player outranks the ini', () => {
    const files = { ...russian, 'RPG_RT.ini': '\ufeff[EASYRPG]\r\nencoding=1253\r\n' };
    expect(described(files).codePage).toBe(1253);
    expect(described(files, { encoding: 'windows-1250' }).codePage).toBe(1250);
    expect(() => described(files, { encoding: 'ebcdic' })).toThrow(/"ebcdic" is not an encoding/);
  });

  test('of a Japanese game patched to English follows its file names', () => {
    const database = { chipsets: [create(Chipset, { id: 1, chipsetName: '洞窟' })] };
    const files = { ...lcfGame({ codePage: 932, database, says: ['Hello!'] }), 'ChipSet/洞窟.png': pngOfWidth(1) };
    expect(described(files).codePage).toBe(932);
  });

  test('ignores the Japanese battle phrases that the 2003 editors hide', () => {
    const terms = create(Terms, { attacking: 'の攻撃！', defending: 'は身を守っている！', commandAttack: '攻撃' });
    expect(described(lcfGame({ codePage: 932, database: { terms } })).codePage).toBe(1252);
  });

  test('decodes the title, unless the ini was saved again as Unicode', () => {
    const game = lcfGame({ codePage: 932, title: '夜の図書館', says: ['こんにちは'] });
    expect(described(game).title).toBe('夜の図書館');
    expect(described({ ...game, 'RPG_RT.ini': '[RPG_RT]\nGameTitle=夜の図書館' })).toMatchObject({
      title: '夜の図書館',
      codePage: 932,
    });
  });
});

describe("a game's own look", () => {
  test('WinW and WinH set the screen, within reason', () => {
    const screenOf = (lines: string) => described({ ...lcfGame(), 'RPG_RT.ini': `[RPG_RT]\n${lines}` }).screen;
    expect(screenOf('WinW=416\nwinh = 256')).toEqual({ width: 416, height: 256 });
    expect(screenOf('WinW=999999\nWinH=tall')).toEqual({ width: 320, height: 240 });
  });

  test('ExFont comes from an image, else from the program', () => {
    const exFont = bmp({
      width: 4,
      height: 1,
      depth: 1,
      palette: [
        [0, 0, 0],
        [255, 255, 255],
      ],
      pixels: [0x40, 0, 0, 0],
    });
    const withProgram = { ...lcfGame(), 'RPG_RT.exe': exe({ exFont }) };
    const exFontOf = (files: Files) => loadContent(open(files)).content.look?.exFont;

    expect(exFontOf(lcfGame())).toBeUndefined();
    expect(exFontOf(withProgram)?.rgba.filter((_, i) => i % 4 === 3)).toEqual(Uint8Array.of(0, 255, 0, 0));
    expect(exFontOf({ ...withProgram, 'exfont.PNG': pngOfWidth(7) })?.width).toBe(7);
  });

  test('fonts are found under the usual names, else under any', () => {
    const fontsOf = (files: Files) => {
      const project = open({ ...lcfGame(), ...files });
      return ['Font', 'Font2'].map((name) => project.findAsset('Font', name)?.path);
    };
    expect(fontsOf({ 'rm2000.FON': '', 'RMG2000.fon': '' })).toEqual(['RMG2000.fon', 'rm2000.FON']);
    expect(fontsOf({ 'Font/Font.ttf': '', 'RMG2000.fon': '' })).toEqual(['Font/Font.ttf', 'Font/Font.ttf']);
    expect(fontsOf({ 'Fonts/Pixel Serif.ttf': '' })).toEqual(['Fonts/Pixel Serif.ttf', 'Fonts/Pixel Serif.ttf']);
    expect(fontsOf({})).toEqual([undefined, undefined]);
  });
});

test.each<[Files, object]>([
  [{}, {}],
  [{ 'RPG_RT.exe': exe({ version: [1, 1, 2, 1], sections: { CODE: 0xd0000, GEEP: 0x1000 } }) }, { maniac: 1 }],
  [{ 'RPG_RT.exe': exe({ version: [1, 1, 2, 1], versionText: 'Maniacs, v210414' }) }, { maniac: 210414 }],
  [
    { 'Accord.DLL': '', 'RPG_RT.ini': '[RPG_RT]\npf=1' },
    { maniac: 1, maniacPf: 1 },
  ],
  [{ 'EasyRPG.ini': '[Patch]\nManiac=2' }, { maniac: 2 }],
  [{ 'EasyRPG.ini': '[Patch]\nManiac=0', 'accord.dll': '' }, {}],
])('the Maniac patch is found in the program, by its library or as declared (%#)', (files, patches) => {
  expect(open({ ...GAME_2003, ...files }).description.patches).toEqual(patches);
});
