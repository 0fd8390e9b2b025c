import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as lcf from '../../../formats/lcf';
import { hashesOf, komaSays, runKoma } from '../../support/command';
import { lcfGame, smallMap } from '../../support/lcf-game';
import { SHARED_GAMES, sharedGame } from '../../support/shared';
import { tempFolder, under } from '../../support/temp-folder';

test.each(['play', 'run', 'profile', 'check', 'convert', 'new', 'package', 'serve'])(
  'koma %s --help gives an example',
  async (verb) => {
    expect(await komaSays(verb, '--help')).toMatch(new RegExp(`Examples?:\\n[^]*  koma ${verb} `));
  },
);

test('a new project is clean and plays, in both forms, and is never written over', async () => {
  const home = tempFolder({
    'plays.jsonl': JSON.stringify({
      name: 'tea',
      ticks: 400,
      input: [30, 130, 230].flatMap((tick) => [
        [tick, 'confirm'],
        [tick + 1, ''],
      ]),
    }),
  });
  const [json, binary] = [join(home, 'my game'), join(home, 'binary')];
  await komaSays('new', json);
  expect(await komaSays('check', json)).toBe('No problems found.\n');
  await komaSays('convert', json, binary, '--to', 'lcf');

  for (const game of [json, binary]) {
    await komaSays('run', game, '--plays', join(home, 'plays.jsonl'), '--out', `${game}-out`);
    expect(readFileSync(join(`${game}-out`, 'tea.trace.jsonl'), 'utf8')).toMatch(
      /Would you like some tea\?[^]*"item.1":1/,
    );
  }

  const before = hashesOf(json);
  expect(await runKoma(['new', json])).toMatchObject({ status: 1, stderr: expect.stringContaining('is not empty') });
  expect(hashesOf(json)).toEqual(before);
});

test('a change to one line of an event is a diff of one line', async () => {
  const gameSaying = (line: string) => ({
    ...lcfGame(),
    'Map0001.lmu': lcf.writeMap(smallMap(['One', line, 'Three']), { codePage: 1252 }),
  });
  const home = tempFolder({ ...under('a', gameSaying('Two')), ...under('b', gameSaying('Zwei, größer')) });
  const linesOf = async (name: string) => {
    await komaSays('convert', join(home, name), join(home, `${name}-json`), '--encoding', '1252');
    return readFileSync(join(home, `${name}-json/data/Map0001.json`), 'utf8').split('\n');
  };
  const [before, after] = [await linesOf('a'), await linesOf('b')];
  expect(after).toHaveLength(before.length);
  expect(after.filter((line, at) => line !== before[at])).toEqual([expect.stringContaining('"Zwei, größer"')]);
});

test('a conversion that fails names the file, and leaves nothing behind', async () => {
  const home = tempFolder(under('game', lcfGame()));
  const map = join(home, 'game/Map0001.lmu');
  writeFileSync(map, readFileSync(map).subarray(0, 700));
  const { status, stderr } = await runKoma(['convert', join(home, 'game'), join(home, 'out')]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('Map0001.lmu')]);
  expect(readdirSync(home)).toEqual(['game']);

  expect((await runKoma(['convert', join(home, 'game'), join(home, 'game/out')])).stderr).toContain('inside the game');
  expect(existsSync(join(home, 'game/out'))).toBe(false);
});

test.for(SHARED_GAMES)('%s goes to JSON and back to the same bytes', async (name, context) => {
  const [game, home] = [sharedGame(context, name), tempFolder()];
  await komaSays('convert', game, join(home, 'json'), '--to', 'json');
  expect(readdirSync(join(home, 'json')).filter((file) => /\.(ldb|lmt|lmu)$/i.test(file))).toEqual([]);
  await komaSays('convert', join(home, 'json'), join(home, 'lcf'), '--to', 'lcf');
  expect(hashesOf(join(home, 'lcf'))).toEqual(hashesOf(game));
});
