import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Button, sceneName } from '../../../../engines/rm2k';
import { mapFile } from '../../../../formats/json';
import { readReplay, writeReplay } from '../../../../engines/rm2k/playback/timeline/replay';
import { translate } from '../../../../locale/phrase';
import { confirming, openSession, wander } from '../../../support/session';
import { PATCHED_GAMES, sharedGame } from '../../../support/shared';

const SAMPLES = join(import.meta.dirname, '../../../../samples');
const VILLAGE = join(SAMPLES, 'village');
let scratch: string;
beforeEach(() => void (scratch = mkdtempSync(join(tmpdir(), 'koma-session-'))));
afterEach(() => rmSync(scratch, { recursive: true }));

const open = (path = VILLAGE, start?: Parameters<typeof openSession>[2]) =>
  openSession(path, join(scratch, 'user'), start);
const kinds = ({ notices }: { notices: { kind: string }[] }) => notices.map(({ kind }) => kind);

function copyOfVillage(): string {
  cpSync(VILLAGE, join(scratch, 'copy'), { recursive: true });
  return join(scratch, 'copy');
}
const touchMap = (game: string) => writeFileSync(join(game, mapFile(1)), '\n', { flag: 'a' });

describe('frames', () => {
  test('loading stalls the clock, and the time is not caught up', async () => {
    const play = await open();
    play.session.frame(0);
    expect(play.session.isLoading).toBe(true);
    play.session.frame(200);
    expect([play.session.timeline.tick, play.seen.frames]).toEqual([0, 0]);
    await play.frames(10);
    expect(play.session.timeline.tick).toBeLessThanOrEqual(10);
    expect(play.seen.frames).toBeGreaterThan(0);
  });

  test('a pause runs nothing, and a press made during it is dropped', async () => {
    const play = await open();
    await play.ticks(100);
    play.session.paused = true;
    play.latch.hold(Button.confirm);
    play.latch.hold(0);
    await play.frames(30);
    expect(play.session.timeline.tick).toBe(100);
    play.session.paused = false;
    await play.ticks(30);
    expect(play.seen.cues.filter(({ kind }) => kind === 'dialogue')).toEqual([]);
  });

  test('fast-forward multiplies the ticks, as far as the frame has time', async () => {
    const play = await open();
    await play.ticks(100);
    play.session.speed = 4;
    await play.frames(10);
    expect(play.session.timeline.tick).toBe(140);
    play.clock.perReadMs = 13;
    await play.frames(10);
    expect(play.session.timeline.tick).toBe(150);
  });

  test('a damaged map ends the game with its name', async () => {
    const game = copyOfVillage();
    writeFileSync(join(game, mapFile(1)), '{"events": [');
    const play = await open(game);
    await play.ticks(10);
    expect(String(play.seen.failure)).toContain(mapFile(1));
  });
});

describe('rewind', () => {
  test('reaches the very state of any earlier tick', async () => {
    const play = await open();
    const past = new Map();
    for (const stop of [1, 59, 60, 61, 333, 700, 900]) {
      await play.ticks(stop - play.session.timeline.tick, wander);
      past.set(stop, play.state());
    }
    for (const [tick, state] of [...past].reverse()) {
      play.session.timeline.rewind(play.session.timeline.tick - tick);
      expect(play.state()).toEqual(state);
    }
  });

  test('while held it runs backwards, silently, and stops at the beginning', async () => {
    const play = await open();
    await play.ticks(200, wander);
    const cues = play.seen.cues.length;
    play.session.setRewinding(true);
    await play.frames(10);
    expect(play.session.timeline.tick).toBe(180);
    await play.frames(200);
    expect([play.session.timeline.tick, play.seen.cues.length, play.seen.failure]).toEqual([0, cues, undefined]);
  });

  test('undoes the loading of a state', async () => {
    const play = await open();
    await play.ticks(100, wander);
    await play.states.save('1');
    await play.ticks(150, wander);
    const before = play.state();
    await play.ticks(1, wander);
    await play.states.load('1');
    await play.ticks(9, wander);
    play.session.timeline.rewind(10);
    expect(play.state()).toEqual(before);
  });
});

describe('save states', () => {
  test('one taken in a battle goes on the same in a later run', async () => {
    const first = await open(VILLAGE, { kind: 'battleTest', troopId: 1 });
    await first.ticks(200, confirming);
    await first.states.save('quick');
    expect(sceneName(first.game)).toBe('battle');
    const later = await open(VILLAGE, { kind: 'title' });
    await later.states.load('quick');
    for (const play of [first, later]) {
      const from = play.session.timeline.tick;
      await play.ticks(120, (tick) => confirming(tick - from));
    }
    expect(later.state()).toEqual(first.state());
  });

  test("another game's is refused, and a changed game's loads with a warning", async () => {
    const game = copyOfVillage();
    const play = await open(game);
    await play.ticks(100);
    await play.states.save('1');
    const bytes = readFileSync(join(play.saveDir, 'states/1.komastate'));
    const other = await open(join(SAMPLES, 'flappy'));
    await expect(other.states.loadFile('mine.komastate', bytes)).rejects.toThrow(
      'mine.komastate belongs to another game, "Lanternbrook".',
    );
    touchMap(game);
    const changed = await open(game);
    await changed.states.load('1');
    expect(kinds(changed)).toEqual(['game-changed']);
  });

  test('a damaged one is named in the list and refused, and the others work', async () => {
    const play = await open();
    await play.ticks(100);
    await play.states.save('1');
    const whole = readFileSync(join(play.saveDir, 'states/1.komastate'));
    writeFileSync(join(play.saveDir, 'states/2.komastate'), whole.subarray(0, -9));
    writeFileSync(join(play.saveDir, 'states/3.komastate'), Buffer.from(whole).fill(9, 8, 9));
    expect((await play.states.list()).map(({ damage }) => damage && translate(damage, 'en'))).toEqual([
      undefined,
      '2.komastate: this save state is damaged or cut short',
      '3.komastate: this save state needs a newer Koma',
    ]);
    await expect(play.states.load('2')).rejects.toThrow('damaged');
  });

  test('a game resumes where it was left, unless it has changed; then that place is set aside', async () => {
    const game = copyOfVillage();
    const play = await open(game);
    await play.begin();
    await play.ticks(200, wander);
    await play.player.keep();
    const resumed = await open(game, { kind: 'title' });
    await resumed.begin();
    expect(resumed.state()).toEqual(play.state());

    touchMap(game);
    const changed = await open(game, { kind: 'title' });
    await changed.begin();
    await changed.ticks(60);
    expect([sceneName(changed.game), ...kinds(changed)]).toEqual(['title', 'state-refused']);
    expect((await changed.states.list()).map(({ slot }) => slot)).toEqual([expect.stringMatching(/^earlier\.refused/)]);
  });
});

describe('replays', () => {
  async function record(game = VILLAGE) {
    const play = await open(game);
    await play.ticks(70, wander);
    await play.states.save('1');
    await play.player.toggleRecording();
    await play.ticks(400, wander);
    play.session.timeline.rewind(45);
    await play.ticks(50, confirming);
    await play.states.load('1');
    await play.ticks(100, wander);
    return { bytes: (await play.player.toggleRecording())!.bytes, end: play.state() };
  }

  async function replay(bytes: Uint8Array, game = VILLAGE) {
    const play = await open(game, { kind: 'title' });
    await play.player.playReplay('run.komareplay', bytes);
    play.latch.hold(Button.cancel);
    while (play.session.timeline.replay === 'playing') await play.frames(1);
    return play;
  }

  test('one with a rewind and a loaded state in it ends where the recording did, whatever is pressed', async () => {
    const { bytes, end } = await record();
    const play = await replay(bytes);
    expect(play.state()).toEqual(end);
    expect(kinds(play)).toEqual(['replay-finished']);
  });

  test.for(PATCHED_GAMES)('so does one of the patched game %s', async (name, context) => {
    const game = sharedGame(context, name);
    const { bytes, end } = await record(game);
    const play = await replay(bytes, game);
    expect(play.state()).toEqual(end);
    expect(kinds(play)).toContain('replay-finished');
  });

  test('one that goes out of step plays on and says so', async () => {
    const recorded = readReplay('run', (await record()).bytes);
    recorded.takes[0].inputs = recorded.takes[0].inputs.map(([, ticks]) => [0, ticks]);
    expect(kinds(await replay(writeReplay(recorded)))).toEqual(['replay-out-of-step']);
  });

  test("a changed game's plays with a warning, and another game's is refused", async () => {
    const game = copyOfVillage();
    const { bytes } = await record(game);
    touchMap(game);
    expect(kinds(await replay(bytes, game))).toEqual(['game-changed', 'replay-finished']);
    await expect(replay(bytes, join(SAMPLES, 'flappy'))).rejects.toThrow('belongs to another game');
  });
});
