import { namingFile, sameBytes } from '../../../../formats/binary';
import { readSave, UNCHANGED_NAME } from '../../../../formats/lcf';
import { WESTERN } from '../../../../formats/text';
import { CodedError, phrase, type Wording } from '../../../../locale/phrase';
import { chooseSlots, foreignSign, slotDoubt } from '../../../../playback/saves/placing';
import type { IncomingFile, NamedBytes, SaveFormat } from '../../../../playback/saves/transfer';
import { isWritablePath } from '../../state/files';
import { GAME_ROOT } from '../files/assets';
import { decodeDatabase, decodeMap, decodeTree } from '../content/data';
import type { GameFile, GameSource, RemoteGameSource, Resource } from '../content/source';
import { isWholeSave, slotFileName, slotOfFile } from './slots';

type AnySource = GameSource | RemoteGameSource;
type Judge = (bytes: Uint8Array) => Promise<Wording | undefined>;

const SLOTS_IN_GAME = 15;

const isLsd = (name: string): boolean => /^[^/]*\.lsd$/i.test(name);
const idsOf = (rows: readonly { id: number }[]): number[] => rows.map(({ id }) => id);

/** `openGame` returns undefined for a game that is no longer there. */
export function lsdFormat(openGame: () => AnySource | undefined): SaveFormat {
  return {
    extension: '.lsd',
    includes: (name) => isLsd(name) || isWritablePath(name),
    hasFolders: true,
    isSlot: isLsd,
    async admit(given, present) {
      const files = given.filter(({ name }) => isLsd(name));
      for (const { name, bytes } of files) namingFile(name, () => readSave(bytes, { codePage: WESTERN }));
      const used = present.flatMap(({ name }) => slotOfFile(name) ?? []);
      const wishes = files.map(({ name }) => ({ name, slot: slotOfFile(name) }));
      const slots = chooseSlots(wishes, used, SLOTS_IN_GAME);
      // A game that cannot be read has nothing to say against a save.
      const judge = await judgeOf(openGame).catch(() => undefined);
      const saves = await Promise.all(
        files.map(async ({ name, bytes }, index) => {
          const sign = await judge?.(bytes);
          const doubt = sign ? phrase('import.foreign', { sign }) : slotDoubt(slots[index], used, SLOTS_IN_GAME);
          return { from: name, name: slotFileName(slots[index]), bytes, doubt };
        }),
      );
      return [...saves, ...(await writtenAmong(given, openGame).catch(() => []))];
    },
    restore(files) {
      const whole = files.filter(({ name, bytes }) => isWritablePath(name) || (slotOfFile(name) && isWholeSave(bytes)));
      if (whole.length === 0) throw new CodedError(phrase('import.notASave', { name: files.map(({ name }) => name) }));
      return whole;
    },
  };
}

/** The files that a patched game wrote. A zip of a whole game also holds those that it came with. */
async function writtenAmong(
  files: readonly NamedBytes[],
  openGame: () => AnySource | undefined,
): Promise<IncomingFile[]> {
  const game = openGame();
  if (!game?.description.patches.maniac) return [];
  const written: IncomingFile[] = [];
  for (const { name, bytes } of files.filter((file) => isWritablePath(file.name))) {
    const own = await game.read({ kind: 'asset', folder: GAME_ROOT, name });
    if (!own || !sameBytes(own.bytes, bytes)) written.push({ from: name, name, bytes });
  }
  return written;
}

async function judgeOf(openGame: () => AnySource | undefined): Promise<Judge | undefined> {
  const game = openGame();
  if (!game) return undefined;
  const { description } = game;
  const read = async (resource: Resource): Promise<GameFile> => (await game.read(resource)) as GameFile;
  const { actors } = decodeDatabase(await read({ kind: 'database' }), description);
  const maps = idsOf(decodeTree(await read({ kind: 'tree' }), description).maps);
  return async (bytes) => {
    const save = readSave(bytes, { codePage: description.codePage });
    const [map, party] = [save.partyLocation.mapId, [...save.inventory.party]];
    const events = await read({ kind: 'map', id: map })
      .then((file) => idsOf(decodeMap(file, description).events))
      .catch(() => undefined);
    const sign = foreignSign({
      map,
      maps,
      party,
      actors: idsOf(actors),
      savedEvents: idsOf(save.mapInfo.events),
      events,
    });
    // The save's heading names the leader, who has the database's name unless the save holds another.
    const [saved, own] = [save.title.heroName, actors.find(({ id }) => id === party[0])?.name];
    const keepsName = save.actors.find(({ id }) => id === party[0])?.name === UNCHANGED_NAME;
    return (
      sign ?? (keepsName && saved && own && saved !== own ? phrase('import.otherHero', { saved, own }) : undefined)
    );
  };
}
