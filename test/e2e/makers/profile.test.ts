import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addEvents, komaSays } from '../../support/command';
import { tempFolder } from '../../support/temp-folder';

const count = { do: 'setVariable', target: 1, operation: 'add', value: 1 };
const event = (name: string, trigger: string, ...eventCommands: object[]) => ({
  name,
  pages: [{ trigger, eventCommands }],
});

async function profile(...events: ReturnType<typeof event>[]) {
  const home = tempFolder({ 'plays.jsonl': '{"name": "idle", "ticks": 200}' });
  const [game, trace] = [join(home, 'game'), join(home, 'trace.json')];
  await komaSays('new', game);
  addEvents(game, events);
  const table = await komaSays('profile', game, '--plays', join(home, 'plays.jsonl'), '--trace', trace);
  return { table, traceEvents: JSON.parse(readFileSync(trace, 'utf8')).traceEvents };
}

test('koma profile puts the heavy event on top, says whom it starves, and writes a Chrome trace', async () => {
  const { table, traceEvents } = await profile(
    event('Light', 'parallel', count, { do: 'wait', tenths: 1 }),
    event('Greedy', 'parallel', { do: 'loop', body: [count] }),
    event('Hungry', 'parallel', count),
  );
  expect(/"(Light|Greedy|Hungry)"/.exec(table)![1]).toBe('Greedy');
  expect(table).toMatch(/"Greedy" used up the step budget on 200 ticks/);
  expect(table).toMatch(/"Greedy" starves .*"Hungry"/);
  expect(traceEvents).toContainEqual(expect.objectContaining({ ph: 'X', name: expect.stringContaining('Greedy') }));
});

test('it advises on a picture shown on every tick, and on an autorun that starves another', async () => {
  const { table } = await profile(
    event('Poster', 'parallel', { do: 'showPicture', picture: 1, file: 'Poster' }),
    event('First', 'autoStart', count, { do: 'wait', tenths: 0 }),
    event('Second', 'autoStart', count),
  );
  expect(table).toMatch(/"Poster" shows a picture again on every tick \(line 1\)/);
  expect(table).toMatch(/"First" starves .*"Second"/);
});

test('it lists the worst ticks, with the event that stalled them', async () => {
  const range = { ...count, target: { range: { from: 1, to: 2000 } } };
  const { table } = await profile(
    event('Steady', 'parallel', count),
    event('Burst', 'parallel', { do: 'wait', tenths: 10 }, ...Array.from({ length: 3000 }, () => range)),
  );
  expect(table).toMatch(
    /Worst ticks\n(- tick .*\n)*- tick \d+ took [\d.]+ ms: [\d.]+ ms in .*"Burst", page 1 \(3,00\d steps\)/,
  );
});
