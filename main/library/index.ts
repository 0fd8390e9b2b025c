import { join } from 'node:path';
import { handle } from '../../playback/protocol/handlers';
import { ImportRtp, ListRtps, type RtpPlace } from '../../playback/protocol/shell';
import { appRoot } from '../app-root';
import { importRtp, listRtps, type Rtp } from '../project';
import { rtpsAt } from '../kinds/rm2k/project/rtp';
import type { HostContext, Service } from '../services/service';
import { settingsService } from '../settings/settings-service';
import { Catalogue } from './catalogue';
import { Library } from './library';
import { libraryService } from './library-service';
import { savesService } from './saves-service';

/** What stands behind the shell. A build of one game has settings and nothing else. */
export function shellServices(context: HostContext, samplesDir: string = join(appRoot(), 'samples')): Service[] {
  if (context.singleGame) return [settingsService(context)];
  const catalogue = new Catalogue(context.userDir);
  const library = new Library(catalogue, samplesDir);
  return [
    settingsService(context, catalogue),
    libraryService(context, catalogue, library),
    savesService(context, library),
    rtpService(context),
  ];
}

function rtpService(context: HostContext): Service {
  const placeOf = ({ engine, path }: Rtp): RtpPlace => ({ maker: `${engine}`, path });
  const given = (): Rtp[] => (context.options.rtp ? rtpsAt(context.options.rtp) : []);
  return {
    handlers: [
      handle(ListRtps, () => [...given(), ...listRtps(context.userDir)].map(placeOf)),
      handle(ImportRtp, (path) => importRtp(path, context.userDir).map(placeOf)),
    ],
  };
}
