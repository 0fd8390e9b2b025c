import { existsSync, readFileSync } from 'node:fs';
import { chmod, copyFile, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Builder from 'electron-builder';
import { readJson } from '../../formats/text';
import { CodedError, messageOf, phrase, wordingOf, type Phrase } from '../../locale/phrase';
import type { ElectronRuntime } from './electron-runtime';
import { iconIcns, iconIco, iconPng, type IconImage } from './icon';
import type { Identity } from './identity';
import { currentTarget, type DesktopTarget, type RuntimeOptions } from './options';
import { NOTICES_FILE } from './player-files';

export interface DesktopApp {
  readonly identity: Identity;
  readonly icon: IconImage;
  readonly notices: string;
  /** A folder that holds `out/` and whatever else the app reads from its own root. */
  readonly stage: string;
  /** A folder whose entries are moved in among the app's resources. */
  readonly resources: string;
  readonly config?: Builder.Configuration;
}

export interface DesktopBuild extends RuntimeOptions {
  readonly target: DesktopTarget;
  readonly runtime: ElectronRuntime;
  /** Is shown the finished app's folder, before any installer swallows it. */
  onAssembled?(folder: string): void;
}

const INSTALLERS = { linux: 'AppImage', win: 'nsis', mac: 'dmg' };
const ARTIFACT = /\.(AppImage|exe|dmg|zip)$/;
const ICON_SIDE = 512;
const DOWNLOAD_FAILURE =
  /ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|status code|response code|download|fetch failed|socket|certificate|tunnel/i;

/** It is large and has native parts, so it is not bundled. It also narrates, which only helps when debugging. */
function loadBuilder(root: string): typeof Builder {
  const require = createRequire(join(root, 'package.json'));
  let entry: string;
  try {
    entry = require.resolve('electron-builder');
  } catch (cause) {
    throw new CodedError(phrase('package.noBuilder'), { cause });
  }
  const { log } = createRequire(entry)('builder-util/out/log') as { log: { stream: { write(): void } } };
  if (!process.env.KOMA_DEBUG) log.stream = { write: () => undefined };
  return require(entry) as typeof Builder;
}

export function readBuilderConfig(path: string | undefined): Builder.Configuration {
  if (path === undefined) return {};
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path);
  } catch (cause) {
    throw new CodedError(phrase('file.unreadable', { path, cause: wordingOf(cause) }), { cause });
  }
  const { value } = readJson(bytes, path);
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new CodedError(phrase('package.badBuilderConfig', { path }));
  return value;
}

async function writeIcon(picture: IconImage, target: DesktopTarget, folder: string): Promise<string> {
  const path = join(folder, { linux: 'icon.png', win: 'icon.ico', mac: 'icon.icns' }[target]);
  await writeFile(
    path,
    target === 'linux' ? iconPng(picture, ICON_SIDE) : (target === 'win' ? iconIco : iconIcns)(picture),
  );
  return path;
}

/** `extraResources` would drop a game's node_modules, and signing comes after this hook. */
async function completeApp(
  app: DesktopApp,
  build: DesktopBuild,
  { appOutDir, packager }: Builder.AfterPackContext,
): Promise<void> {
  const resources = packager.getResourcesDir(appOutDir);
  await rm(join(resources, 'default_app.asar'), { force: true });
  for (const name of await readdir(app.resources)) await rename(join(app.resources, name), join(resources, name));
  const licences = build.target === 'mac' ? resources : appOutDir;
  await writeFile(join(licences, NOTICES_FILE), app.notices);
  // electron-builder gives this name only to the licence of a runtime that it downloaded.
  const licence = join(build.runtime.folder ?? '', 'LICENSE');
  if (build.runtime.folder && existsSync(licence)) {
    await copyFile(licence, join(licences, 'LICENSE.electron.txt'));
    await rm(join(appOutDir, 'LICENSE'), { force: true });
  }
  build.onAssembled?.(appOutDir);
}

/** Whether electron-builder leaves one file rather than a folder. A Mac app's zip must keep its links and signature. */
export function isSingleFile({ target, format }: Pick<DesktopBuild, 'target' | 'format'>): boolean {
  return format === 'installer' || (format === 'zip' && target === 'mac');
}

/** Returns the path of what was made, in `scratch`: the app's folder, or one file. */
export async function buildDesktopApp(
  root: string,
  app: DesktopApp,
  build: DesktopBuild,
  scratch: string,
): Promise<string> {
  const { identity, stage } = app;
  const { target, runtime, format } = build;
  const { productName, slug, version } = identity;
  const builder = loadBuilder(root);
  const manifest = {
    name: slug,
    productName,
    version,
    description: productName,
    author: productName,
    main: 'out/main/index.cjs',
  };
  await writeFile(join(stage, 'package.json'), JSON.stringify(manifest, null, 2));
  const [output, buildResources] = [join(scratch, 'built'), join(scratch, 'art')];
  await mkdir(buildResources);
  const icon = await writeIcon(app.icon, target, buildResources);

  const given = readBuilderConfig(build.builderConfig);
  let appFolder = '';
  const config: Builder.Configuration = {
    appId: `app.koma.${identity.id}`,
    copyright: productName,
    artifactName: `${slug}-${version}-${target}.\${ext}`,
    ...app.config,
    ...given,
    linux: { category: 'Game', executableName: slug, icon, ...app.config?.linux, ...given.linux },
    win: { icon, ...given.win },
    mac: { category: 'public.app-category.role-playing-games', icon, ...given.mac },
    extends: null,
    electronDist: runtime.folder,
    electronVersion: runtime.version,
    // Koma copies its own page out of here when it packages a game.
    asar: false,
    directories: { output, buildResources },
    // Everything is bundled: there are no modules to install or collect.
    beforeBuild: () => Promise.resolve(false),
    publish: null,
    afterPack(context) {
      appFolder = context.appOutDir;
      return completeApp(app, build, context);
    },
  };
  const platform = { linux: builder.Platform.LINUX, win: builder.Platform.WINDOWS, mac: builder.Platform.MAC }[target];
  const kind = !isSingleFile(build) ? 'dir' : format === 'zip' ? 'zip' : INSTALLERS[target];
  const arch = builder.archFromString(build.arch ?? (target === currentTarget() ? process.arch : 'x64'));
  try {
    const made = await builder.build({
      projectDir: stage,
      publish: 'never',
      targets: platform.createTarget(kind, arch),
      config,
    });
    if (kind !== 'dir') return made.find((path) => ARTIFACT.test(path)) as string;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ENOSPC') throw cause;
    throw new CodedError(explain(messageOf(cause).split('\n')[0], appFolder === '' && !runtime.folder, build), {
      cause,
    });
  }
  await chmod(appFolder, 0o755);
  return appFolder;
}

function explain(message: string, lacksRuntime: boolean, { runtime, target }: DesktopBuild): Phrase {
  if (!DOWNLOAD_FAILURE.test(message)) return phrase('package.builderFailed', { cause: message });
  return lacksRuntime
    ? phrase('package.runtimeDownload', { version: runtime.version, target, cause: message })
    : phrase('package.toolsDownload', { cause: message });
}
