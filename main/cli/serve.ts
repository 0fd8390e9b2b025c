import { InvalidArgumentError, Option, type Command } from 'commander';
import { TICKS_PER_SECOND } from '../../playback/pacing';
import type { LaunchOptions } from '../../playback/protocol/launch';
import { userDirOf } from '../launch/user-dir';
import { serveGame } from '../serve';
import { print, printLog } from '../terminal';
import { existingPath, portNumber } from './support/arguments';
import { languageOption, rtpOption, schedulerOption } from './support/game-options';
import { openHeadless } from '../project';

interface ServeFlags {
  port?: number;
  rate: number;
  host: string;
  origin?: string[];
  token?: string;
  maxRuns: number;
  rtp?: string;
  language?: string;
  scheduler?: LaunchOptions['scheduler'];
}

const MOST_RUNS = 10_000;
const EXAMPLES = `
Examples:
  koma serve samples/flappy
  koma serve Games/Village --port 8080 --rate 60 --origin https://play.example.org`;

export default function serve(command: Command): void {
  command
    .description('run a 2000/2003 or JSON game on this machine, once for each browser that connects')
    .argument('<game>', 'a folder, a project file or an archive', existingPath)
    .option('--port <number>', 'the port to listen on (default: any free one)', portNumber)
    .option('--rate <number>', 'rounds, and so frames, a second; the game keeps its speed', upTo(TICKS_PER_SECOND), 30)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--origin <url>', "the page's public origin behind a proxy; may be given again", addOrigin)
    .addOption(
      new Option('--token <text>', 'the secret in the address (default: a new one each time)')
        .env('KOMA_SERVE_TOKEN')
        .argParser(token),
    )
    .option('--max-runs <number>', 'how many may play at once', upTo(MOST_RUNS), 200)
    .addOption(rtpOption().argParser(existingPath))
    .addOption(schedulerOption())
    .addOption(languageOption())
    .addHelpText('after', EXAMPLES)
    .action(async (path: string, { port = 0, origin: origins, rtp, language, ...flags }: ServeFlags) => {
      const game = await openHeadless(path, { rtp, language, userDir: userDirOf() }, 'serve');
      const log = (line: string): void => printLog(`${new Date().toISOString()} ${line}`);
      const server = await serveGame(game, { ...flags, port, origins, log });
      print(`Serving ${server.title} at ${server.url}`, 'Press Ctrl+C to stop.');
      if (!server.isLoopback) log('Other machines can connect, and nothing is encrypted: put an https proxy in front.');
      for (const signal of ['SIGINT', 'SIGTERM'])
        process.once(signal, () => void server.close().then(() => process.exit()));
    });
}

function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It is a whole number from 1 to ${most}.`);
  };
}

function token(text: string): string {
  if (/^[\w-]{8,128}$/.test(text)) return text;
  throw new InvalidArgumentError('A token is 8 to 128 letters, digits, hyphens or underscores.');
}

function addOrigin(text: string, origins: string[] = []): string[] {
  try {
    const { protocol, origin } = new URL(text);
    if (protocol === 'http:' || protocol === 'https:') return [...origins, origin];
  } catch {
    // Told below.
  }
  throw new InvalidArgumentError('An origin looks like https://play.example.org.');
}
