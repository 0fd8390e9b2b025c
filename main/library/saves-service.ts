import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { fileNameWords } from '../../formats/text/names';
import { CodedError, phrase, wordingOf } from '../../locale/phrase';
import { handle } from '../../playback/protocol/handlers';
import { ExportSaves, ListSaves, ShowFolder } from '../../playback/protocol/shell';
import { gameAtHand } from '../project';
import { saveFolderOf } from '../saves/save-folder';
import { writeAtomically } from '../saves/atomic-write';
import type { HostContext, Service } from '../services/service';
import { kindOf, placeOnDisk, type Library } from './library';
import { exportSaves, importHandlers, listSlots } from '../../playback/saves/transfer';
import type { Shelf } from '../../playback/saves/import';
import type { FolderSaveBox } from '../kinds/kind';
import { join } from 'node:path';

const MAX_NAME_LENGTH = 60;

/** A title as the start of a file name that every system accepts. */
export function fileNameFrom(title: string): string {
  const words = fileNameWords(title, /\./g);
  return [...words].slice(0, MAX_NAME_LENGTH).join('').trim() || 'Game';
}

/** Shows, exports and imports the saves of the library's games, open or not. */
export function savesService(context: HostContext, library: Library): Service {
  const saveDirOf = (path: string): string =>
    context.options.saveDir ?? saveFolderOf(context.userDir, library.entryAt(path));
  const boxOf = (path: string): FolderSaveBox => {
    const entry = library.entryAt(path);
    const game = gameAtHand(path);
    const box = (game?.kind ?? kindOf(entry)).saves?.(saveDirOf(path), entry.maker, game);
    if (!box) throw new CodedError(phrase('save.noneKept', { title: entry.title }));
    return box;
  };
  const shelfOf = (path: string): Shelf => {
    const folder = saveDirOf(path);
    return {
      names: async () => (existsSync(folder) ? readdirSync(folder) : []),
      read: async (name) => readFileSync(join(folder, name)),
      write: async (name, zip) => writeAtomically(join(folder, name), zip),
    };
  };
  return {
    handlers: [
      handle(ListSaves, (path) => listSlots(boxOf(path))),
      handle(ExportSaves, async ({ path, title }) => {
        const name = `${fileNameFrom(library.entryAt(path).title)} saves.zip`;
        const bytes = await exportSaves(boxOf(path));
        if (!context.desktop) return { name, bytes };
        const writtenTo = await context.desktop.pickSaveAs(title, name);
        if (writtenTo === undefined) return undefined;
        try {
          writeAtomically(writtenTo, bytes);
        } catch (cause) {
          throw new CodedError(phrase('file.unwritable', { path: writtenTo, cause: wordingOf(cause) }), { cause });
        }
        return { writtenTo };
      }),
      ...importHandlers((path) => [boxOf(path), shelfOf(path)]),
      handle(ShowFolder, async ({ path, of }) => {
        const folder = of === 'saves' ? boxOf(path).folder : ((await placeOnDisk(library.entryAt(path).path)) ?? path);
        if (of === 'saves') mkdirSync(folder, { recursive: true });
        context.desktop?.reveal(folder);
        return folder;
      }),
    ],
  };
}
