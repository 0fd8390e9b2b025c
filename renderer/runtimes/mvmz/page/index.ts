import type { GuestBoot } from '../../../../playback/protocol/guest-page';
import { connect } from './bridge';
import { createLocalStorage } from './browser/local-storage';
import { repairBrowser } from './browser/repairs';
import { redirectWindowRequests } from './browser/window-requests';
import { GameController } from './game-controller';
import { installNode } from './node';
import { Disk } from './node/disk';

/** The first script of an MV or MZ game's page. */
function start(script: HTMLOrSVGScriptElement): void {
  const boot = JSON.parse(decodeURIComponent(script.dataset.boot ?? '')) as GuestBoot;
  // Some loaders find their own place by counting the page's scripts.
  script.remove();
  const { disk: link, send, listen } = connect(boot);
  const disk = new Disk(link, (path, code) => send({ type: 'writeFailed', path, code }));
  const game = new GameController(disk, send);

  repairBrowser();
  Object.defineProperty(window, 'localStorage', { value: createLocalStorage(disk), configurable: true });
  installNode(boot, disk, {
    ...redirectWindowRequests(send),
    refused: (power) => send({ type: 'powerRefused', power }),
  });
  // For DevTools and test runners: after `koma.hold(true)`, `koma.step(1)` advances the game by one tick.
  const { driver } = game;
  Object.assign(window, { koma: { hold: (on: boolean) => (driver.held = on), step: driver.step.bind(driver) } });

  listen((command) => game.handleCommand(command));
  send({ type: 'started' });
}

// A page that the game shows in a frame of its own is not a second game.
const isInGame = window.frameElement !== null && 'nw' in window.parent;
if (document.currentScript && !isInGame) start(document.currentScript);
