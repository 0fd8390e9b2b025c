import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import { messageOf } from '../../playback/protocol/failure';
import { handle } from '../../playback/protocol/handlers';
import { ListStored, ReadStored, RemoveStored, WriteStored } from '../../playback/protocol/storage';
import type { HostContext, Service } from './service';

/** Save states, replays and screenshots, in folders beside the game's saves. */
export function storageService(context: HostContext): Service {
  const pathOf = ({ game, shelf, name = '' }: { game: string; shelf: string; name?: string }): string =>
    join(context.game(game).saveDir, shelf, name);
  return {
    handlers: [
      handle(ListStored, async (shelf) => (await readdir(pathOf(shelf)).catch(unlessAbsent)) ?? []),
      handle(ReadStored, (file) => readFile(pathOf(file)).catch(unlessAbsent)),
      handle(WriteStored, async (file) => {
        const path = pathOf(file);
        // With no time to retry in, a read-only folder is reported at once.
        await writeFile(path, file.bytes, process.platform === 'win32' ? {} : { timeout: 0 }).catch((cause: unknown) => {
          throw new Error(`${path} could not be written: ${messageOf(cause).split(',')[0]}`, { cause });
        });
        return path;
      }),
      handle(RemoveStored, (file) => rm(pathOf(file), { force: true })),
    ],
  };
}

function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
  return undefined;
}
