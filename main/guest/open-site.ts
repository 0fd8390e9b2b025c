import { AssetMissing } from '../../playback/protocol/guest';
import { settingsFor } from '../../playback/settings';
import { openProject } from '../project';
import type { HostContext } from '../services/service';
import { readRuntimeScript } from './page';
import { GuestSite } from './site';

export function openSite(context: HostContext, gameId: string): GuestSite {
  const { path, saveDir } = context.game(gameId);
  const project = openProject(path);
  if (project.runs !== 'guest') throw new Error(`${path} is not an RPG Maker MV or MZ game.`);
  return new GuestSite({
    files: project.files,
    layout: project.layout,
    saveDir,
    runtimeScript: readRuntimeScript(),
    // From the stored settings, never from the request.
    allowsNetwork: settingsFor(context.settings.read(), gameId).guestNetwork,
    testPlay: context.options.testPlay ?? false,
    onMissing: (kind, missing) => context.emit(AssetMissing, { gameId, kind, path: missing }),
  });
}
