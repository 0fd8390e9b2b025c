// What drawing and profiling cost: allocation, time and WebGL draw calls for a steady frame, and the profiler's overhead.
// Games other than the samples can be named as arguments; RTP names a folder of stock assets for them.
import { getHeapSpaceStatistics } from 'node:v8';
import { createGame, draw, step, type Game } from '../../engines/rm2k';
import { openRm2kProject } from '../../main/kinds/rm2k/open';
import { loadContent, type LoadedContent } from '../../engines/rm2k/playback/content';
import { createPacer, TICK_MS } from '../../playback/pacing';
import { drawNow, runTick } from '../../engines/rm2k/playback/plays';
import { Inspector } from '../../engines/rm2k/playback/profiler/inspector';
import { Rasteriser } from '../../playback/raster';
import { Desk, lacksChromium } from '../support/app';
import { Pilot, sample } from '../support/player';
import { median, printHeadings, printRow } from './figures';

const WARM_UP = 6000;
const BATCH = 300;
const ROUNDS = 41;

const youngBytes = (): number =>
  getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')!.space_used_size;

interface Scene {
  name: string;
  loaded: LoadedContent;
  game: Game;
}

function sceneOf(name: string, path: string, prepare: (game: Game) => void = () => undefined): Scene {
  const loaded = loadContent(openRm2kProject(path, { rtp: process.env.RTP }));
  const game = createGame(loaded.content, { start: { kind: 'newGame' } });
  for (let tick = 0; tick < WARM_UP; tick++) {
    if (tick === 10) prepare(game);
    runTick(game, loaded, 0);
    drawNow(game, loaded);
    game.out.length = 0;
  }
  return { name, loaded, game };
}

function repeat(work: () => unknown, times = BATCH): void {
  for (let count = 0; count < times; count++) work();
}

/** The median leaves out the rounds in which the collector ran. */
function bytesPerCall(work: () => unknown): number {
  const grown = (times: number): number => {
    const before = youngBytes();
    repeat(work, times);
    return youngBytes() - before;
  };
  const rounds = (times: number): number =>
    median(Array.from({ length: ROUNDS }, () => grown(times)).filter((bytes) => bytes >= 0));
  return Math.max(0, (rounds(100) - rounds(0)) / 100);
}

function microseconds(work: () => unknown, times = BATCH): number {
  const start = performance.now();
  repeat(work, times);
  return ((performance.now() - start) * 1000) / times;
}

const typical = (work: () => unknown, times = BATCH): number =>
  median(Array.from({ length: ROUNDS }, () => microseconds(work, times)));

/** Frames with the profiler on and off take turns, so that both meet the same noise. */
function profilerOverhead({ game, loaded }: Scene, drawn: boolean): number {
  const pacer = createPacer('adaptive');
  // The clock is put forward a tick each frame, so that reports come as often as in play.
  let at = 0;
  const inspector = new Inspector(game, { now: () => performance.now() + at });
  const frame = (): void => {
    const stall = inspector.step(0);
    if (stall && stall.kind !== 'halted') loaded.supply(stall);
    game.out.length = 0;
    if (drawn) draw(game);
    inspector.frameEnded(0, 0, 1, pacer);
    at += TICK_MS;
  };
  const ratio = (): number => {
    const off = microseconds(frame);
    const stop = inspector.profile(() => undefined);
    const on = microseconds(frame);
    stop();
    return on / off;
  };
  repeat(ratio, 10);
  return median(Array.from({ length: ROUNDS }, ratio)) - 1;
}

async function drawCalls(): Promise<void> {
  if (lacksChromium) return console.log(`Draw calls were not counted: ${lacksChromium}.`);
  const desk = new Desk();
  try {
    // Counted at the WebGL context, not by Koma's own tally.
    const { page } = await desk.browser([sample('village')], (page) =>
      page.addInitScript(`window.calls = 0;
        for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
          const real = WebGL2RenderingContext.prototype[name];
          WebGL2RenderingContext.prototype[name] = function (...args) { calls++; return real.apply(this, args); };
        }`),
    );
    const pilot = new Pilot(page);
    const count = (): Promise<number> =>
      page.evaluate('calls = 0; koma.runtime.session.redraw(); koma.runtime.session.frame(performance.now()); calls');
    await pilot.newGame();
    await pilot.until(() => koma.runtime!.view.backend === 'webgl');
    const walking = await count();
    await pilot.press('Enter');
    await pilot.ticks(60);
    console.log(`WebGL draw calls a frame in the village: ${walking}; with a message and a face: ${await count()}.`);
  } finally {
    await desk.close();
  }
}

const scenes = [
  sceneOf('village', sample('village')),
  sceneOf('village, tinted, in heavy rain', sample('village'), ({ state: { screen } }) =>
    Object.assign(screen, {
      weather: 1,
      weatherStrength: 2,
      tintCurrentRed: 60,
      tintFinishRed: 60,
      tintCurrentSat: 50,
      tintFinishSat: 50,
    }),
  ),
  ...process.argv.slice(2).map((path) => sceneOf(path, path)),
];

printHeadings(
  'Scene',
  'Quads',
  'Bytes a draw',
  'Bytes a tick and draw',
  'Draw µs',
  'Rasterise µs',
  'Profiler, of a frame',
  'Profiler, of a tick alone',
);
for (const scene of scenes) {
  const { game } = scene;
  const rasteriser = new Rasteriser();
  const tickAndDraw = (): void => {
    step(game, 0);
    game.out.length = 0;
    draw(game);
  };
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  printRow(
    scene.name,
    draw(game).list.count,
    bytesPerCall(() => draw(game)).toFixed(0),
    bytesPerCall(tickAndDraw).toFixed(0),
    typical(() => draw(game)).toFixed(0),
    typical(() => rasteriser.render(draw(game).list), 10).toFixed(0),
    percent(profilerOverhead(scene, true)),
    percent(profilerOverhead(scene, false)),
  );
}
console.log();
await drawCalls();
