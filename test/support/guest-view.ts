import { setTimeout as sleep } from 'node:timers/promises';
import type { ElectronApplication, Page } from 'playwright-core';

/** A guest's page, as a test drives it. Playwright does not see into a `<webview>`, so Electron is asked instead. */
export interface GuestView {
  /** Evaluates an expression in the game's page and awaits it. */
  run<Result = unknown>(expression: string): Promise<Result>;
  /** `key` is a name that both Electron and Playwright know, such as `Enter`, `F4` or `P`, or `Left`. */
  key(key: string, down: boolean): Promise<void>;
}

const POLL_MS = 50;
const ANSWER_MS = 2000;
export const SCENE_STARTED = 'Boolean(SceneManager._sceneStarted ?? SceneManager._scene.isStarted())';

export function electronGuest(app: ElectronApplication): GuestView {
  return {
    async run(expression) {
      const source = `(async () => ({ value: await (${expression}) }))().catch((error) => ({ error: String(error?.stack ?? error) }))`;
      const answer = await app.evaluate(({ webContents }, code) => {
        const view = webContents.getAllWebContents().find((contents) => contents.getType() === 'webview');
        if (!view || view.isLoading()) return { error: 'No game has loaded.' };
        return view.mainFrame.executeJavaScript(code) as Promise<{ value?: never; error?: string }>;
      }, source);
      if (answer.error) throw new Error(answer.error);
      return answer.value!;
    },
    key: (keyCode, down) =>
      app.evaluate(
        ({ webContents }, event) => {
          webContents
            .getAllWebContents()
            .find((contents) => contents.getType() === 'webview')
            ?.sendInputEvent(event);
        },
        { type: down ? ('keyDown' as const) : ('keyUp' as const), keyCode },
      ),
  };
}

export function browserGuest(page: Page): GuestView {
  return {
    run: async (expression) => page.mainFrame().childFrames()[0].evaluate(expression),
    key: (key, down) => page.keyboard[down ? 'down' : 'up'](key.replace(/^(Left|Right|Up|Down)$/, 'Arrow$1')),
  };
}

export async function tap(guest: GuestView, key: string): Promise<void> {
  await guest.key(key, true);
  await guest.key(key, false);
}

/** Waits for an expression to be true, through page loads and restarts. */
export async function until(guest: GuestView, expression: string, patienceMs = 40_000): Promise<void> {
  let last: unknown;
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(POLL_MS)) {
    // A question put to a page that is just leaving is never answered.
    last = await Promise.race([
      guest.run(expression).catch((error: unknown) => error),
      sleep(ANSWER_MS, 'no answer', { ref: false }),
    ]);
    if (last === true) return;
  }
  throw new Error(`Gave up waiting for ${expression}: ${String(last)}`);
}

/**
 * A page script that replaces the frame callback and the clock. `display.run(hz, seconds)` shows frames at once and
 * answers how many. A frame that overruns misses refreshes: by `display.spend(ms)`, or with `display.workTakesTime`
 * by the time that it really took.
 */
export const GUEST_DISPLAY = `{
  const realNow = performance.now.bind(performance);
  const waiting = new Map();
  let [time, spent, frameStart, lastId] = [0, 0, undefined, 0];
  performance.now = () => time + spent + (display.workTakesTime && frameStart !== undefined ? realNow() - frameStart : 0);
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.display = {
    workTakesTime: false,
    spend: (ms) => void (spent += ms),
    run(hz, seconds) {
      let frames = 0;
      for (const end = time + seconds * 1000 - 1e-3; time < end; frames++) {
        const callbacks = [...waiting.values()];
        waiting.clear();
        frameStart = realNow();
        for (const callback of callbacks) callback(time);
        time += (Math.max(1, Math.ceil(((performance.now() - time) * hz) / 1000)) * 1000) / hz;
        [frameStart, spent] = [undefined, 0];
      }
      return frames;
    },
  };
}`;
