import { handle, type Handler } from '../protocol/handlers';
import { ImportSaves, ListReplaced, PutBack } from '../protocol/saves';
import { importSaves, listReplaced, putBack, type Shelf } from './import';
import type { SaveBox } from './transfer';

/** The same for a host with folders and for a web build. */
export function importHandlers(placesOf: (path: string) => [SaveBox, Shelf]): Handler[] {
  return [
    handle(ImportSaves, ({ path, files, ...answers }) => importSaves(...placesOf(path), files, answers)),
    handle(ListReplaced, (path) => listReplaced(...placesOf(path))),
    handle(PutBack, ({ path, name }) => putBack(...placesOf(path), name)),
  ];
}
