import { extname, join } from 'node:path';
import { block, cmd, script } from '../../../../formats/commands';
import { decodeImage, encodePng } from '../../../../formats/images';
import type { JsonProject } from '../../../../formats/json';
import * as lcf from '../../../../formats/lcf';
import { create, type Database, type EventPage, type MapData, type MapTree } from '../../../../formats/lcf';
import { decodeDatabase } from '../../../../engines/rm2k/playback/content';
import { databaseUses } from '../check/database-uses';
import { isAssetUse } from '../../../check/survey';
import { buildFolder, writeUnder } from '../../../output/staged-folder';
import { openRm2kProject } from '../open';
import { writeJsonProject } from './to-json';

// A new project borrows the village sample's art, music, terms and a few items and enemies to start from.
const SAMPLE = 'village';
const TITLE_ART = 'Lakeside';
const MAP_MUSIC = 'Village';
const PEOPLE = 'People';
const GRASS = 4000;
const NO_TILE = 10000;
const [WIDTH, HEIGHT] = [20, 15];
const GIFT_GIVEN = 1;

function guidePage(id: number, eventCommands: EventPage['eventCommands']): EventPage {
  const { stationary } = lcf.PageMoveType.values;
  const layer = lcf.PageLayer.values.same;
  return create(lcf.EventPage, {
    id,
    characterName: PEOPLE,
    characterIndex: 2,
    moveType: stationary,
    layer,
    eventCommands,
  });
}

function firstMap(): MapData {
  const gift = [cmd.playSound({ file: 'Heal' }), cmd.changeItems({ item: 1 }), cmd.setSwitch({ target: GIFT_GIVEN })];
  const greeting = script(
    block.say('Welcome, \\n[1]!', 'Would you like some tea?'),
    block.choices(
      [
        ['Yes, please', gift],
        ['Not now', []],
      ],
      2,
    ),
  );
  const later = guidePage(
    2,
    block.say('Everything I say is in data/Map0001.json.', 'Change it, and make this game your own.'),
  );
  later.condition.flags.switchA = true;
  later.condition.switchAId = GIFT_GIVEN;
  return create(lcf.MapData, {
    width: WIDTH,
    height: HEIGHT,
    lowerLayer: new Array<number>(WIDTH * HEIGHT).fill(GRASS),
    upperLayer: new Array<number>(WIDTH * HEIGHT).fill(NO_TILE),
    events: [create(lcf.MapEvent, { id: 1, name: 'Guide', x: 9, y: 8, pages: [guidePage(1, greeting), later] })],
  });
}

function tree(title: string): MapTree {
  const { root, map } = lcf.MapNodeType.values;
  const music = { musicType: lcf.MapMusicType.values.specific, music: create(lcf.Music, { name: MAP_MUSIC }) };
  const allowed = lcf.MapPermission.values.allow;
  const permissions = { save: allowed, teleport: allowed, escape: allowed };
  return {
    maps: [
      create(lcf.MapInfo, { name: title, type: root }),
      create(lcf.MapInfo, { id: 1, name: 'Meadow', type: map, indentation: 1, ...music, ...permissions }),
    ],
    treeOrder: [0, 1],
    activeNode: 0,
    start: create(lcf.Start, { partyMapId: 1, partyX: 9, partyY: 7 }),
  };
}

// A lower layer that is left out is filled with the first plain tile, which in the sample is the corner of a roof. Here
// it is grass, and the corner moves to the last plain tile. Each has a place in the sheet, and one in the chipset's tables.
const TILE = 16;
const CELLS = {
  grass: { column: 1, row: 8, kind: 6 },
  firstPlain: { column: 12, row: 0, kind: 18 },
  lastPlain: { column: 23, row: 7, kind: 161 },
};
const MOVES = [
  [CELLS.firstPlain, CELLS.lastPlain],
  [CELLS.grass, CELLS.firstPlain],
];

function withGrassFirst(table: readonly number[]): number[] {
  const moved = [...table];
  for (const [from, to] of MOVES) moved[to.kind] = moved[from.kind];
  return moved;
}

function sheetWithGrassFirst(png: Uint8Array): Uint8Array {
  const sheet = decodeImage(png);
  const [pixels, size] = sheet.kind === 'indexed' ? [sheet.indices, 1] : [sheet.rgba, 4];
  for (const [from, to] of MOVES) {
    for (let line = 0; line < TILE; line++) {
      const at = ({ column, row }: typeof from): number => ((row * TILE + line) * sheet.width + column * TILE) * size;
      pixels.copyWithin(at(to), at(from), at(from) + TILE * size);
    }
  }
  return encodePng(sheet);
}

function databaseFrom(sample: Database): Database {
  return {
    ...sample,
    system: { ...sample.system, titleName: TITLE_ART, party: [1] },
    chipsets: sample.chipsets.slice(0, 1).map((chipset) => ({
      ...chipset,
      passableDataLower: withGrassFirst(chipset.passableDataLower),
      terrainData: withGrassFirst(chipset.terrainData),
    })),
    switches: [create(lcf.Switch, { id: GIFT_GIVEN, name: 'Tea given' })],
    variables: [],
    commonevents: [],
  };
}

/** Writes a small playable project into a new or empty folder. */
export async function startProject(folder: string, title: string, samples: string): Promise<void> {
  const sample = openRm2kProject(join(samples, SAMPLE));
  const { edition, codePage } = sample.description;
  const database = databaseFrom(decodeDatabase(sample.readData({ kind: 'database' }), sample.description));
  const project: JsonProject = {
    settings: { title, version: '1.0.0', scheduler: 'priority', edition, codePage },
    database,
    tree: tree(title),
    maps: [[1, firstMap()]],
  };
  const named = databaseUses(database, '')
    .map(({ use }) => use)
    .filter(isAssetUse);
  await buildFolder({ folder }, async (staged) => {
    await writeJsonProject(project, staged);
    for (const { folder: kind, name } of [...named, { folder: 'Music', name: MAP_MUSIC }]) {
      const file = sample.read({ kind: 'asset', folder: kind === 'Title' ? 'Picture' : kind, name });
      if (!file) continue;
      const bytes = kind === 'ChipSet' ? sheetWithGrassFirst(file.bytes) : file.bytes;
      await writeUnder(staged, `${kind}/${name}${extname(file.name)}`, bytes);
    }
    await writeUnder(staged, '.vscode/settings.json', '{ "files.associations": { "*.koma": "jsonc" } }\n');
  });
}
