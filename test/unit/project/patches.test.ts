import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeDatabase, loadContent } from '../../../engines/rm2k/playback/content';
import { decodeSlots } from '../../../engines/rm2k/playback/saves';
import { cmd } from '../../../formats/commands';
import * as lcf from '../../../formats/lcf';
import { translate } from '../../../locale/phrase';
import { openRm2kProject } from '../../../main/kinds/rm2k/open';
import { exe } from '../../support/binary-files';
import { lcfGame, smallMap } from '../../support/lcf-game';
import { tempFolder, type Files } from '../../support/temp-folder';
import { findGame } from '../../../main/project';

const { create } = lcf;
const WESTERN = { codePage: 1252 } as const;
const open = (files: Files) => openRm2kProject(tempFolder({ ...lcfGame(), ...files }));
const ADD_FIVE = '[Execute]\nAction=AddOutput\nValue=5';

function noticesOf(files: Files) {
  const notices: string[] = [];
  loadContent(open(files), ({ text }) => notices.push(translate(text, 'en')));
  return notices;
}

function mapWithComment(text: string): Files {
  const map = smallMap();
  map.events[0].pages[0].eventCommands = [cmd.comment({ text }), cmd.comment({ text })];
  return { 'Map0001.lmu': lcf.writeMap(map, WESTERN) };
}

function limitedProgram() {
  const program = Buffer.concat([exe({ sections: { CODE: 0xc9000 } })], 0xc9000);
  program.write('XXX', 0x9c5ad);
  return program;
}

test.each<[Files, string[]]>([
  [{ 'DYNLOADER.DLL': '', 'DynPlugins/text_plugin.dll': '' }, []],
  [{ 'dynloader.dll': '', 'DynPlugins/a.dll': '', 'DynPlugins/b.dll': '' }, ['DynRPG: a.dll, b.dll (DynPlugins)']],
  [{ 'Sound/k.script.wav': ADD_FIVE }, []],
  [{ 'RPG_RT.rs1': '' }, ['Maniac rs1 (RPG_RT.rs1)']],
  [{ 'Sound/k.script.wav': '[Execute]\nAction=MCICommand' }, ['Ineluki MCICommand (Sound/k.script.wav)']],
  [{ 'Destiny.dll': '', ...mapWithComment('Costs $5') }, []],
  [{ 'Destiny.dll': '', ...mapWithComment('$v[1] = 2;') }, ['Destiny (Destiny.dll)']],
  [{ 'EasyRPG.ini': '[Game]\nnewgame=1\n[Patch]\nPowerMode2003=1\nUnheardOf=0' }, ['PowerMode2003 (EasyRPG.ini)']],
])('what Koma cannot run is named once, and only if it is used (%#)', (files, named) => {
  expect(noticesOf(files)).toEqual(named.map((name) => expect.stringContaining(`This game wants ${name}.`)));
  expect(open(files).unsupported).toHaveLength(named.length);
});

test('check names each command of a native plugin once', async () => {
  const { findings } = await open({ 'dynloader.dll': '', ...mapWithComment('@rain 1') }).survey();
  expect(findings.map(({ message }) => message)).toEqual(['@rain is a command of a native DynRPG plugin']);
});

test('a Destiny script is still named once the game is JSON', async () => {
  const json = join(tempFolder({}), 'json');
  await open({ 'Destiny.dll': '', ...mapWithComment('$v[1] = 2;') }).convert(json, 'json');
  expect(openRm2kProject(json).unsupported).toEqual(['Destiny']);
});

test('an XML project is named', () => {
  expect(() => openRm2kProject(tempFolder({ 'EASY_RT.edb': '<?xml?>' }))).toThrow('is an XML project of EasyRPG');
});

test('a game that is packed into RPG_RT.rs1 is named', () => {
  expect(() => openRm2kProject(tempFolder({ 'rpg_rt.rs1': 'x' }))).toThrow('is packed into RPG_RT.rs1');
});

test.each([
  ['EASY_RT.edb', 'EasyRPG XML'],
  ['RPG_RT.rs1', 'Maniac rs1'],
])('the card of a game that is only %s names %s', (file, name) => {
  expect(findGame(tempFolder({ [file]: 'x' })).facts().unsupported).toEqual([name]);
});

test('autorun.script reads scripts of the game, and none outside it', () => {
  const game = {
    ...lcfGame(),
    'autorun.script': 'Keys\\a.script\r\n..\\outside.script\r\n',
    'keys/A.script': ADD_FIVE,
  };
  const inside = Object.entries(game).map(([path, content]) => [`game/${path}`, content]);
  const folder = tempFolder({ ...Object.fromEntries(inside), 'outside.script': ADD_FIVE });
  expect(loadContent(openRm2kProject(join(folder, 'game'))).content.rules.keyScripts?.autorun).toEqual([
    { kind: 'addOutput', value: 5 },
  ]);
});

test('patches outlast the programs that told of them, through JSON and back', async () => {
  const files = { 'Game.exe': limitedProgram(), 'EasyRPG.ini': '[Game]\nEnginePath=Game.exe', 'dynloader.dll': '' };
  const [json, back] = ['json', 'lcf'].map((name) => join(tempFolder({}), name));
  await open(files).convert(json, 'json');
  for (const name of Object.keys(files)) rmSync(join(json, name));
  await openRm2kProject(json).convert(back, 'lcf');
  expect(openRm2kProject(back).description.patches).toEqual({ dynRpg: 1, statDelimiter: 1 });
});

test("a JSON project that holds EasyRPG's chunks as bytes keeps their values", () => {
  const bytes = Buffer.from('{ "system": { "lcf": { "raw": { "202": "a70f" } } } }');
  const { system } = decodeDatabase({ name: 'database.json', bytes }, { ...open({}).description, format: 'json' });
  expect(system.easyrpgMaxActorHp).toBe(5007);
});

test.each([
  ['count', 2, 0x7f],
  ['length', 5, 0x70],
])('a wrong %s inside an animation is named, costs nothing else, and is written back', (_, offset, value) => {
  const frames = [create(lcf.AnimationFrame, { id: 1, cells: [create(lcf.AnimationCellData, { id: 1, x: 5 })] })];
  const animations = [1, 2, 3].map((id) => create(lcf.Animation, { id, name: `Spark${id}`, frames }));
  const bytes = Buffer.from(lcfGame({ database: { animations } })['RPG_RT.ldb']);
  bytes[bytes.indexOf(lcf.Animation.fields.frames.id, bytes.indexOf('Spark2')) + offset] = value;
  expect(noticesOf({ 'RPG_RT.ldb': bytes })).toEqual([expect.stringMatching(/^RPG_RT.ldb: Animation 2 is damaged/)]);
  const database = lcf.readDatabase(bytes, { ...WESTERN, exact: true });
  expect(database.animations[2].frames[0].cells[0].x).toBe(5);
  expect(Buffer.from(lcf.writeDatabase(database, WESTERN))).toEqual(bytes);
});

test.each([
  [0, true],
  [9, true],
  [1, false],
])('a save on map %i (damaged: %s)', (mapId, isDamaged) => {
  const bytes = lcf.writeSave(create(lcf.Save, { partyLocation: create(lcf.SavePartyLocation, { mapId }) }), WESTERN);
  expect(decodeSlots([{ slot: 1, file: 'Save01.lsd', bytes }], open({}).description).get(1) === 'damaged').toBe(
    isDamaged,
  );
});
