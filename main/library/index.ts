import { join } from 'node:path';
import { SettingsChanged } from '../../playback/protocol/shell';
import { appRoot } from '../app-root';
import type { HostContext, Service } from '../services/service';
import { settingsService } from '../settings/settings-store';
import { LibraryFile } from './library-file';
import { Library } from './library';
import { libraryService } from './library-service';
import { savesService } from './saves-service';

/** What stands behind the shell. A build of one game has settings and nothing else. */
export function shellServices(context: HostContext, samplesDir: string = join(appRoot(), 'samples')): Service[] {
  if (context.singleGame) return [settingsService(context)];
  const libraryFile = new LibraryFile(context.userDir);
  const library = new Library({
    userDir: context.userDir,
    libraryFile,
    samplesDir,
    unpacking: (open, signal) => context.unpacking(open, signal),
    onMerged(from, into) {
      if (context.settings.inherit(from, into)) context.emit(SettingsChanged, context.settings.read());
    },
  });
  return [settingsService(context, libraryFile), libraryService(context, library), savesService(context, library)];
}
