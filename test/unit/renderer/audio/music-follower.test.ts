import { expect, test } from 'vitest';
import { panOf, sampleGain, squaredGain } from '../../../../renderer/player/audio/levels';
import { MusicFollower } from '../../../../renderer/player/audio/music-follower';

function listen() {
  const heard: string[] = [];
  const follower = new MusicFollower(async (name) => {
    if (name === 'damaged') return undefined;
    return (elapsed) => {
      heard.push(`${name} from ${elapsed}`);
      return { setLevels() {}, stop: () => void heard.push(`${name} stops`) };
    };
  });
  const ask = (name: string, elapsed: number, serial = 1) =>
    follower.follow({ name, elapsed, serial, volume: 100, tempo: 100, balance: 50, fade: 1 });
  return { heard, follower, ask, settle: () => new Promise((resolve) => setTimeout(resolve)) };
}

test('music starts once, starts over with a new serial, and goes back after a rewind', async () => {
  const { heard, follower, ask, settle } = listen();
  for (const [elapsed, serial] of [
    [0, 1],
    [5, 1],
    [0, 2],
    [9, 2],
    [4, 2],
  ]) {
    ask('town', elapsed, serial);
    await settle();
  }
  follower.follow(undefined);
  expect(heard).toEqual(['town from 0', 'town stops', 'town from 0', 'town stops', 'town from 4', 'town stops']);
});

test('music replaced while it loads is never heard, and a damaged file stops nothing after it', async () => {
  const { heard, ask, settle } = listen();
  for (const name of ['town', 'damaged', 'battle']) ask(name, 0);
  ask('battle', 1);
  await settle();
  expect(heard).toEqual(['battle from 0']);
});

test('levels follow the original curves', () => {
  expect([100, 40, 0].map((volume) => sampleGain(volume))).toEqual([1, 0.1, 0]);
  expect(sampleGain(100, 0)).toBe(0);
  expect(squaredGain(50)).toBe(0.25);
  expect([0, 50, 100, 900].map(panOf)).toEqual([-1, 0, 1, 1]);
});
