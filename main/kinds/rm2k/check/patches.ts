import { Comment, CommentLine, layoutFor, PlaySound } from '../../../../formats/commands';
import { SetString } from '../../../../formats/commands/maniac';
import { hasUnknownPart, maniacGapOf } from '../../../../formats/commands/unknown';
import type { EventCommand } from '../../../../formats/lcf';
import type { Patches } from '../../../../formats/patches';
import { translate } from '../../../../locale/phrase';
import type { Place } from '../../../check/survey';
import { stringFault } from './maniac';
import { commentCallAt, KNOWN_CALLS } from '../../../../formats/commands/comment-calls';

export interface PatchUse {
  readonly message: string;
  readonly place: Place;
  /** The text of a command that Koma does not understand, which may name a file. */
  readonly text: string;
}

const CODE_RANGES = [
  { from: 2000, to: 2999, patch: "EasyRPG's extensions" },
  { from: 3000, to: 3999, patch: 'the Maniac patch' },
];
const DYNRPG_CALL = /^@[a-z_]\w*(\s|$)/i;
const KEY_SCRIPT = /\.script(\.wav)?$/i;

function commentFault(commands: readonly EventCommand[], index: number, patches: Patches): string | undefined {
  if (!DYNRPG_CALL.test(commands[index].string)) return undefined;
  const name = commentCallAt(commands, index)?.name;
  if (name === undefined) return undefined;
  const isRun = patches.dynRpg || (patches.easyRpg && name.startsWith('easyrpg_'));
  if (!isRun) return 'a comment that starts with @ is a command of DynRPG';
  return KNOWN_CALLS.some((known) => known === name) ? undefined : `@${name} is a command of a native DynRPG plugin`;
}

function patchOf(commands: readonly EventCommand[], index: number, patches: Patches): string | undefined {
  const command = commands[index];
  const gap = patches.maniac && maniacGapOf(command, patches);
  if (gap) return translate(gap, 'en');
  const layout = layoutFor(command, patches);
  if (!layout || (layout.patch && !patches[layout.patch])) {
    const patch = CODE_RANGES.find(({ from, to }) => from <= command.code && command.code <= to)?.patch;
    return `command ${command.code} belongs to ${patch ?? 'an unknown patch'}`;
  }
  if (layout === Comment || layout === CommentLine) return commentFault(commands, index, patches);
  if (layout === PlaySound)
    return !patches.keyPatch && KEY_SCRIPT.test(command.string)
      ? "a .script sound is for Ineluki's key patch"
      : undefined;
  const isExtended = command.parameters.length > 0 && hasUnknownPart(layout.decode(command));
  if (!isExtended) return layout === SetString ? stringFault(command) : undefined;
  return `${layout.name} has an operand that only a patch such as Maniac adds`;
}

export function findPatches(commands: readonly EventCommand[], place: Place, patches: Patches): PatchUse[] {
  return commands.flatMap((command, index) => {
    const message = patchOf(commands, index, patches);
    return message ? [{ message, place: { ...place, line: index + 1 }, text: command.string }] : [];
  });
}
