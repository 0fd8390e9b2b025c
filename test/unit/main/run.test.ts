import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { decodeImage } from '../../../formats/images';
import { runPlays } from '../../../main/kinds/rm2k/run/plays';
import { openRm2kProject } from '../../../main/kinds/rm2k/open';

const VILLAGE = join(import.meta.dirname, '../../../samples/village');
const TALK = {
  name: 'talk',
  ticks: 20,
  input: [
    [5, 'confirm'],
    [6, ''],
  ],
};
let folder: string;

afterEach(() => rmSync(folder, { recursive: true }));

function run(plays: object[] | Uint8Array) {
  folder = mkdtempSync(join(tmpdir(), 'koma-run-'));
  const [file, out] = [join(folder, 'plays.jsonl'), join(folder, 'out')];
  writeFileSync(file, Array.isArray(plays) ? plays.map((play) => JSON.stringify(play)).join('\n') : plays);
  const said: string[] = [];
  const failed = runPlays(openRm2kProject(VILLAGE), { plays: file, out }, (text) =>
    said.push(text.replace(file, 'plays')),
  );
  const trace = (name: string) =>
    readFileSync(join(out, `${name}.trace.jsonl`), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { failed, said, out, trace };
}

test('a trace starts with the whole state, and then has only what changes', () => {
  const [first, ...rest] = run([TALK]).trace('talk');
  expect(first).toMatchObject({ tick: 0, scene: 'map', map: 1, hero: [14, 12, 2], party: [1], 'event.1': [14, 13] });
  expect(rest.find(({ messages }) => messages)).toMatchObject({
    tick: 6,
    messages: [expect.stringContaining('lantern')],
  });
  expect(rest.filter((line) => 'map' in line || 'party' in line)).toEqual([]);
});

test('without a trace there is one line, and screenshots are 320x240', () => {
  const { trace, out } = run([{ ...TALK, trace: false, screenshots: [0, 20] }]);
  expect(trace('talk')).toMatchObject([{ tick: 20, map: 1 }]);
  expect(trace('talk')[0].messages).toBeUndefined();
  expect(decodeImage(readFileSync(join(out, 'talk.20.png')))).toMatchObject({ width: 320, height: 240 });
  expect(existsSync(join(out, 'talk.0.png'))).toBe(true);
});

test('plays start afresh, so the same seed gives the same trace and another does not', () => {
  const { trace } = run([1, 2, 1].map((seed, index) => ({ name: `${index}`, ticks: 600, seed })));
  expect(trace('2')).toEqual(trace('0'));
  expect(trace('1')).not.toEqual(trace('0'));
});

test('a play can start at the title, and a battle test ends with its outcome', () => {
  const mash = Array.from({ length: 1000 }, (_, index) => [index * 5, index % 2 ? 'confirm' : '']);
  const { trace } = run([
    { name: 'title', ticks: 1, title: true },
    { name: 'fight', ticks: 5000, troop: 1, input: mash },
  ]);
  expect(trace('title')[0].scene).toBe('title');
  expect(trace('fight').at(-1).outcome).toBe('victory');
});

test('bad plays are named with their cause, and the others still run', () => {
  const { failed, said, out } = run([
    { name: '../out', ticks: 1 },
    { name: 'a', ticks: 1, input: [[1, 'jump']] },
    { name: 'b', ticks: 1, map: 99, x: 0, y: 0 },
    { name: 'c', ticks: 1, save: 4 },
    { name: 'd', ticks: 1, replay: 'none.replay' },
    TALK,
    TALK,
  ]);
  expect(said).toEqual([
    'plays: line 1, play "../out": name: must be usable as a file name',
    expect.stringContaining('plays: line 2, play "a": input[0][1]: "jump" is no button'),
    expect.stringMatching(/^play "b": .*99/),
    'play "c": Save slot 4 is empty.',
    expect.stringMatching(/^play "d": The replay .*none\.replay cannot be read/),
    'plays: line 7, play "talk": an earlier play has this name',
  ]);
  expect([failed, readdirSync(out)]).toEqual([6, ['talk.trace.jsonl']]);
});

test('a mistake in any field of a play is put in plain words', () => {
  const play = { name: 'a', ticks: 1 };
  const pair = 'must be a tick and its buttons, as in [5, "confirm"]';
  const mistakes: [unknown, string][] = [
    [{ ticks: 1 }, 'name: is missing, and every play needs it'],
    [{ name: 'a' }, 'ticks: is missing, and every play needs it'],
    [{ ...play, name: 5 }, 'name: must be text in double quotes'],
    [{ ...play, ticks: 1.5 }, 'ticks: must be a whole number'],
    [{ ...play, ticks: -1 }, 'ticks: must be 0 or more'],
    [{ ...play, seed: 1e30 }, 'seed: is too large'],
    [{ ...play, map: 0 }, 'map: must be 1 or more'],
    [{ ...play, title: 'yes' }, 'title: must be true or false'],
    [{ ...play, screenshots: 5 }, 'screenshots: must be a list in [ ]'],
    [{ ...play, input: [5, 'up'] }, `input[0]: ${pair}`],
    [{ ...play, input: [[5]] }, pair],
    [{ ...play, input: [[5, 'up', 6]] }, `input[0]: ${pair}`],
    [{ name: 'a', tick: 1 }, '"tick" is no field of a play; they are name ticks map'],
    [[], 'must be a play in { }'],
  ];
  expect(run(mistakes.map(([line]) => line as object)).said).toEqual(
    mistakes.map(([, text]) => expect.stringContaining(text)),
  );
});

test('a plays file as Notepad saves it gives the same trace', () => {
  const clean = run([TALK]).trace('talk');
  rmSync(folder, { recursive: true });
  const typed = '\ufeff// say hello\r\n{"Name": "talk", "TICKS": 20, "input": [[5, "Confirm"], [6, ""],],}\r\n\r\n';
  expect(run(Buffer.from(typed, 'utf16le')).trace('talk')).toEqual(clean);
});
