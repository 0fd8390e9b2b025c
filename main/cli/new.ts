import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { KINDS } from '../kinds';

async function run(folder: string, { title = basename(resolve(folder)) }: { title?: string }): Promise<void> {
  await KINDS.find(({ startProject }) => startProject)?.startProject?.(folder, title);
  const argument = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  console.log(`Started "${title}" in ${folder}.`);
  console.log(`  Play it:   koma play ${argument} --test-play\n  Change it: ${join(folder, 'data', 'Map0001.json')}`);
}

export default function (command: Command): void {
  command
    .description('start a playable JSON project')
    .argument('<dir>', 'a new or empty folder')
    .option('--title <text>', "the game's name (default: the folder's)")
    .addHelpText('after', '\nExample:\n  koma new my-game --title "My Game"')
    .action(run);
}
