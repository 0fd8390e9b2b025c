import { mkdirSync } from 'node:fs';
import { handle } from '../../playback/protocol/handlers';
import { ExportSaves, ImportSaves, ListSaves, ShowFolder } from '../../playback/protocol/shell';
import { causeOf, findGame } from '../project';
import { placeExists } from '../project/places';
import { saveFolderOf, writeAtomically } from '../saves';
import type { HostContext, Service } from '../services/service';
import { placeOnDisk, type Library } from './library';
import { guestBox, slotBox, type SaveBox } from './save-box';
import { importSaves, isSaveOf, zipOf } from './save-transfer';

const MAX_NAME_LENGTH = 60;

/** A title as the start of a file name that every system accepts. */
export function fileNameFrom(title: string): string {
  const words = title.replace(/[\p{C}<>:"/\\|?*.]+/gu, ' ').replace(/\s+/g, ' ');
  return [...words].slice(0, MAX_NAME_LENGTH).join('').trim() || 'Game';
}

/** Shows, exports and imports the saves of the library's games, open or not. */
export function savesService(context: HostContext, library: Library): Service {
  const saveDirOf = (path: string): string =>
    context.options.saveDir ?? saveFolderOf(context.userDir, library.entryAt(path));
  const boxOf = (path: string): SaveBox => {
    const { maker } = library.entryAt(path);
    const game = placeExists(path) ? findGame(path) : undefined;
    return maker === 'MV' || maker === 'MZ' ? guestBox(saveDirOf(path), maker, game) : slotBox(saveDirOf(path), game);
  };
  return {
    handlers: [
      handle(ListSaves, (path) => {
        const box = boxOf(path);
        // MV and MZ keep their options and their index of saves in the same form.
        const slots = box.list().filter(({ name }) => isSaveOf(box, name) && !/^(config|global)\./i.test(name));
        return slots.map(({ name, modified }) => ({ name, modified }));
      }),
      handle(ExportSaves, async ({ path, title }) => {
        const name = `${fileNameFrom(library.entryAt(path).title)} saves.zip`;
        const bytes = zipOf(boxOf(path).list());
        if (!context.desktop) return { name, bytes };
        const writtenTo = await context.desktop.pickSaveAs(title, name);
        if (writtenTo === undefined) return undefined;
        try {
          writeAtomically(writtenTo, bytes);
        } catch (cause) {
          throw new Error(`${writtenTo} could not be written: ${causeOf(cause)}.`, { cause });
        }
        return { writtenTo };
      }),
      handle(ImportSaves, ({ path, files }) => importSaves(boxOf(path), files, saveDirOf(path), new Date())),
      handle(ShowFolder, async ({ path, of }) => {
        const folder = of === 'saves' ? boxOf(path).folder : ((await placeOnDisk(library.entryAt(path).path)) ?? path);
        if (of === 'saves') mkdirSync(folder, { recursive: true });
        context.desktop?.reveal(folder);
        return folder;
      }),
    ],
  };
}
