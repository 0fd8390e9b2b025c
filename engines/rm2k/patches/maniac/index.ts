import type { PatchCommands } from '../command-set';
import { flowCommands } from './flow';

const FAMILIES: readonly PatchCommands[] = [
  // One to a line.
  flowCommands,
];

export const maniacCommands: PatchCommands = {
  added: FAMILIES.flatMap(({ added = [] }) => added),
  replaced: FAMILIES.flatMap(({ replaced = [] }) => replaced),
};
