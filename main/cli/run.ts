import { Option, type Command } from 'commander';
import { SCHEDULER_NAMES } from '../../playback/protocol/launch';
import type { RunOptions } from '../run';
import { existingPath } from './support/arguments';

const EXAMPLE = `
Each line of the plays file is one play, for example:
  {"name": "hello", "ticks": 120, "input": [[5, "confirm"], [7, ""]], "screenshots": [60]}

Example:
  koma run Games/Village --plays plays.jsonl --out results`;

export default function run(command: Command): void {
  command
    .description('play scripted input without a window, and write traces and screenshots')
    .argument('<game>', 'a folder, a project file or a zip', existingPath)
    .requiredOption('--plays <file>', 'the plays, one JSON object a line')
    .requiredOption('--out <dir>', 'where traces and screenshots go')
    .option('--rtp <dir>', 'where the stock assets are', existingPath)
    .addOption(
      new Option('--scheduler <name>', "the order in which events run, if not the game's own").choices(SCHEDULER_NAMES),
    )
    .option('--encoding <code page>', "the game's code page, such as 932 or 1252, if it is detected wrongly")
    .option('--edition <name>', 'the RPG Maker edition whose rules apply, if it is detected wrongly')
    .addHelpText('after', EXAMPLE)
    .action(async (game: string, options: RunOptions) => {
      const { runPlays } = await import('../run');
      if (runPlays(game, options, (text) => console.error(`koma: ${text}`)) > 0) process.exitCode = 1;
    });
}
