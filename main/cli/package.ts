import { Option, type Command } from 'commander';
import { translate, wordingOf } from '../../locale/phrase';
import { LOOP_NAMES } from '../../playback/pacing';
import { PACKAGE_TARGETS } from '../../playback/protocol/packaging';
import { appRoot } from '../app-root';
import { packageGame } from '../packaging';
import { ARCHITECTURES, FORMATS, type PackageOptions } from '../packaging/options';
import { printProgress, thinned } from '../packaging/progress';
import type { PackagingNews } from '../packaging/service';
import { print } from '../terminal';
import { openOptions, withGameOptions, type GameFlags } from './support/game-options';

interface Flags extends GameFlags, Omit<PackageOptions, 'open' | 'includeRtp' | 'developerTools'> {
  withRtp?: boolean;
  devtools?: boolean;
}

const EXAMPLES = `
Examples:
  koma package my-game --target web --out build/web --format zip
  koma package my-game --target linux --out build/linux --prune
  koma package OldGame --target win --out build/win --rtp ~/RTP --format installer`;

function tellParent(news: PackagingNews): void {
  if (process.connected) process.send?.(news);
}

async function run(game: string, flags: Flags): Promise<void> {
  const options: PackageOptions = {
    ...flags,
    open: openOptions(flags),
    includeRtp: flags.withRtp ?? flags.rtp !== undefined,
    developerTools: flags.devtools,
  };
  const onProgress = process.send ? thinned((progress) => tellParent({ progress })) : printProgress(process.stdout);
  const done = await packageGame(appRoot(), game, options, onProgress).catch((error: unknown) => {
    tellParent({ failed: wordingOf(error) });
    throw error;
  });
  tellParent({ done });
  print('', ...done.report.map((line) => translate(line, 'en')));
}

export default function (command: Command): void {
  command
    .description('build a game into a desktop app or a static web site')
    .argument('<game>', 'a folder, archive or .koma file')
    .addOption(new Option('--target <name>', 'what it is to run on').choices(PACKAGE_TARGETS).makeOptionMandatory())
    .requiredOption('--out <dir>', 'a new or empty folder, or that of an earlier build')
    .addOption(
      new Option('--format <name>', 'an installer is an AppImage, a Windows setup or a disk image')
        .choices(FORMATS)
        .default('dir'),
    )
    .option('--name <text>', "the app's name, by which its saves are kept (default: the game's title)")
    .option('--app-version <version>', "(default: the game's own, or 1.0.0)")
    .option('--icon <png>', "(default: the game's icon.png, or its title screen)")
    .addOption(new Option('--loop <pacer>', 'the pacer for players who have chosen none').choices(LOOP_NAMES))
    .option('--prune', 'leave out the assets that nothing names')
    .option('--devtools', 'let players open DevTools, the profiler and the debugger')
    .option('--with-rtp', 'copy in the RTP files that the game names, from an imported or installed RTP');
  withGameOptions(command, 'the same, from this folder or archive')
    .addOption(
      new Option('--arch <name>', "the processor (default: this machine's, or x64 for another system)").choices(
        ARCHITECTURES,
      ),
    )
    .option('--electron-dist <dir>', 'an unpacked Electron runtime to use instead of a download')
    .option('--builder-config <json>', "a file of electron-builder's options, such as those for signing")
    .addHelpText('after', EXAMPLES)
    .action(run);
}
