import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { fromArguments, toArguments } from '../../../../main/launch/arguments';

test('the app reads back the options that koma play gives it', () => {
  const options = {
    game: resolve('a b/ゲーム'),
    rtp: resolve('x=y'),
    loop: 'accumulator',
    encoding: '932',
    testPlay: true,
  } as const;
  expect(fromArguments(toArguments(options), resolve('elsewhere'))).toEqual(options);
});

test("paths are the caller's, and Chromium's switches are passed over", () => {
  const args = ['--no-sandbox', '--use-angle=swiftshader', 'game', '--save-dir', 'saves'];
  expect(fromArguments(args, resolve('here'))).toEqual({ game: resolve('here/game'), saveDir: resolve('here/saves') });
});

test('a file manager may pass a URL', () => {
  const game = resolve('100% fun/RPG_RT.ldb');
  expect(fromArguments([pathToFileURL(game).href], '.')).toEqual({ game });
});

test('a wrong value names its flag', () => {
  expect(() => fromArguments(['--loop=fast'], '.')).toThrow(/^--loop: .*adaptive/);
});
