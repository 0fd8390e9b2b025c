import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { KINDS } from '../kinds';
import { print, shellArgument } from '../terminal';

async function run(folder: string, { title = basename(resolve(folder)) }: { title?: string }): Promise<void> {
  await KINDS.find(({ startProject }) => startProject)?.startProject?.(folder, title);

  print(
    `Started "${title}" in ${folder}.`,
    `  Play it:   koma play ${shellArgument(folder)} --test-play`,
    `  Change it: ${join(folder, 'data', 'Map0001.json')}`,
  );
}

export default function (command: Command): void {
  command
    .description('start a playable JSON project')
    .argument('<dir>', 'a new or empty folder')
    .option('--title <text>', "the game's name (default: the folder's)")
    .addHelpText('after', '\nExample:\n  koma new my-game --title "My Game"')
    .action(run);
}
