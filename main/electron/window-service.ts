import { resolve } from 'node:path';
import { app, dialog, powerSaveBlocker, shell, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { handle } from '../../playback/protocol/handlers';
import {
  Closing,
  FocusChanged,
  FullScreenChanged,
  IsFullScreen,
  KeepAwake,
  KeepOpen,
  Quit,
  SetFullScreen,
  ToggleDevTools,
} from '../../playback/protocol/window';
import type { Desktop, HostContext, Service } from '../services/service';
import type { WindowMemory } from './window-memory';

/** How long a closing window waits for the page to store where the game was left. */
const CLOSING_GRACE_MS = 4000;

/** The window's side of the protocol: full screen, focus, the display's sleep, DevTools and closing. */
export function windowService(window: BrowserWindow, context: HostContext): Service {
  const { webContents } = window;
  const fullScreenChanged = (on: boolean): void => {
    window.setMenuBarVisibility(!on);
    context.emit(FullScreenChanged, on);
  };
  let blocker: number | undefined;
  let grace: NodeJS.Timeout | undefined;
  let mayStay = true;
  app.once('before-quit', () => (mayStay = false));
  const destroy = (): void => void (window.isDestroyed() || window.destroy());

  window.on('focus', () => context.emit(FocusChanged, true));
  window.on('blur', () => context.emit(FocusChanged, false));
  window.on('enter-full-screen', () => fullScreenChanged(true));
  window.on('leave-full-screen', () => fullScreenChanged(false));
  window.on('close', (event) => {
    if (webContents.isCrashed() || webContents.isLoadingMainFrame()) return;
    event.preventDefault();
    context.emit(Closing, { mayStay });
    grace ??= setTimeout(destroy, CLOSING_GRACE_MS);
  });

  return {
    handlers: [
      handle(SetFullScreen, (on) => window.setFullScreen(on)),
      handle(IsFullScreen, () => window.isFullScreen()),
      handle(KeepAwake, (on) => {
        if (blocker !== undefined) powerSaveBlocker.stop(blocker);
        blocker = on ? powerSaveBlocker.start('prevent-display-sleep') : undefined;
      }),
      handle(ToggleDevTools, () => {
        if (webContents.isDevToolsOpened()) webContents.closeDevTools();
        else webContents.openDevTools({ mode: 'detach', activate: false });
      }),
      handle(KeepOpen, () => (grace = void clearTimeout(grace))),
      handle(Quit, () => void setImmediate(destroy)),
    ],
  };
}

export function desktopOf(window: BrowserWindow, memory: WindowMemory): Desktop {
  const pick = async (options: OpenDialogOptions): Promise<string | undefined> =>
    memory.notePicked((await dialog.showOpenDialog(window, { ...options, defaultPath: memory.folder })).filePaths[0]);
  return {
    pickFolder: (title) => pick({ title, properties: ['openDirectory', 'createDirectory'] }),
    pickFile: (title, extensions) =>
      pick({
        title,
        properties: ['openFile'],
        filters: [{ name: extensions.join(', '), extensions: [...extensions] }],
      }),
    pickSaveAs: async (title, name) => {
      const { folder } = memory;
      const defaultPath = folder === undefined ? name : resolve(folder, name);
      return memory.notePicked((await dialog.showSaveDialog(window, { title, defaultPath })).filePath || undefined);
    },
    reveal: (path) => shell.showItemInFolder(path),
  };
}
