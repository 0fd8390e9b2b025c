import { dialog, shell, type BrowserWindow, type OpenDialogOptions } from 'electron';
import type { Desktop } from '../services/service';

export function desktopOf(window: BrowserWindow): Desktop {
  const pick = async (options: OpenDialogOptions): Promise<string | undefined> =>
    (await dialog.showOpenDialog(window, options)).filePaths[0];
  return {
    pickFolder: (title) => pick({ title, properties: ['openDirectory', 'createDirectory'] }),
    pickFile: (title, extensions) =>
      pick({
        title,
        properties: ['openFile'],
        filters: [{ name: extensions.join(', '), extensions: [...extensions] }],
      }),
    pickSaveAs: async (title, defaultPath) =>
      (await dialog.showSaveDialog(window, { title, defaultPath })).filePath || undefined,
    reveal: (path) => shell.showItemInFolder(path),
  };
}
