import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join, posix } from 'node:path';
import { namingFile } from '../../formats/binary';
import { readSave } from '../../formats/lcf';
import { WESTERN } from '../../formats/text';
import type { FileIndex } from '../../playback/files';
import { slotFileName, slotOfFile } from '../../engines/rm2k/playback/saves/slots';
import { FolderOverlay } from '../sandbox/folder-overlay';
import type { FoundGame } from '../project';
import { SlotStore } from '../saves';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** One game's saves, whichever engine wrote them: the player's own over those that came in the game's folder. */
export interface SaveBox {
  /** Of the files that are saves. */
  readonly extension: string;
  /** Where they are written. */
  readonly folder: string;
  list(): (NamedBytes & { modified: number })[];
  /** The files to store and the names to store them by. Throws if one is damaged. */
  admit(files: readonly NamedBytes[]): NamedBytes[];
  write(file: NamedBytes): void;
}

const SLOTS_IN_GAME = 15;

/** `game` is undefined if it is no longer there; its saves can still be taken out. */
export function slotBox(saveDir: string, game: FoundGame | undefined): SaveBox {
  const store = new SlotStore(saveDir, game?.files);
  const modifiedOf = (file: string): number =>
    (isAbsolute(file) ? statSync(file) : game?.files.stat(file))?.mtimeMs ?? 0;
  return {
    extension: '.lsd',
    folder: saveDir,
    list: () =>
      store
        .list()
        .flatMap(({ slot, file, bytes }) =>
          bytes ? { name: slotFileName(slot), bytes, modified: modifiedOf(file) } : [],
        ),
    admit(files) {
      const saves = files.filter(({ name }) => /\.lsd$/i.test(name));
      const taken = new Set([...store.list().map(({ slot }) => slot), ...saves.map(({ name }) => slotOfFile(name))]);
      const free = Array.from({ length: SLOTS_IN_GAME }, (_, index) => index + 1).filter((slot) => !taken.has(slot));
      return saves.map(({ name, bytes }) => {
        namingFile(name, () => readSave(bytes, { codePage: WESTERN }));
        // A save that was renamed for sharing goes into an empty slot.
        const slot = slotOfFile(name) ?? free.shift();
        if (!slot) throw new Error(`There is no empty slot for ${name}. Name it like Save01.lsd to replace that slot.`);
        return { name: slotFileName(slot), bytes };
      });
    },
    write: ({ name, bytes }) => store.write(slotOfFile(name) as number, bytes),
  };
}

export function guestBox(saveDir: string, engine: 'MV' | 'MZ', game: FoundGame | undefined): SaveBox {
  const overlay = new FolderOverlay(saveDir);
  const contentDir =
    game?.kind === 'guest' ? game.layout.contentDir : existsSync(join(saveDir, 'files/www')) ? 'www' : '';
  const pathOf = (name = ''): string => posix.join(contentDir, 'save', name);
  const filesOf = (disk: Pick<FileIndex, 'list' | 'stat' | 'read'> | undefined): ReturnType<SaveBox['list']> =>
    (disk?.list(pathOf()) ?? []).flatMap(({ name, isDirectory }) => {
      const bytes = isDirectory ? undefined : disk?.read(pathOf(name));
      return bytes ? { name, bytes, modified: disk?.stat(pathOf(name))?.mtimeMs ?? 0 } : [];
    });
  return {
    extension: engine === 'MV' ? '.rpgsave' : '.rmmzsave',
    folder: join(saveDir, 'files', pathOf()),
    list: () => [...new Map([...filesOf(game?.files), ...filesOf(overlay)].map((file) => [file.name, file])).values()],
    // Plugins keep files of their own beside the saves, in forms that only they know.
    admit: (files) => [...files],
    write: ({ name, bytes }) => overlay.write(pathOf(name), bytes),
  };
}
