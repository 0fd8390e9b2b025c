import type { ShellModel } from '../model';
import { chooseFiles } from '../ui/files';

export function chooseReplay(shell: ShellModel): void {
  chooseFiles(shell, { accept: '.komareplay' }, async ([{ name, bytes }]) => {
    shell.closePanels();
    await shell.controller.playReplay(name, bytes);
  });
}
