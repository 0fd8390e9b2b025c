import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { wordingOf } from '../../../locale/phrase';
import { description, version } from '../../../package.json';
import { printError, printLog } from '../../terminal';

/** Gives its command a description, arguments, options and an action. */
export type Verb = (command: Command) => void;
type Verbs = ReadonlyMap<string, () => Promise<Verb>>;

const DEFAULT_VERB = 'play';
const ABOUT_THE_PROGRAM = ['help', '-h', '--help', '-V', '--version'];
const SUGGESTION = /\n(?=\(Did you mean)/;

export async function runProgram(verbs: Verbs, args: string[]): Promise<void> {
  process.on('uncaughtException', (error) => {
    fail(error);
    process.exit();
  });
  // `koma check GAME | head` closes the pipe early, which is no fault.
  process.stdout.on('error', () => process.exit());
  try {
    const line = withVerb(verbs, args);
    const program = new Command('koma').description(description).version(version).showHelpAfterError('Try --help.');
    program.configureOutput({ outputError: (text) => text.trimEnd().split(SUGGESTION).forEach(printLog) });
    program.addHelpText('after', `\n"koma GAME" is short for "koma ${DEFAULT_VERB} GAME".`);
    for (const [name, load] of verbs) {
      if (name === line[0] || !verbs.has(line[0])) (await load())(program.command(name));
    }
    await program.parseAsync(line, { from: 'user' });
  } catch (error) {
    fail(error);
  }
}

function withVerb(verbs: Verbs, args: string[]): string[] {
  const [first = ''] = args;
  if (verbs.has(first) || ABOUT_THE_PROGRAM.includes(first)) return args;
  // A bare word that names no file is a mistyped verb, for which commander has suggestions.
  if (/^[a-z]+$/.test(first) && !existsSync(first)) return args;
  return [DEFAULT_VERB, ...args];
}

function fail(error: unknown): void {
  if (process.env.KOMA_DEBUG) console.error(error);
  else printError(wordingOf(error));
  process.exitCode = 1;
}
