import { phrase, wordingOf } from '../locale/phrase';
import './no-eval';
import { GetLaunch } from '../playback/protocol/launch';
import { bridge, connect } from './backend';
import { translateForPage } from './page-language';
import { Player } from './player/player';
import { ToolDock } from './player/tool-dock';
import { followWindow } from './player/window-events';
import { preloadRuntimes } from './runtimes';
import { mountShell } from './shell';

const box = (id: string): HTMLElement => document.getElementById(id)!;

async function start(): Promise<void> {
  preloadRuntimes();
  const backend = await connect();
  const launch = await backend.call(GetLaunch, undefined);
  const player = new Player(backend, launch, box('stage'), new ToolDock(box('tools')));
  // For the DevTools console, and for tests.
  Object.assign(window, { koma: player });
  const path = launch.options.game ?? (launch.singleGame && '');
  if (path !== undefined) {
    void player.open(path, { options: launch.options });
    // Lets the screen turn to `opening` first, so that the library is not loaded for nothing.
    await new Promise<unknown>((resolve) => player.on('change', resolve));
  }
  followWindow(player, bridge?.pathOf);
  mountShell(box('shell'), player);
  if (launch.crashed) player.notice({ kind: 'other', level: 'warning', text: phrase('page.crashed') });
  if (path === undefined && launch.options.devtools) player.perform('devTools');

  const frame = (timeMs: number): void => {
    requestAnimationFrame(frame);
    player.input.poll(timeMs);
    player.runtime?.frame?.(timeMs);
  };
  requestAnimationFrame(frame);
}

start().catch((error: unknown) => {
  const textContent = translateForPage(phrase('page.couldNotStart', { cause: wordingOf(error) }));
  box('stage').replaceChildren(
    Object.assign(document.createElement('p'), { className: 'start-failure', role: 'alert', textContent }),
  );
});
