import { describe, test } from 'vitest';

/** A suite that needs something of the machine. `lacking` says what is missing: the suite then skips, or fails in CI. */
export function describeNeeding(name: string, lacking: string | undefined, body: () => void): void {
  if (!lacking) return void describe(name, body);
  test(name, (context) => {
    if (process.env.CI) throw new Error(`Cannot run in CI: ${lacking}`);
    console.warn(`Skipping "${name}": ${lacking}`);
    context.skip(lacking);
  });
}
