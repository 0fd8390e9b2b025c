import { ipcMain, type BrowserWindow } from 'electron';
import { CALL_CHANNEL, SIGNAL_CHANNEL } from '../../playback/protocol/bridge';
import type { Reply } from '../../playback/protocol/channel';
import type { Dispatch } from '../../playback/protocol/handlers';
import { PAGE_URL } from './window';

/** Returns the calls of Koma's own page, and of no other frame. */
export function answerCalls(window: BrowserWindow, dispatch: Dispatch): void {
  const { webContents } = window;
  ipcMain.handle(CALL_CHANNEL, ({ sender, senderFrame }, name: unknown, input: unknown): Reply | Promise<Reply> => {
    const isPage = sender === webContents && senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL);
    return isPage ? dispatch(name, input) : { ok: false, message: 'Koma answers only its own page.' };
  });
}

export function sendSignal(window: BrowserWindow, name: string, payload: unknown): void {
  if (!window.isDestroyed() && !window.webContents.isCrashed()) window.webContents.send(SIGNAL_CHANNEL, name, payload);
}
