import { expect, test } from 'vitest';
import { translate } from '../../../../locale/phrase';
import { GameLoop, type Playable } from '../../../../main/serve/game-loop';

/** Plays `seconds` on a clock that only sleeping and `cost` move. `cost` returns what a round of a run takes. */
async function simulate(
  seconds: number,
  costs: Record<string, (round: number) => number>,
  { rate = 30, stuckMs = 60_000 } = {},
) {
  let now = 0;
  const log: string[] = [];
  const ended: Record<string, string> = {};
  const ticks: Record<string, number> = {};
  await new Promise<void>((resolve) => {
    const sleep = (ms: number) =>
      (now += ms) < seconds * 1000 - 0.001 ? Promise.resolve() : new Promise(() => resolve());
    const loop = new GameLoop<Playable>({
      rate,
      stuckMs,
      clock: { now: () => now, sleep },
      log: (line) => log.push(line),
      ended: ({ name }, reason) => (ended[name] = translate(reason, 'en')),
    });
    for (const [name, cost] of Object.entries(costs)) {
      let round = 0;
      ticks[name] = 0;
      loop.add({ name, play: (due) => ((now += cost(round++)), (ticks[name] += due), true) });
    }
  });
  return { log, ended, ticks };
}

test.each([1, 7, 30, 45, 60])('at %i rounds a second the game keeps its 60 ticks', async (rate) => {
  expect(await simulate(3, { a: () => 1 }, { rate })).toEqual({ log: [], ended: {}, ticks: { a: 180 } });
});

test('an overrun is logged with the time behind, and is not caught up', async () => {
  const { log, ticks } = await simulate(2, { a: (round) => (round === 3 ? 550 : 1) }, { rate: 20 });
  expect(log).toEqual(['Overrun: 500.0 ms behind. Runs: 1.']);
  expect(ticks.a).toBe(120 - 30);
});

test('a server that is always late logs about once a second', async () => {
  const { log } = await simulate(3, { a: () => 100 }, { rate: 20 });
  expect(log).toHaveLength(3);
  expect(log[1]).toBe('Overrun: 50.0 ms behind (the worst of 10 late rounds). Runs: 1.');
});

test('a run that takes ten rounds for each one slows itself, and the others keep most of their speed', async () => {
  const light = Object.fromEntries([...'bcdefghij'].map((name) => [name, () => 0.1]));
  const { log, ticks } = await simulate(60, { a: () => 333, ...light });
  expect(log).toContain('a takes more than its share of the time, and is slowed down.');
  expect(ticks.b).toBeGreaterThan(0.9 * 3600);
  expect(ticks.a).toBeGreaterThan(20);
});

test('a run that fails or never returns is ended, and the others go on', async () => {
  const failing = () => {
    throw new Error('Map0002.lmu is missing.');
  };
  const endless = () => {
    for (;;);
  };
  const { ended, ticks } = await simulate(0.1, { failing, endless, sound: () => 1 }, { stuckMs: 500 });
  expect(ended).toEqual({
    failing: 'Map0002.lmu is missing.',
    endless: 'The game was stopped: it was stuck for 0.5 s.',
  });
  expect(ticks.sound).toBe(6);
});

test('a run whose tick stays unfinished is ended once that tick has used up the limit', async () => {
  let [now, rounds] = [0, 0];
  const reason = await new Promise((resolve) => {
    const clock = { now: () => now, sleep: async (ms: number) => void (now += ms) };
    const loop = new GameLoop<Playable>({ rate: 30, clock, log: () => {}, ended: (_, why) => resolve(why) });
    loop.add({ name: 'a', play: () => ((now += 10), rounds++, 'unfinished') });
  });
  expect([reason, rounds]).toEqual([{ code: 'serve.stuck', values: { seconds: 3 } }, expect.toBeOneOf([300, 301])]);
});
