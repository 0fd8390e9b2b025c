import type { SaveSlots } from '../../engine/state/game';
import { namingFile } from '../../formats/binary';
import { readSave, type Save } from '../../formats/lcf';
import type { GameFile } from '../content';
import { messageOf } from '../protocol/failure';
import type { SaveFile } from '../protocol/games';
import type { Notice } from '../protocol/notices';

/** A damaged save shows as such and is named in a notice; the other slots work. */
export function decodeSaves(files: readonly SaveFile[], codePage: number, notify: (notice: Notice) => void): SaveSlots {
  const decode = ({ name, bytes }: GameFile): Save | 'damaged' => {
    try {
      return namingFile(name, () => readSave(bytes, { codePage }));
    } catch (error) {
      notify({ kind: 'game-warning', level: 'warning', text: messageOf(error), subject: name });
      return 'damaged';
    }
  };
  return new Map(files.map((file) => [file.slot, decode(file)]));
}
