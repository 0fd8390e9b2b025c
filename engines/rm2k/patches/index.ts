import type { Patches, PatchName } from '../../../formats/patches';
import { BEHAVIOURS } from '../commands';
import { withPatch, type CommandSet, type PatchCommands } from './command-set';
import { maniacCommands } from './maniac';
import { commentCommands } from './dynrpg';
import { easyRpgCommands } from './easyrpg';
import { followingFlags } from './easyrpg/flags';

const STOCK: CommandSet = { behaviours: BEHAVIOURS, messageCodes: {} };

/** Where two replace one command, the later falls back on the earlier. */
const PATCH_COMMANDS: readonly (readonly [PatchName, PatchCommands])[] = [
  ['maniac', maniacCommands],
  ['easyRpg', easyRpgCommands],
  ['dynRpg', commentCommands('')],
];

function setFor(patches: Patches): CommandSet {
  return PATCH_COMMANDS.reduce((set, [name, commands]) => (patches[name] ? withPatch(set, commands) : set), STOCK);
}

export function commandSetFor(patches: Patches): CommandSet {
  return patches.easyRpg ? followingFlags(patches, setFor) : setFor(patches);
}
