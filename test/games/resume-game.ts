import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import type { MvmzProject } from '../../main/kinds/mvmz/project';
import { Desk } from '../support/app';
import { electronGuest, until } from '../support/guest-view';
import { waitInPage } from '../support/player';
import { ON_MAP, Sitting, startNewGame } from './play-game';

export interface Resumed {
  isSame: boolean;
  notes: string[];
}

const KEYS = ['Enter', 'Down', 'Right', 'Enter', 'Up', 'Left', 'Left', 'Down'];
/** These end messages and choices, and close menus and name entry. */
const KEYS_TO_REST = { onMap: ['Enter', 'Enter', 'Enter', 'Escape'], offMap: ['Escape', 'Enter', 'Shift', 'Enter'] };
const LEAST_KEYS = 24;
const MOST_KEYS = 150;
const TICKS_AFTER = 120;
const IS_QUIET = `${ON_MAP} && !SceneManager._nextScene && !$gameMessage.isBusy() && !$gamePlayer.isTransferring()`;
const PLACE = `JSON.stringify({
  tile: [$gameMap.mapId(), $gamePlayer.x, $gamePlayer.y],
  switches: $gameSwitches._data,
  selfSwitches: $gameSelfSwitches._data,
  variables: $gameVariables._data,
  party: [$gameParty.gold(), $gameParty._items, $gameParty.allMembers().map((one) => [one.actorId(), one.level, one.hp, one.mp])],
}, (key, value) => (key.startsWith('@') ? undefined : value))`;
/** Looks as the map's scene starts, before parallel events have counted on. */
const WATCH_ARRIVAL = `(() => {
  const { start } = Scene_Map.prototype;
  Scene_Map.prototype.start = function () {
    if (window.hasLoaded) window.arrival ??= ${PLACE};
    start.call(this);
  };
  const { extractSaveContents } = DataManager;
  DataManager.extractSaveContents = function (contents) {
    window.hasLoaded = true;
    extractSaveContents.call(this, contents);
  };
})()`;

/** Plays a little, kills Koma once it has stored the place, and compares that with where the next start resumes. */
export async function resumeGame(project: MvmzProject, shots?: { folder: string; name: string }): Promise<Resumed> {
  const desk = new Desk();
  const notes = new Set<string>();
  try {
    const left = await playAndKill(desk, project, notes);
    const { app, page } = await desk.electron([]);
    // Before the game's boot ends, whichever way the timing goes.
    await app.evaluate(({ app: electron }, script) => {
      electron.on('web-contents-created', (_event, view) =>
        view.on('dom-ready', () => void view.mainFrame.executeJavaScript(script)),
      );
    }, `{ const watch = () => ${WATCH_ARRIVAL}; document.readyState === 'complete' ? watch() : addEventListener('load', watch); koma.hold(true); }`);
    await waitInPage(page, 'window.koma');
    await page.evaluate(`koma.open(${JSON.stringify(project.path)})`);
    const guest = electronGuest(app);
    await until(guest, `document.readyState === 'complete'`);
    const arrival = await guest.run<string | undefined>('window.arrival');
    if (!arrival) throw new Error(`It did not resume. ${await noticesOf(page)}`);
    const sitting = new Sitting(app, page, notes);
    await sitting.boot();
    await sitting.step(TICKS_AFTER);
    if (shots) {
      mkdirSync(shots.folder, { recursive: true });
      await sitting.photograph(join(shots.folder, `${shots.name}-resumed.png`));
    }
    const [before, after] = [left, arrival].map((json) => JSON.parse(json) as Record<string, unknown>);
    const changed = Object.keys(before).filter((part) => JSON.stringify(before[part]) !== JSON.stringify(after[part]));
    return { isSame: changed.length === 0, notes: changed.map((part) => `Resumed with other ${part}`) };
  } catch (error) {
    return { isSame: false, notes: [`Resuming: ${(error as Error).message.split('\n')[0]}`] };
  } finally {
    await desk.close();
  }
}

async function playAndKill(desk: Desk, project: MvmzProject, notes: Set<string>): Promise<string> {
  const { app, page } = await desk.electron([project.path]);
  const sitting = new Sitting(app, page, notes);
  await sitting.boot();
  await startNewGame(sitting, { notes, newGame: false });
  for (let pressed = 0; pressed < LEAST_KEYS; pressed++) await sitting.press(KEYS[pressed % KEYS.length]);
  // A game that stays in a scene of its own is killed there, and must still come back the same.
  for (let pressed = 0; pressed < MOST_KEYS && !(await sitting.run(IS_QUIET)); pressed++) {
    // A cutscene is quiet for a single tick between two messages.
    await sitting.pressUntil(KEYS_TO_REST[(await sitting.run(ON_MAP)) ? 'onMap' : 'offMap'][pressed % 4], IS_QUIET);
  }
  const left = await sitting.run<string>(PLACE);
  // Listing stores the place, as every fifth second does.
  const slots = await page.evaluate<{ slot: string }[]>('koma.listStates()');
  if (!slots.some(({ slot }) => slot === 'resume')) throw new Error(`No place was kept. ${await noticesOf(page)}`);
  app.process().kill('SIGKILL');
  return left;
}

async function noticesOf(page: Page): Promise<string> {
  return (await page.locator('.toast').allTextContents()).join(' ');
}
