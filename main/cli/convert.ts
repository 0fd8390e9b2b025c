import { Option, type Command } from 'commander';
import { count } from '../check/report';
import { unpackAndOpen, unsupported } from '../project';
import { print, printLog } from '../terminal';
import { editionOption, encodingOption } from './support/game-options';

interface Flags {
  to?: string;
  encoding?: string;
  edition?: string;
}

async function run(game: string, out: string, { to, encoding, edition }: Flags): Promise<void> {
  const project = await unpackAndOpen(game, { encoding, edition });
  const { form, maps, otherFiles, warnings } = (await project.convert?.(out, to)) ?? unsupported(project, 'convert');
  print(
    `Wrote ${out}: the database and ${count(maps, 'map')} as ${form.toUpperCase()}, and ${count(otherFiles, 'other file')}.`,
  );
  for (const warning of warnings) printLog(warning);
}

export default function (command: Command): void {
  command
    .description('turn an RPG Maker 2000/2003 game into a JSON project, or back')
    .argument('<game>', 'a folder, archive or .koma file')
    .argument('<out>', 'a new or empty folder')
    .addOption(new Option('--to <form>', 'the form to write (default: the other one)').choices(['json', 'lcf']))
    .addOption(encodingOption('the code page of the LCF side'))
    .addOption(editionOption())
    .addHelpText(
      'after',
      '\nExamples:\n  koma convert OldGame my-project --to json\n  koma convert my-project ForTheEditor --to lcf',
    )
    .action(run);
}
