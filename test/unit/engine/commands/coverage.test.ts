import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BEHAVIOURS } from '../../../../engines/rm2k/commands';
import { block, LAYOUTS } from '../../../../formats/commands';

const ENGINE_TESTS = join(import.meta.dirname, '..');

/** The commands that each block builder writes, such as its Else and its end marker. */
const BLOCKS = {
  say: block.say('a', 'b'),
  if: block.if({ kind: 'startedByKey' }, [], []),
  battleIf: block.battleIf({ kind: 'switch', id: 1 }, [], []),
  loop: block.loop(),
  choices: block.choices([['a', []]]),
  battle: block.battle({}, { escape: [], defeat: [] }),
  shop: block.shop({}, {}),
  inn: block.inn({}, {}),
};

const sources = readdirSync(ENGINE_TESTS, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts') && !name.endsWith('coverage.test.ts'))
  .map((name) => readFileSync(join(ENGINE_TESTS, name), 'utf8'))
  .join('\n');

test('every stock command has a behaviour', () => {
  expect(LAYOUTS.filter(({ code }) => !BEHAVIOURS.has(code)).map(({ name }) => name)).toEqual([]);
});

test("every stock command is used in one of the engine's tests", () => {
  const inBlocks = Object.entries(BLOCKS).flatMap(([name, commands]) =>
    sources.includes(`block.${name}(`) ? commands : [],
  );
  const untested = LAYOUTS.filter(
    ({ name, code }) => !sources.includes(`cmd.${name}(`) && !inBlocks.some((command) => command.code === code),
  );
  expect(untested.map(({ name }) => name)).toEqual([]);
});
