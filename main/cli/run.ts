import { type Command } from 'commander';
import type { RunOptions } from '../kinds/kind';
import { openPlaytests, type OpenOptions } from '../project';
import { printError } from '../terminal';
import { unpackTemporarilyIn } from '../unpack';
import { existingPath } from './support/arguments';
import { addPlayOptions } from './support/game-options';

const EXAMPLE = `
Each line of the plays file is one play, for example:
  {"name": "hello", "ticks": 120, "input": [[5, "confirm"], [7, ""]], "screenshots": [60]}

Example:
  koma run Games/Village --plays plays.jsonl --out results`;

export default function run(command: Command): void {
  command
    .description('play scripted input without a window, and write traces and screenshots')
    .argument('<game>', 'a folder, a project file or an archive', existingPath)
    .requiredOption('--plays <file>', 'the plays, one JSON object a line')
    .requiredOption('--out <dir>', 'where traces and screenshots go')
    .addHelpText('after', EXAMPLE)
    .action(async (game: string, options: RunOptions & OpenOptions) => {
      unpackTemporarilyIn(options.out);
      const headless = await openPlaytests(game, options, 'run');
      if ((await headless.run(options, printError)) > 0) process.exitCode = 1;
    });
  addPlayOptions(command);
}
