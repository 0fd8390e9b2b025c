import { statSync } from 'node:fs';
import { dirname, posix, resolve } from 'node:path';
import type { DataResource } from '../../../engines/rm2k/playback/timeline/fingerprint';
import {
  FilesChanged,
  ListSlots,
  ListWritten,
  ReadResource,
  RestoreBackup,
  StoreWritten,
  WriteSlot,
} from '../../../engines/rm2k/playback/protocol';
import type { ChangedFiles } from '../../../engines/rm2k/playback/protocol';
import { handle, type Handler } from '../../../playback/protocol/handlers';
import { ImportRtp, ListRtps, type RtpPlace } from '../../../playback/protocol/shell';
import { watchFolders } from '../../project/watch';
import type { HostContext, Service } from '../../services/service';
import { listCopies, removeCopy } from '../../unpack/copies';
import { asRm2k, Rm2kProject } from './project';
import { importRtp, listRtps, rtpsAt, type Rtp } from './project/rtp';
import { SlotStore } from './slot-store';
import { listWritten, storeWritten } from './written-files';

export function rm2kServices(context: HostContext): Service[] {
  const projectOf = (game: string): Rm2kProject => asRm2k(context.game(game).project);
  const handlers = [
    handle(ReadResource, ({ game, resource }) => projectOf(game).read(resource)),
    handle(ListWritten, ({ game }) => listWritten(context.game(game).saveDir)),
    handle(StoreWritten, ({ game, ...file }) => storeWritten(context.game(game).saveDir, file)),
    ...slotHandlers((game) => new SlotStore(context.game(game).saveDir, projectOf(game).files)),
  ];
  return [{ handlers }, reloadService(context), ...(context.singleGame ? [] : [rtpService(context)])];
}

/** `storeOf` must throw for a game that the page has not opened. */
export function slotHandlers(storeOf: (game: string) => SlotStore): Handler[] {
  return [
    handle(ListSlots, ({ game }) => storeOf(game).list()),
    handle(WriteSlot, ({ game, slot, bytes }) => storeOf(game).write(slot, bytes)),
    handle(RestoreBackup, ({ game, slot }) => storeOf(game).restoreBackup(slot)),
  ];
}

function rtpService(context: HostContext): Service {
  const placeOf = ({ engine, path }: Rtp): RtpPlace => ({ maker: `${engine}`, path });
  const given = (): Rtp[] => (context.options.rtp ? rtpsAt(context.options.rtp) : []);
  return {
    handlers: [
      handle(ListRtps, async () => [...(await context.unpacking(given)), ...listRtps(context.userDir)].map(placeOf)),
      handle(ImportRtp, async (path) => {
        const imported = await context.unpacking(() => importRtp(path, context.userDir));
        for (const { key, archive } of listCopies()) if (archive === resolve(path)) removeCopy(key);
        return imported.map(placeOf);
      }),
    ],
  };
}

/** With `--test-play`, tells the page which of the open game's files have changed. */
function reloadService(context: HostContext): Service {
  let stop: (() => void) | undefined;
  return {
    gameOpened({ id, project }) {
      stop?.();
      stop = undefined;
      if (!context.options.testPlay || !(project instanceof Rm2kProject) || project.isInZip) return;
      const root = statSync(project.path).isDirectory() ? project.path : dirname(project.path);
      stop = watchFolders(root, (paths) => {
        project.files.forget();
        context.emit(FilesChanged, { game: id, ...classify(project, paths) });
      });
    },
    dispose: () => stop?.(),
  };
}

function classify(project: Rm2kProject, paths: string[]): Omit<ChangedFiles, 'game'> {
  const changed = new Set(paths.map((path) => path.toLowerCase()));
  const hasChanged = (resource: DataResource): boolean => changed.has(project.dataPath(resource).toLowerCase());
  const numbers = new Set(paths.map((path) => Number(/\d+/.exec(posix.basename(path))?.[0])));
  return {
    maps: [...numbers].filter((id) => id > 0 && hasChanged({ kind: 'map', id })),
    folders: [...new Set(paths.map((path) => path.split('/')[0]))].filter((name) => project.files.list(name)),
    database: hasChanged({ kind: 'database' }),
  };
}
