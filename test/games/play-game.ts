import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ElectronApplication, Page } from 'playwright-core';
import type { MvmzProject } from '../../main/kinds/mvmz/project';
import { joinPath } from '../../playback/sandbox/paths';
import type { GuestMessage } from '../../playback/protocol/guest-messages';
import { Desk } from '../support/app';
import { electronGuest, SCENE_STARTED, until, type GuestView } from '../support/guest-view';
import { writeFiles } from '../support/temp-folder';

export interface Outcome {
  newGame: boolean;
  ticks: number;
  saved: boolean;
  loaded: boolean;
  shipped: { loaded: number; total: number };
  /** Why it stopped short: the words of Koma's panel, where there was one. */
  cause?: string;
  notes: Set<string>;
}

export const TICKS = 3000;
const TICKS_PER_KEY = 12;
const TICKS_PER_DRAW = 300;
const KEYS_TO_REACH_MAP = 150;
const NOTICE_MS = 1500;
const LOAD_PATIENCE_MS = 120_000;
const ARROWS = ['Up', 'Down', 'Left', 'Right', 'Down', 'Right'];
const CONFIRMS = ['Enter', 'Enter', 'Enter', 'Enter'];
/** From the boldest to the gentlest. */
export const KEY_SETS = {
  'all keys': [...CONFIRMS, ...ARROWS, 'Escape'],
  'arrows and confirm': [...CONFIRMS, ...ARROWS],
  'arrows alone': ARROWS,
};
export const ON_MAP = `SceneManager._scene instanceof Scene_Map && ${SCENE_STARTED}`;
const POSITION =
  'JSON.stringify([$gameMap.mapId(), $gamePlayer.x, $gamePlayer.y, $gameParty.steps(), $gameParty.gold()])';
/** Lighting plugins draw into textures on every tick, which takes software WebGL a fifth of a second each time. */
const SKIPPABLE_GL = `[WebGLRenderingContext, WebGL2RenderingContext].forEach(({ prototype }) => {
  for (const name of ['drawArrays', 'drawElements', 'clear']) {
    const real = prototype[name];
    prototype[name] = function (...args) { if (!window.skipsGl) real.apply(this, args); };
  }
})`;

/** One run of the app, with the game's loop held so that the runner steps it. */
export class Sitting {
  private ticks = 0;
  private readonly guest: GuestView;

  constructor(
    private readonly app: ElectronApplication,
    private readonly shell: Page,
    private readonly notes: Set<string>,
  ) {
    this.guest = electronGuest(app);
  }

  run<Result>(expression: string): Promise<Result> {
    return this.guest.run<Result>(expression);
  }

  async boot(): Promise<void> {
    await this.shell.evaluate(
      `window.heard = []; addEventListener('ipc-message', (event) => heard.push(event.args[0]), true)`,
    );
    await until(this.guest, `(koma.hold(true), document.readyState === 'complete')`);
    await this.stepUntil(`SceneManager._scene && !(SceneManager._scene instanceof Scene_Boot) && ${SCENE_STARTED}`);
    await this.run(SKIPPABLE_GL);
    // Keys pressed at random would sooner or later choose "Quit".
    await this.run('void (SceneManager.exit = SceneManager.terminate = () => {})');
  }

  /** Counts only ticks of a started scene. Movies run on the clock, so they are wound to their end. */
  async step(ticks: number): Promise<void> {
    const deadline = Date.now() + LOAD_PATIENCE_MS;
    for (const goal = this.ticks + ticks; this.ticks < goal;) {
      const draws = this.ticks % TICKS_PER_DRAW < TICKS_PER_KEY;
      const done = await this.run<number>(`(() => {
        for (const movie of document.querySelectorAll('video')) if (!movie.paused && movie.duration) movie.currentTime = movie.duration;
        const started = ${SCENE_STARTED};
        window.skipsGl = ${!draws};
        const done = koma.step(${goal - this.ticks}, ${draws});
        return started ? done : 0;
      })()`);
      this.ticks += done;
      await this.listen();
      if (done === 0) await sleep(20);
      if (Date.now() > deadline) throw new Error('A scene never finished loading.');
    }
  }

  async stepUntil(condition: string): Promise<void> {
    const check = `(() => { koma.step(4, false); try { return Boolean(${condition}); } catch { return false; } })()`;
    for (const deadline = Date.now() + LOAD_PATIENCE_MS; !(await this.run(check)); await sleep(20)) {
      await this.listen();
      if (Date.now() > deadline) throw new Error(`Gave up waiting for ${condition}`);
    }
  }

  /** Returns whether the game's own Input saw the key. */
  async press(key: string): Promise<boolean> {
    await this.guest.key(key, true);
    await this.step(TICKS_PER_KEY - 2);
    const seen = await this.run<boolean>('Object.values(Input._currentState).includes(true)');
    await this.guest.key(key, false);
    await this.step(2);
    return seen;
  }

  /** Taps a key, and stops on the very tick on which `condition` holds, if it does within a second. */
  async pressUntil(key: string, condition: string): Promise<void> {
    for (const down of [true, false]) {
      await this.guest.key(key, down);
      await this.run(`(() => { for (let left = 30; left > 0 && !(${condition}); left--) koma.step(1, false); })()`);
    }
    await this.listen();
  }

  /** MV answers a boolean and MZ a promise. */
  dataManager(call: string): Promise<boolean> {
    return this.run(`Promise.resolve(DataManager.${call}).then((result) => result !== false, () => false)`);
  }

  async photograph(path: string): Promise<void> {
    await this.run('(window.skipsGl = false, koma.step(1))').catch(() => {});
    await this.shell.screenshot({ path });
  }

  close(): Promise<void> {
    return this.app.close();
  }

  private async listen(): Promise<void> {
    for (const message of await this.shell.evaluate<GuestMessage[]>('heard.splice(0)')) {
      if (message.type === 'networkBlocked') this.notes.add(`denied ${message.host}`);
      if (message.type === 'savedElsewhere') this.notes.add('told that it saves elsewhere');
      if (message.type === 'powerRefused') this.notes.add(`refused ${message.power}`);
      if (message.type === 'writeFailed') throw new Error(`${message.path}: ${message.code}`);
      if (['link', 'alert', 'saveDamaged'].includes(message.type)) {
        await this.shell.evaluate(`document.querySelector('.guest-dialog button')?.click()`);
      }
      if (message.type !== 'fault') continue;
      const { summary, event, plugin, source, stack } = message.fault;
      const words = [summary, event, plugin ?? source].filter(Boolean).join('; ');
      if (message.fatal) throw new Error(words, { cause: stack });
      this.notes.add(words);
    }
  }
}

/** Starts a new game, plays it by seeded keys, saves, and after a restart loads that save and the shipped ones. */
export async function playGame(
  project: MvmzProject,
  keys: string[],
  shots?: { folder: string; name: string },
): Promise<Outcome> {
  const shippedSlots = project.files
    .fileNames(joinPath(project.layout.contentDir, 'save'))
    .flatMap((name) => /^file(\d+)\.(?:rpg|rmmz)save$/.exec(name)?.slice(1).map(Number) ?? []);
  const shipped = { loaded: 0, total: shippedSlots.length };
  const outcome: Outcome = { newGame: false, ticks: 0, saved: false, loaded: false, shipped, notes: new Set() };
  const desk = new Desk();
  // The second sitting is to load the game's own save.
  writeFiles(desk.userDir, { 'settings.json': JSON.stringify({ version: 1, global: { resume: false } }) });
  let sitting: Sitting | undefined;
  const sit = async (): Promise<Sitting> => {
    await sitting?.close();
    const { app, page } = await desk.electron([project.path]);
    sitting = new Sitting(app, page, outcome.notes);
    await sitting.boot();
    return sitting;
  };

  try {
    const first = await sit();
    await startNewGame(first, outcome);
    await playOn(first, outcome, keys);
    const slot = 1 + Math.max(0, ...shippedSlots);
    const position = await first.run(POSITION);
    outcome.saved = await first.dataManager(`saveGame(($gameSystem.onBeforeSave(), ${slot}))`);
    await sleep(NOTICE_MS);
    await first.step(1);

    const second = await sit();
    for (const other of shippedSlots) shipped.loaded += Number(await second.dataManager(`loadGame(${other})`));
    if (!(await second.dataManager(`loadGame(${slot})`))) throw new Error('The save did not load.');
    if ((await second.run(POSITION)) !== position) throw new Error('The save loaded another position.');
    // A title that waits for a key would never let go.
    await second.run('void (SceneManager._scene.isBusy = () => false)');
    await second.run('void (SceneManager.goto(Scene_Map), $gameSystem.onAfterLoad())');
    await second.stepUntil(ON_MAP);
    await second.step(60);
    outcome.loaded = true;
  } catch (error) {
    outcome.cause = (error as Error).message.split('\n')[0].replace(/\.$/, '');
    if (shots) console.error(error);
  }
  if (shots) {
    mkdirSync(shots.folder, { recursive: true });
    await sitting?.photograph(join(shots.folder, `${shots.name}.png`)).catch(() => {});
  }
  await desk.close();
  return outcome;
}

export async function startNewGame(sitting: Sitting, outcome: Pick<Outcome, 'notes' | 'newGame'>): Promise<void> {
  for (let presses = 0; presses < KEYS_TO_REACH_MAP && !(await sitting.run(ON_MAP)); presses++) {
    // With saves present the title's cursor starts on Continue.
    await sitting.run(
      `SceneManager._scene instanceof Scene_Title && SceneManager._scene._commandWindow?.selectSymbol('newGame')`,
    );
    await sitting.press('Enter');
  }
  if (!(await sitting.run(ON_MAP))) {
    outcome.notes.add('new game started through DataManager');
    await sitting.run('void (DataManager.setupNewGame(), SceneManager.goto(Scene_Map))');
    await sitting.stepUntil(ON_MAP);
  }
  outcome.newGame = true;
}

async function playOn(sitting: Sitting, outcome: Outcome, keys: string[]): Promise<void> {
  let seen = 0;
  for (let dice = 1; outcome.ticks < TICKS; outcome.ticks += TICKS_PER_KEY) {
    dice = (dice * 48271) % 0x7fffffff;
    seen += Number(await sitting.press(keys[dice % keys.length]));
  }
  if (seen < TICKS / TICKS_PER_KEY / 2) throw new Error(`The game saw only ${seen} of the keys.`);
}
