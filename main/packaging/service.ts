import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { CodedError, phrase, type Wording } from '../../locale/phrase';
import { handle } from '../../playback/protocol/handlers';
import { PackageGame, PackageProgress, ShowPackage } from '../../playback/protocol/packaging';
import type { Packaged, PackageRequest } from '../../playback/protocol/packaging';
import { settingsFor } from '../../playback/settings';
import { appRoot } from '../app-root';
import { gameId, openProject } from '../project';
import { Identities } from '../saves/identities';
import type { HostContext, Service } from '../services/service';
import { identityOf } from './identity';
import type { Progress } from './options';

/** What `koma package` tells the process that forked it. */
export type PackagingNews = { progress: Progress } | { done: Packaged } | { failed: Wording };

function argumentsFor(request: PackageRequest, { options, settings, userDir }: HostContext): string[] {
  const { game, parent, target, loop, includeRtp, prune, developerTools } = request;
  const { path, title } = openProject(game);
  const { encoding } = settingsFor(settings.read(), new Identities(userDir).idAt(path) ?? gameId(path));
  return [
    `--target=${target}`,
    `--out=${join(parent, `${identityOf(title, '1').slug}-${target}`)}`,
    ...(encoding === 'auto' ? [] : [`--encoding=${encoding}`]),
    ...(loop ? [`--loop=${loop}`] : []),
    ...(includeRtp ? [options.rtp ? `--rtp=${options.rtp}` : '--with-rtp'] : []),
    ...(prune ? ['--prune'] : []),
    ...(developerTools ? ['--devtools'] : []),
    '--',
    game,
  ];
}

/** Packaging from the window. It runs `koma package` in a process of its own, so the game being played goes on. */
export function packagingService(context: HostContext): Service {
  let running: ChildProcess | undefined;
  let latest: string | undefined;

  function run(request: PackageRequest): Promise<Packaged> {
    if (running) throw new CodedError(phrase('package.busy'));
    const child = fork(join(appRoot(), 'out', 'cli', 'koma.cjs'), ['package', ...argumentsFor(request, context)], {
      // Electron would take the runtime's own .asar files for folders.
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', ELECTRON_NO_ASAR: '1', KOMA_USER_DIR: context.userDir },
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    running = child;
    let failure: Wording = phrase('package.stopped');
    let result: Packaged | undefined;

    child.on('message', (news: PackagingNews) => {
      if ('progress' in news) context.emit(PackageProgress, news.progress);
      else if ('failed' in news) failure = news.failed;
      else result = news.done;
    });
    return new Promise<Packaged>((resolve, reject) => {
      child.on('error', reject).on('close', () => {
        latest = result?.path ?? latest;
        if (result) resolve(result);
        else reject(new CodedError(failure));
      });
    }).finally(() => (running = undefined));
  }

  return {
    handlers: [handle(PackageGame, run), handle(ShowPackage, () => void (latest && context.desktop?.reveal(latest)))],
    dispose: () => void running?.kill(),
  };
}
