import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CodedError, phrase, wordingOf } from '../../locale/phrase';
import { handle } from '../../playback/protocol/handlers';
import {
  ListStored,
  LocateStored,
  ReadStored,
  RemoveStored,
  ShowStored,
  WriteStored,
} from '../../playback/protocol/storage';
import { writeAtomically } from '../saves/atomic-write';
import type { HostContext, Service } from './service';

/** Save states, replays and screenshots, in folders beside the game's saves. */
export function storageService(context: HostContext): Service {
  const pathOf = ({ game, folder, name = '' }: { game: string; folder: string; name?: string }): string =>
    join(context.game(game).saveDir, folder, name);
  return {
    handlers: [
      handle(ListStored, async (folder) => (await readdir(pathOf(folder)).catch(unlessAbsent)) ?? []),
      handle(ReadStored, (file) => readFile(pathOf(file)).catch(unlessAbsent)),
      handle(WriteStored, (file) => {
        const path = pathOf(file);
        try {
          writeAtomically(path, file.bytes);
          return path;
        } catch (cause) {
          throw new CodedError(phrase('file.unwritable', { path, cause: wordingOf(cause) }), { cause });
        }
      }),
      handle(LocateStored, pathOf),
      handle(ShowStored, (file) => context.desktop?.reveal(pathOf(file))),
      handle(RemoveStored, (file) => rm(pathOf(file), { force: true })),
    ],
  };
}

function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
  return undefined;
}
