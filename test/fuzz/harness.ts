import { createContext, Script } from 'node:vm';
import { mutant } from './mutate';

export interface Target {
  readonly samples: readonly Uint8Array[];
  parse(bytes: Uint8Array): unknown;
}

export interface Outcome {
  accepted: number;
  refused: number;
  /** The input's seed, and what went wrong. */
  failures: string[];
  slowestMs: number;
}

const BATCH = 100;
/** For a whole batch, which takes a fraction of a second. */
const HANG_MS = 30_000;
/** The largest image that is allowed takes 320 MiB to decode. */
const RUNAWAY_KIB = 512 * 1024;
const MOST_FAILURES = 5;
/** These are raised on purpose, with a message for people. A TypeError or RangeError is a crash. */
const REFUSALS = ['FormatError', 'GameError', 'Error'];

/** Feeds a parser the mutants with seeds from `first` on. */
export function fuzz({ samples, parse }: Target, count: number, first = 0): Outcome {
  // A sample that is itself refused would test nothing but the first check.
  samples.forEach((sample) => parse(sample));
  const outcome: Outcome = { accepted: 0, refused: 0, failures: [], slowestMs: 0 };
  let seed = first;
  const attempt = () => {
    const input = mutant(samples, seed);
    const [started, peak] = [performance.now(), process.resourceUsage().maxRSS];
    try {
      parse(input);
      outcome.accepted++;
    } catch (error) {
      if (REFUSALS.includes((error as Error).name)) outcome.refused++;
      else outcome.failures.push(`seed ${seed}: ${(error as Error).stack?.split('\n').slice(0, 4).join('\n')}`);
    }
    outcome.slowestMs = Math.max(outcome.slowestMs, performance.now() - started);
    if (process.resourceUsage().maxRSS - peak > RUNAWAY_KIB) outcome.failures.push(`seed ${seed}: runaway allocation`);
  };
  const batch = () => {
    for (const end = Math.min(first + count, seed + BATCH); seed < end; seed++) attempt();
  };
  // Only a script's timeout can break into a loop that never yields.
  const [script, context] = [new Script('batch()'), createContext({ batch })];
  while (seed < first + count && outcome.failures.length < MOST_FAILURES) {
    try {
      script.runInContext(context, { timeout: HANG_MS });
    } catch {
      outcome.failures.push(`seed ${seed++}: no answer in ${HANG_MS} ms`);
    }
  }
  return outcome;
}
