import { z } from 'zod';
import { FormatError } from '../../formats/binary';
import { readJsonLines } from '../../formats/text';
import { Button, BUTTON_NAMES } from '../buttons';

export type PlayStart =
  | { kind: 'title' }
  | { kind: 'newGame'; at?: { mapId: number; x: number; y: number } }
  | { kind: 'save'; slot: number }
  | { kind: 'battleTest'; troopId: number };

export interface Play {
  name: string;
  ticks: number;
  start: PlayStart;
  /** What is held from each tick on, in order of tick. */
  input: { tick: number; buttons: number }[];
  seed: number;
  screenshots: number[];
  trace: boolean;
  /** The path of a replay to follow instead of `start` and `input`. */
  replay?: string;
  /** A folder in the game's `Language/`. */
  language?: string;
}

/** A line of a plays file: its play, or why it has none. */
export type PlayLine = { play: Play; error?: undefined } | { error: string };

const BUTTONS = new Map(BUTTON_NAMES.map((name) => [name.toLowerCase(), Button[name]]));

const buttons = z.string().transform((text, context) => {
  let held = 0;
  for (const word of text.toLowerCase().split(/\s+/).filter(Boolean)) {
    const button = BUTTONS.get(word);
    if (!button) context.addIssue(`"${word}" is no button; they are ${BUTTON_NAMES.join(' ')}`);
    held |= button ?? 0;
  }
  return held;
});

const count = z.int().nonnegative();

const fields = z.strictObject({
  // The name becomes part of file names, on every system.
  name: z.string().regex(/^(?!\.)[^\\/:*?"<>|\p{Cc}]{1,150}$/u, 'must be usable as a file name'),
  ticks: count,
  map: z.int().positive().optional(),
  x: z.int().optional(),
  y: z.int().optional(),
  save: z.int().positive().optional(),
  troop: z.int().positive().optional(),
  title: z.boolean().optional(),
  replay: z.string().optional(),
  language: z.string().optional(),
  input: z.array(z.tuple([count, buttons])).default([]),
  seed: z.int().default(0),
  screenshots: z.array(count).default([]),
  trace: z.boolean().default(true),
});

function startOf({ map, x, y, save, troop, title, replay }: z.infer<typeof fields>): PlayStart {
  if ([map, save, troop, title, replay].filter(Boolean).length > 1) {
    throw new FormatError('give only one of map, save, troop, title and replay');
  }
  if (map) return { kind: 'newGame', at: { mapId: map, x: x ?? 0, y: y ?? 0 } };
  if (x !== undefined || y !== undefined) throw new FormatError('x and y need a map');
  if (save) return { kind: 'save', slot: save };
  if (troop) return { kind: 'battleTest', troopId: troop };
  return { kind: title ? 'title' : 'newGame' };
}

/** Field names may be in any case, and null is the same as leaving one out. */
function tidied(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const given = Object.entries(value).filter(([, entry]) => entry !== null);
  return Object.fromEntries(given.map(([key, entry]) => [key.toLowerCase(), entry]));
}

const TYPE_NAMES: Partial<Record<string, string>> = {
  string: 'text in double quotes',
  number: 'a whole number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a tick and its buttons, as in [5, "confirm"]',
  object: 'a play in { }, as in {"name": "start", "ticks": 60}',
};

function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined && issue.path?.length === 1) return 'is missing, and every play needs it';
      return `must be ${TYPE_NAMES[issue.input === undefined ? 'tuple' : issue.expected] ?? issue.expected}`;
    case 'too_small':
      if (issue.origin === 'array') return `must be ${TYPE_NAMES.tuple}`;
      return `must be ${Number(issue.minimum) + (issue.inclusive ? 0 : 1)} or more`;
    case 'too_big':
      return issue.origin === 'array' ? `must be ${TYPE_NAMES.tuple}` : 'is too large';
    case 'unrecognized_keys':
      return `"${issue.keys[0]}" is no field of a play; they are ${Object.keys(fields.shape).join(' ')}`;
    default:
      return undefined;
  }
}

function playOf(value: unknown): Play {
  const result = fields.safeParse(value, { error: wordIssue });
  if (!result.success) {
    // A misspelt field explains a missing one.
    const { issues } = result.error;
    const { path, message } = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
    throw new FormatError(path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message);
  }
  const { name, ticks, seed, screenshots, trace, replay, language } = result.data;
  const input = result.data.input.map(([tick, held]) => ({ tick, buttons: held })).sort((a, b) => a.tick - b.tick);
  return { name, ticks, start: startOf(result.data), input, seed, screenshots, trace, replay, language };
}

/** One bad line does not spoil the others. */
export function readPlays(bytes: Uint8Array, file: string): PlayLine[] {
  const names = new Set<string>();
  return readJsonLines(bytes, file).map((entry): PlayLine => {
    if (entry.error) return { error: entry.error.message };
    const value = tidied(entry.value);
    try {
      const play = playOf(value);
      if (names.has(play.name)) throw new FormatError('an earlier play has this name');
      names.add(play.name);
      return { play };
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      const name = z.object({ name: z.string() }).safeParse(value).data?.name;
      return { error: `${file}: line ${entry.line}${name ? `, play "${name}"` : ''}: ${error.message}` };
    }
  });
}
