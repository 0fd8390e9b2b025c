import type { Command } from 'commander';
import { check } from '../check';
import { formatFindings, formatUses, tally } from '../check/report';
import { takeTour, type TourFinding } from '../check/tour';
import { findUses, parseSubject } from '../check/uses';
import { openPlaytests, unpackAndOpen } from '../project';
import { printError, printJson } from '../terminal';
import { wholeNumber } from './support/arguments';
import { withGameOptions, openOptions, type GameFlags } from './support/game-options';

interface Flags extends GameFlags {
  json?: boolean;
  all?: boolean;
  uses?: string;
  tour?: boolean;
  tourSeconds?: number;
}

const REPORT_VERSION = 1;
const TOUR_SECONDS = 5;

async function tour(game: string, flags: Flags): Promise<TourFinding[]> {
  const maps = await (await openPlaytests(game, openOptions(flags), 'check --tour')).tour();
  const show = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  const onStop = (done: number): unknown => show(`Touring map ${done + 1} of ${maps.stops.length}…`);
  return takeTour(maps, flags.tourSeconds ?? TOUR_SECONDS, onStop).finally(() => show(''));
}

async function run(game: string, flags: Flags): Promise<void> {
  const subject = flags.uses === undefined ? undefined : parseSubject(flags.uses);
  const survey = await (await unpackAndOpen(game, openOptions(flags))).survey();
  if (subject) {
    const uses = findUses(survey, subject);
    for (const { kind, message } of survey.findings)
      if (kind === 'unreadable-file') printError(`not searched: ${message}`);
    if (flags.json) printJson({ version: REPORT_VERSION, uses });
    else console.log(formatUses(flags.uses as string, uses));
    return;
  }
  const findings = [...check(survey), ...(flags.tour || flags.tourSeconds ? await tour(game, flags) : [])];
  const { error: errors, warning: warnings, note: notes } = tally(findings);
  if (flags.json)
    printJson({
      version: REPORT_VERSION,
      errors,
      warnings,
      notes,
      findings: findings.map(({ wording, ...finding }) => finding),
    });
  else console.log(formatFindings(findings, flags.all ?? false));
  if (errors > 0) process.exitCode = 1;
}

export default function (command: Command): void {
  withGameOptions(command)
    .description('find missing assets, broken references and events that can hang')
    .argument('<game>', 'a folder, archive or .koma file')
    .option(
      '--uses <what>',
      'list where something is read and written: switch:12, variable:3, item:1, common-event:2 or file:NAME',
    )
    .option('--tour', 'also start the game on each map, and report what goes wrong there')
    .option(
      '--tour-seconds <number>',
      `how long to stay on each map, in the game's time (default: ${TOUR_SECONDS})`,
      wholeNumber,
    )
    .option('--all', 'list every finding and place, not the first few')
    .option('--json', 'print everything as JSON')
    .addHelpText(
      'after',
      '\nThe exit status is 1 if there are errors.\n\nExamples:\n  koma check my-game\n  koma check my-game --uses switch:12',
    )
    .action(run);
}
