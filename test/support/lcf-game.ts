import { encodePng } from '../../formats/images';
import * as lcf from '../../formats/lcf';
import { textCodec, type CodePage } from '../../formats/text';
import type { Files } from './temp-folder';

const { create } = lcf;

export interface LcfGame {
  codePage?: CodePage;
  title?: string;
  /** Lines that the one event says. */
  says?: string[];
  database?: Partial<lcf.Database>;
  system?: Partial<lcf.System>;
}

export function smallMap(says: string[] = []): lcf.MapData {
  const eventCommands = says.map((string) => ({ code: 10110, indent: 0, string, parameters: [] }));
  const pages = [create(lcf.EventPage, { id: 1, eventCommands })];
  return create(lcf.MapData, {
    lowerLayer: Array(300).fill(5000),
    upperLayer: Array(300).fill(10000),
    events: [create(lcf.MapEvent, { id: 1, name: 'Guide', x: 3, y: 4, pages })],
  });
}

/** The files of the smallest 2000/2003 game. */
export function lcfGame({ codePage = 1252, title = 'Small Game', says, database, system }: LcfGame = {}): Files {
  const options = { codePage };
  const tree = {
    maps: [create(lcf.MapInfo, { id: 0, type: 0 }), create(lcf.MapInfo, { id: 1, name: 'Field', type: 1 })],
    treeOrder: [0, 1],
    activeNode: 1,
    start: create(lcf.Start, { partyMapId: 1, partyX: 2, partyY: 2 }),
  };
  const whole = create(lcf.Database, {
    actors: [create(lcf.Actor, { id: 1, name: 'Ash' })],
    chipsets: [create(lcf.Chipset, { id: 1 })],
    system: create(lcf.System, system),
    ...database,
  });
  return {
    'RPG_RT.ldb': lcf.writeDatabase(whole, options),
    'RPG_RT.lmt': lcf.writeMapTree(tree, options),
    'Map0001.lmu': lcf.writeMap(smallMap(says), options),
    'RPG_RT.ini': textCodec(codePage).encode(`[RPG_RT]\r\nGameTitle=${title}\r\n`),
  };
}

/** A save that can be told from others by its gold. `variables` makes it larger. */
export function saveWithGold(gold: number, variables = 0): Uint8Array {
  const system = create(lcf.SaveSystem, { variables: Array(variables).fill(gold) });
  const save = create(lcf.Save, {
    system,
    partyLocation: create(lcf.SavePartyLocation, { mapId: 1 }),
    inventory: create(lcf.SaveInventory, { gold }),
  });
  return lcf.writeSave(save, { codePage: 1252 });
}

export function goldIn(bytes: Uint8Array | undefined): number {
  return lcf.readSave(bytes ?? new Uint8Array(0), { codePage: 1252 }).inventory.gold;
}

/** A PNG that can be told from others by its width. */
export function pngOfWidth(width: number): Uint8Array {
  return encodePng({ width, height: 1, rgba: new Uint8Array(width * 4).fill(255) });
}
