import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, Menu, type BrowserWindow } from 'electron';
import { messageOf } from '../../playback/protocol/failure';
import { handle } from '../../playback/protocol/handlers';
import { Closing, FocusChanged, FullScreenChanged, OpenRequested } from '../../playback/protocol/window';
import { PickGame, Quit, SetFullScreen, ToggleDevTools, UpdateMenu } from '../../playback/protocol/window';
import { appRoot } from '../app-root';
import { FILE_TYPES } from '../associations/file-types';
import { installAssociations } from '../associations/linux';
import type { HostContext, Service } from '../services/service';
import { menuTemplate, type MenuCommands } from './menu';
import { MENU_WORDS } from './menu-words';

const GAME_EXTENSIONS = [...FILE_TYPES.map(({ extension }) => extension), 'zip', 'nw', 'exe', 'ini', 'html'];
/** How long a closing window waits for the page to store where the game was left. */
const CLOSING_GRACE_MS = 4000;

/** The window's side of the protocol: its menu, full screen, focus and closing. */
export function windowService(window: BrowserWindow, context: HostContext, recentGames: MenuCommands['recentGames']): Service {
  let words = MENU_WORDS.en;

  async function pickGame(kind: 'file' | 'folder'): Promise<void> {
    const { desktop } = context;
    const path = await (kind === 'file' ? desktop?.pickFile(words.open, GAME_EXTENSIONS) : desktop?.pickFolder(words.openFolder));
    if (path) context.emit(OpenRequested, { path });
  }

  function associate(): void {
    try {
      installAssociations(ownCommand(), readFileSync(join(appRoot(), 'out', 'renderer', 'icon.png')));
      void dialog.showMessageBox(window, { message: words.associated });
    } catch (error) {
      void dialog.showMessageBox(window, { type: 'error', message: messageOf(error) });
    }
  }

  window.on('focus', () => context.emit(FocusChanged, true));
  window.on('blur', () => context.emit(FocusChanged, false));
  const fullScreenChanged = (on: boolean): void => {
    window.setMenuBarVisibility(!on);
    context.emit(FullScreenChanged, on);
  };
  window.on('enter-full-screen', () => fullScreenChanged(true));
  window.on('leave-full-screen', () => fullScreenChanged(false));
  window.on('close', (event) => {
    if (window.webContents.isCrashed() || window.webContents.isLoading()) return;
    event.preventDefault();
    context.emit(Closing, undefined);
    setTimeout(() => window.destroy(), CLOSING_GRACE_MS);
  });

  return {
    handlers: [
      handle(PickGame, pickGame),
      handle(SetFullScreen, (on) => window.setFullScreen(on)),
      handle(ToggleDevTools, () => {
        if (window.webContents.isDevToolsOpened()) window.webContents.closeDevTools();
        else window.webContents.openDevTools({ mode: 'detach', activate: false });
      }),
      handle(UpdateMenu, (state) => {
        words = MENU_WORDS[state.language];
        const commands = { pickGame: (kind: 'file' | 'folder') => void pickGame(kind), associate, recentGames };
        Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(context, state, commands)));
        window.setMenuBarVisibility(!window.isFullScreen());
      }),
      handle(Quit, () => void setImmediate(() => window.destroy())),
    ],
  };
}

/** What starts this very copy of Koma. */
function ownCommand(): string[] {
  const sandbox = app.commandLine.hasSwitch('no-sandbox') ? ['--no-sandbox'] : [];
  if (process.defaultApp) return [process.execPath, ...sandbox, appRoot()];
  // An AppImage's own executable is on a mount that goes away.
  return [process.env.APPIMAGE ?? process.execPath, ...sandbox];
}
