import type { Command } from 'commander';
import { count } from '../check/report';
import { unpackAndOpen, unsupported, type OpenOptions } from '../project';
import { print, printError } from '../terminal';
import { editionOption, encodingOption } from './support/game-options';

const EXAMPLE = `
Run it again after the game has changed: it adds the new texts, and changes nothing that is there.

Example:
  koma translate my-game en
  koma play my-game --language en`;

async function run(game: string, language: string, options: OpenOptions): Promise<void> {
  const project = await unpackAndOpen(game, options);
  const report = (await project.writeTranslation?.(language)) ?? unsupported(project, 'translate');
  const { folder, added, texts, translated, unused, warnings } = report;
  print(`${folder}: added ${count(added, 'text')}; ${translated} of ${texts} translated.`);
  if (unused > 0) print(`Kept ${count(unused, 'translation')} of text that the game no longer has.`);
  warnings.forEach(printError);
}

export default function (command: Command): void {
  command
    .description('write or update the .po files for translating a 2000/2003 game or a Koma project')
    .argument('<game>', 'a folder or .koma file')
    .argument('<language>', 'the name of its folder in Language/, such as en')
    .addOption(encodingOption())
    .addOption(editionOption())
    .addHelpText('after', EXAMPLE)
    .action(run);
}
