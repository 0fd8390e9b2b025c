import { phrase, wordingOf } from '../locale/phrase';
import './no-eval';
import { GetLaunch } from '../playback/protocol/launch';
import { bridge, connect } from './backend';
import { translateForPage } from './page-language';
import { Player } from './player/player';
import { ToolDock } from './player/tool-dock';
import { followWindow } from './player/window-events';
import { preloadRuntimes } from './runtimes';

// A game that is launched goes first. The shell follows once it has had time to draw, or to show a slow opening.
const FIRST_FRAME_MS = 150;
const QUICK_OPENING_MS = 700;

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const box = (id: string): HTMLElement => document.getElementById(id)!;

async function start(): Promise<void> {
  preloadRuntimes();
  const backend = await connect();
  const launch = await backend.call(GetLaunch, undefined);
  const player = new Player(backend, launch, box('stage'), new ToolDock(box('tools')));
  // For the DevTools console, and for tests.
  Object.assign(window, { koma: player });
  const path = launch.options.game ?? (launch.singleGame && '');
  followWindow(player, bridge?.pathOf);

  const frame = (timeMs: number): void => {
    requestAnimationFrame(frame);
    player.input.poll(timeMs);
    player.runtime?.frame?.(timeMs);
  };
  requestAnimationFrame(frame);

  const forShell: (() => void)[] = [];
  const holds = [
    player.on('notice', (notice) => forShell.push(() => player.notice(notice))),
    player.on('command', (command) => forShell.push(() => player.perform(command))),
  ];
  if (path !== undefined) {
    const shown = player.open(path, { options: launch.options }).then(() => wait(FIRST_FRAME_MS));
    await Promise.race([shown, wait(QUICK_OPENING_MS)]);
  }
  const { mountShell } = await import('./shell');
  for (const stop of holds) stop();
  mountShell(box('shell'), player);
  for (const send of forShell) send();
  if (launch.crashed) player.notice({ kind: 'other', level: 'warning', text: phrase('page.crashed') });
  if (path === undefined && launch.options.devtools) player.perform('devTools');
}

start().catch((error: unknown) => {
  const textContent = translateForPage(phrase('page.couldNotStart', { cause: wordingOf(error) }));
  box('stage').replaceChildren(
    Object.assign(document.createElement('p'), { className: 'start-failure', role: 'alert', textContent }),
  );
});
