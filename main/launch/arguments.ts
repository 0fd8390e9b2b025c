import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { LaunchOptions } from '../../playback/protocol/launch';

/** How `koma play` hands its options to the app, and how a packaged app reads its own command line. */
const FLAGS = {
  rtp: { flag: 'rtp', type: 'string', isPath: true },
  saveDir: { flag: 'save-dir', type: 'string', isPath: true },
  replay: { flag: 'replay', type: 'string', isPath: true },
  loop: { flag: 'loop', type: 'string' },
  scheduler: { flag: 'scheduler', type: 'string' },
  encoding: { flag: 'encoding', type: 'string' },
  edition: { flag: 'edition', type: 'string' },
  profile: { flag: 'profile', type: 'boolean' },
  devtools: { flag: 'devtools', type: 'boolean' },
  testPlay: { flag: 'test-play', type: 'boolean' },
} as const satisfies Record<Exclude<keyof LaunchOptions, 'game'>, object>;

export function toArguments(options: LaunchOptions): string[] {
  const flags = Object.entries(FLAGS).flatMap(([name, { flag }]) => {
    const value = options[name as keyof LaunchOptions];
    return value ? [value === true ? `--${flag}` : `--${flag}=${value}`] : [];
  });
  return options.game ? [...flags, options.game] : flags;
}

/** Switches that are not Koma's are Chromium's, and are passed over. */
export function fromArguments(args: string[], cwd: string): LaunchOptions {
  const known = Object.fromEntries(Object.values(FLAGS).map(({ flag, type }) => [flag, { type }]));
  const { values, positionals } = parseArgs({ args, options: known, strict: false });
  const options: Record<string, unknown> = {};
  for (const [name, spec] of Object.entries(FLAGS)) {
    const value = values[spec.flag];
    if (value !== undefined) options[name] = 'isPath' in spec ? resolve(cwd, String(value)) : value;
  }
  // File managers pass a URL as often as a path.
  const game = positionals.at(-1);
  if (game) options.game = game.startsWith('file://') ? fileURLToPath(game) : resolve(cwd, game);
  const checked = LaunchOptions.safeParse(options);
  if (checked.success) return checked.data;
  const [{ path, message }] = checked.error.issues;
  throw new Error(`--${FLAGS[path[0] as keyof typeof FLAGS].flag}: ${message}`);
}
