import type { CodePage } from '../../formats/text';
import { AssetMissing } from '../../playback/protocol/guest';
import { settingsFor } from '../../playback/settings';
import { openProject } from '../project';
import type { HostContext } from '../services/service';
import { readRuntimeScript } from './page';
import { GuestSite } from './site';

/** By the editor's language: the code page in which an old zip program would have garbled the game's file names. */
const CODE_PAGES: Readonly<Record<string, CodePage | undefined>> = { ja: 932, zh: 936, zh_TW: 950, ko: 949, ru: 1251 };

export function openSite(context: HostContext, gameId: string): GuestSite {
  const { path, saveDir } = context.game(gameId);
  const project = openProject(path);
  if (project.runs !== 'guest') throw new Error(`${path} is not an RPG Maker MV or MZ game.`);
  const codePage = CODE_PAGES[project.layout.locale] ?? CODE_PAGES[project.layout.locale.slice(0, 2)];
  if (codePage) project.files.useCodePage(codePage);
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
