// A process that saves, for tests to kill or starve: `saver FOLDER FIRST_GOLD [COUNT]`. It prints the gold of each save
// once it is stored, or the failure.
import { writeSync } from 'node:fs';
import { SlotStore } from '../../main/kinds/rm2k/slot-store';
import { saveWithGold } from './lcf-game';

const SLOTS = 3;
/** About 80 KB a save, so that writing one takes a while. */
const VARIABLES = 20_000;
const NOBODY = 65_534;

const [folder, first, count = Infinity] = process.argv.slice(2);
// Permissions mean nothing to root.
if (process.env.AS_NOBODY && process.getuid?.() === 0) process.setuid?.(NOBODY);
try {
  for (let gold = Number(first); gold < Number(first) + Number(count); gold++) {
    new SlotStore(folder).write((gold % SLOTS) + 1, saveWithGold(gold, VARIABLES));
    writeSync(1, `${gold}\n`);
  }
} catch (error) {
  writeSync(1, (error as Error).message);
}
