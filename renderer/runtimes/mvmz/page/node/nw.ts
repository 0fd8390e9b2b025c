import { EventEmitter } from 'events';
import type { Closing } from './closing';
import { ROOT } from './process';

export interface NwOptions {
  manifest: Record<string, unknown>;
  testPlay: boolean;
  /** What becomes `nw.Window.get()`. */
  windowEvents: EventEmitter;
  closing: Closing;
  resizeTo(width: number, height: number): void;
  openLink(url: string): void;
  fullScreen: { readonly on: boolean; set(on: boolean): void };
}

/** The window is Koma's, so a game that moves or decorates it is heard out and ignored. */
const IGNORED_WINDOW_METHODS = [
  ...['focus', 'blur', 'show', 'hide', 'maximize', 'unmaximize', 'minimize', 'restore', 'requestAttention'],
  ...['moveTo', 'moveBy', 'resizeTo', 'resizeBy', 'setPosition', 'setInnerWidth', 'setInnerHeight'],
  ...['setMinimumSize', 'setMaximumSize', 'setResizable', 'setAlwaysOnTop', 'setVisibleOnAllWorkspaces'],
  ...['setShowInTaskbar', 'setProgressBar', 'setBadgeLabel', 'setShadow', 'closeDevTools', 'capturePage'],
];
const IGNORED_APP_METHODS = [
  ...['clearCache', 'clearAppCache', 'setProxyConfig', 'setCrashDumpDir', 'registerGlobalHotKey'],
  ...['unregisterGlobalHotKey', 'addOriginAccessWhitelistEntry', 'removeOriginAccessWhitelistEntry'],
];

function ignoring(names: readonly string[]): Record<string, () => void> {
  return Object.fromEntries(names.map((name) => [name, () => {}]));
}

/** A menu item, tray icon or shortcut: it keeps its options and is never shown. */
class Widget extends EventEmitter {
  constructor(options?: object) {
    super();
    Object.assign(this, ignoring(['popup', 'createMacBuiltin']), options);
  }

  remove(): void {}
}

class Menu extends Widget {
  items: unknown[] = [];

  append(item: unknown): void {
    this.items.push(item);
  }

  insert(item: unknown, index: number): void {
    this.items.splice(index, 0, item);
  }

  removeAt(index: number): void {
    this.items.splice(index, 1);
  }
}

/** The global `nw`, which is also `require('nw.gui')`. */
export function createNw(options: NwOptions): object {
  const { manifest, testPlay, closing, openLink } = options;
  const mainWindow = createWindow(options);
  const argv = testPlay ? ['test'] : [];
  const bounds = { x: 0, y: 0, width: screen.width, height: screen.height };
  const clipboard = createClipboard();
  const Screen = Object.assign(new EventEmitter(), {
    screens: [{ id: 0, bounds, work_area: bounds, scaleFactor: devicePixelRatio }],
    Init: (): unknown => Screen,
  });
  return {
    App: Object.assign(new EventEmitter(), ignoring(IGNORED_APP_METHODS), {
      manifest,
      argv,
      fullArgv: argv,
      filteredArgv: [],
      dataPath: ROOT,
      startPath: ROOT,
      quit: closing.quit,
      closeAllWindows: closing.close,
    }),
    Window: {
      get: () => mainWindow,
      getAll: (take: (windows: object[]) => void) => take([mainWindow]),
      // Second windows are editing tools and manuals. One that never loads keeps their code asleep.
      open(url: string) {
        openLink(url);
        return Object.assign(new EventEmitter(), ignoring([...IGNORED_WINDOW_METHODS, 'close']));
      },
    },
    Shell: { openExternal: openLink, ...ignoring(['openItem', 'showItemInFolder']) },
    Clipboard: { get: () => clipboard },
    Screen,
    Menu,
    MenuItem: Widget,
    Tray: Widget,
    Shortcut: Widget,
  };
}

function createWindow({ windowEvents, closing, resizeTo, fullScreen }: NwOptions): object {
  const devTools = Object.assign(new EventEmitter(), ignoring([...IGNORED_WINDOW_METHODS, 'close']));
  const enter = (): void => fullScreen.set(true);
  const leave = (): void => fullScreen.set(false);
  const toggle = (): void => fullScreen.set(!fullScreen.on);
  const mainWindow = Object.assign(windowEvents, ignoring(IGNORED_WINDOW_METHODS), {
    window,
    x: 0,
    y: 0,
    title: '',
    zoomLevel: 0,
    menu: null,
    close: closing.close,
    resizeTo,
    resizeBy: (across: number, down: number) => resizeTo(innerWidth + across, innerHeight + down),
    reload: () => location.reload(),
    reloadIgnoringCache: () => location.reload(),
    showDevTools: () => devTools,
    isDevToolsOpen: () => false,
    enterFullscreen: enter,
    leaveFullscreen: leave,
    toggleFullscreen: toggle,
    enterKioskMode: enter,
    leaveKioskMode: leave,
    toggleKioskMode: toggle,
  });
  for (const name of ['focus', 'blur']) addEventListener(name, () => mainWindow.emit(name));
  addEventListener('load', () => mainWindow.emit('loaded'));
  return Object.defineProperties(mainWindow, {
    width: { get: () => innerWidth, set() {} },
    height: { get: () => innerHeight, set() {} },
    isFullscreen: { get: () => fullScreen.on, set: fullScreen.set },
  });
}

/** The game's own: the player's clipboard may hold passwords. */
function createClipboard(): object {
  let contents = '';
  return {
    get: () => contents,
    set: (text: unknown) => void (contents = String(text)),
    clear: () => void (contents = ''),
    readAvailableTypes: () => (contents ? ['text'] : []),
  };
}
