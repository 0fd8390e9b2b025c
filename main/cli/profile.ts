import type { Command } from 'commander';
import type { ProfileFlags } from '../kinds/kind';
import { openPlaytests, type OpenOptions } from '../project';
import { printError } from '../terminal';
import { existingPath, wholeNumber } from './support/arguments';
import { addPlayOptions } from './support/game-options';

const DEFAULT_TOP = 15;

const EXAMPLE = `
The plays file is the one that "koma run" takes, for example:
  {"name": "square", "ticks": 600, "map": 1, "x": 9, "y": 8}

Example:
  koma profile Games/Village --plays plays.jsonl --trace village.json`;

export default function profile(command: Command): void {
  command
    .description('play scripted input without a window, and list the events and lines that cost most')
    .argument('<game>', 'a folder, a project file or an archive', existingPath)
    .requiredOption('--plays <file>', 'the plays, one JSON object a line')
    .option('--trace <file>', 'where the Chrome trace goes', 'koma-trace.json')
    .option('--no-trace', 'write no trace')
    .option('--top <number>', 'how many events to list for each play', wholeNumber, DEFAULT_TOP)
    .addHelpText('after', EXAMPLE)
    .action(async (game: string, flags: ProfileFlags & OpenOptions) => {
      const headless = await openPlaytests(game, flags, 'profile');
      const terminal = { print: console.log, complain: printError };
      if ((await headless.profile(flags, terminal)) > 0) process.exitCode = 1;
    });
  addPlayOptions(command);
}
