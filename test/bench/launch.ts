// From launch to a game's first title frame, beside an empty Electron window's first frame. The game is the first argument.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Desk, ELECTRON, firstMatch, IS_ROOT, lacksElectron, ROOT, SOFTWARE_GL } from '../support/app';
import { SHARED } from '../support/shared';
import { writeFiles } from '../support/temp-folder';
import { median } from './figures';

const ROUNDS = 9;
const game = process.argv[2] ?? join(SHARED, 'games/allreise');
if (lacksElectron) throw new Error(lacksElectron);
if (!existsSync(game)) throw new Error(`${game} is missing: name a game, or set KOMA_SHARED`);

/** Runs first in both apps. It asks the page, once loaded, for the wall-clock time of its mark. */
const REPORTER = `
  const { app } = require('electron');
  app.once('web-contents-created', (_, contents) => contents.once('dom-ready', async () => {
    console.log('first frame', await contents.executeJavaScript(\`new Promise((done) => new PerformanceObserver((list) => {
      const [mark] = list.getEntriesByName('koma:first-frame');
      if (mark) done(performance.timeOrigin + mark.startTime);
    }).observe({ type: 'mark', buffered: true }))\`));
    app.exit();
  }));`;
const EMPTY_APP = {
  'package.json': '{"name": "empty", "main": "main.cjs"}',
  'main.cjs': `const { app, BrowserWindow } = require('electron');
    app.whenReady().then(() => new BrowserWindow({ width: 960, height: 720 }).loadFile('index.html'));`,
  'index.html': `<script>requestAnimationFrame(() => performance.mark('koma:first-frame'))</script>`,
};

const desk = new Desk();
const empty = writeFiles(join(desk.home, 'empty'), EMPTY_APP);
const reporter = join(writeFiles(desk.home, { 'reporter.cjs': REPORTER }), 'reporter.cjs');

async function launchMs(...args: string[]): Promise<number> {
  const env = await desk.environment();
  const flags = [...SOFTWARE_GL, ...(IS_ROOT ? ['--no-sandbox'] : []), '--require', reporter];
  const start = Date.now();
  const child = desk.start(ELECTRON!, [...flags, ...args], env);
  child.stderr!.resume();
  const [at] = await Promise.all([firstMatch(child.stdout!, /(?<=first frame )[\d.]+/), once(child, 'exit')]);
  return Number(at) - start;
}

try {
  const times = { empty: [] as number[], koma: [] as number[] };
  // In turns, so that both meet the same noise.
  for (let round = 0; round < ROUNDS; round++) {
    times.empty.push(await launchMs(empty));
    times.koma.push(await launchMs(ROOT, game));
  }
  const [bare, koma] = [median(times.empty), median(times.koma)];
  console.log(
    `To the first title frame: ${koma.toFixed(0)} ms, ${(koma / bare).toFixed(2)}x an empty window's ${bare.toFixed(0)} ms.`,
  );
} finally {
  await desk.close();
}
