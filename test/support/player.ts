import { join } from 'node:path';
import type { Page } from 'playwright-core';
import type { State } from '../../engines/rm2k';
import type { Notice } from '../../playback/protocol/notices';
import type { Player } from '../../renderer/player/player';
import type { Rm2kRuntime } from '../../renderer/runtimes/rm2k';
import { ROOT } from './app';

declare global {
  /** The page's player, with a 2000/2003 game if it has one. */
  const koma: Player & { runtime?: Rm2kRuntime };
}

export const sample = (name: string): string => join(ROOT, 'samples', name);

const PATIENCE_MS = 60_000;
const POLL_MS = 20;

/** Playwright's `waitForFunction` needs `eval`, which the page's policy forbids. */
export async function waitInPage(page: Page, expression: string): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; !(await page.evaluate(`Boolean(${expression})`));) {
    if (Date.now() > deadline) {
      const screen = await page.evaluate('JSON.stringify(window.koma?.state.screen)');
      throw new Error(`Gave up waiting for ${expression}. The screen is ${screen}.`);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** Drives a 2000/2003 game in a page with real key presses. It waits on the game's ticks, never on the clock. */
export class Pilot {
  constructor(readonly page: Page) {}

  /** `test` runs in the page, so it can use nothing from around it but `argument`. */
  async until<A>(test: (state: State, argument: A) => unknown, argument?: A): Promise<void> {
    const state = 'window.koma?.runtime?.session?.game.state';
    await waitInPage(this.page, `${state} && (${test})(${state}, ${JSON.stringify(argument)})`);
  }

  read<T>(pick: (state: State) => T): Promise<T> {
    return this.page.evaluate(`(${pick})(koma.runtime.session.game.state)`);
  }

  tick(): Promise<number> {
    return this.page.evaluate('koma.runtime.session.timeline.tick');
  }

  async ticks(count: number): Promise<void> {
    const target = (await this.tick()) + count;
    await waitInPage(this.page, `koma.runtime.session.timeline.tick >= ${target}`);
  }

  /** Waits until a scene of this kind is on top and takes input. */
  async scene(kind: string): Promise<void> {
    await this.until(
      ({ stage }, wanted) => stage.scenes.at(-1)?.kind === wanted && !stage.entering && !stage.change,
      kind,
    );
    await this.until(({ updates }, from) => updates > from + 15, await this.read(({ updates }) => updates));
  }

  async press(key: string): Promise<void> {
    await this.page.keyboard.press(key);
    await this.ticks(3);
  }

  /** Presses a key over and over, as through a dialogue. */
  async pressUntil(key: string, test: (state: State) => unknown): Promise<void> {
    while (!(await this.read(test))) await this.press(key);
  }

  /** One tile. */
  async walk(key: string): Promise<void> {
    // Sent together: on a busy machine the round trip between the two can outlast a step.
    await Promise.all([this.page.keyboard.down(key), this.page.keyboard.up(key)]);
    await this.ticks(20);
  }

  async newGame(): Promise<void> {
    await this.scene('title');
    await this.page.keyboard.press('Enter');
    await this.scene('map');
  }

  /** Collects the player's notices from now on. Returns a function that gives them. */
  async watchNotices(): Promise<() => Promise<Notice[]>> {
    await this.page.evaluate('window.heard = []; koma.on("notice", (notice) => heard.push(notice)); 0');
    return () => this.page.evaluate('heard');
  }
}
