// Runs the tests of commands once more, and notes which commands the engine reaches in them.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { BEHAVIOURS } from '../../../../engines/rm2k/commands';
import { LAYOUTS } from '../../../../formats/commands';

const ENGINE_TESTS = join(import.meta.dirname, '..');
const COMMAND_TESTS = /^commands[\\/](?!coverage).*\.test\.ts$|-commands\.test\.ts$|^message[\\/]window\.test\.ts$/;

/** A command is compiled just before it first runs, and never if it is only written down or jumped over. */
const compilers = new Map([...BEHAVIOURS].map(([code, behaviour]) => [code, vi.spyOn(behaviour, 'compile')]));

for (const file of readdirSync(ENGINE_TESTS, { recursive: true, encoding: 'utf8' })) {
  if (COMMAND_TESTS.test(file)) describe(file, async () => void (await import(join(ENGINE_TESTS, file))));
}

test('every stock command has a behaviour', () => {
  expect(LAYOUTS.filter(({ code }) => !BEHAVIOURS.has(code)).map(({ name }) => name)).toEqual([]);
});

test('every stock command has run in one of those tests', () => {
  const neverRun = LAYOUTS.filter(({ code }) => !compilers.get(code)?.mock.calls.length);
  expect(neverRun.map(({ name }) => name)).toEqual([]);
});
