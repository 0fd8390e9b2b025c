// Set Patch Flag. Commands are compiled once, so a flag counts for the lines after it in its own script.
import { SetPatchFlag } from '../../../../formats/commands/easyrpg';
import type { EventCommand } from '../../../../formats/lcf';
import { collectPatches, type Patches, type PatchName } from '../../../../formats/patches';
import { phrase } from '../../../../locale/phrase';
import { simpleHandler } from '../../commands/operands';
import { implement, NOTHING, warn, type Behaviour, type CommandContext } from '../../script';
import { rulesSetBy } from '../../state/database-rules';
import { rulesFor } from '../../state/rules';
import type { CommandSet } from '../command-set';

/** In the order of their numbers, from 1. */
const FLAGS = ['destiny', 'dynrpg', 'maniac', 'common-this', 'pic-unlock', 'key-patch', 'rpg2k3-cmds', 'rpg2k-battle'];
/** Those that change only how commands are compiled. */
const PATCH_OF_FLAG = new Map<string, PatchName>([
  ['dynrpg', 'dynRpg'],
  ['maniac', 'maniac'],
  ['pic-unlock', 'picUnlock'],
  ['rpg2k3-cmds', 'rpg2k3Commands'],
  ['rpg2k3-commands', 'rpg2k3Commands'],
]);

function flagOf(command: EventCommand): { flag: string; setting?: [PatchName, number] } {
  const { name, patch: number, value } = SetPatchFlag.decode(command);
  const flag = name.toLowerCase() || (FLAGS[number - 1] ?? String(number));
  const patch = PATCH_OF_FLAG.get(flag);
  return patch && value.kind === 'constant' ? { flag, setting: [patch, Number(value.value !== 0)] } : { flag };
}

export const setPatchFlag = implement(SetPatchFlag, (_, { commands, index }) => {
  const { flag, setting } = flagOf(commands[index]);
  return setting
    ? NOTHING
    : simpleHandler((game, thread) => warn(game, thread, phrase('script.flagUnsupported', { flag })));
});

function patchesAt({ commands, index, rules }: CommandContext): Patches | undefined {
  const flags = commands.filter(({ code }, at) => code === SetPatchFlag.code && at < index);
  const settings = new Map(flags.map((command) => flagOf(command).setting).filter((setting) => setting !== undefined));
  return settings.size > 0 ? collectPatches((name) => settings.get(name) ?? rules.patches[name]) : undefined;
}

/** The commands of a game in which scripts can set flags. `setFor` returns those of a game in which they cannot. */
export function followingFlags(patches: Patches, setFor: (patches: Patches) => CommandSet): CommandSet {
  const usual = setFor(patches);
  const codes = setFor({ ...patches, maniac: 1 }).behaviours.keys();
  const behaviourOf = (code: number): Behaviour => ({
    code,
    compile(command, context) {
      const flagged = patchesAt(context);
      if (!flagged) return usual.behaviours.get(code)?.compile(command, context) ?? NOTHING;
      const { edition, codePage, database } = context.content;
      const rules = rulesFor(edition, codePage, flagged, rulesSetBy(database));
      return (
        setFor(flagged)
          .behaviours.get(code)
          ?.compile(command, { ...context, rules }) ?? NOTHING
      );
    },
  });
  return { ...usual, behaviours: new Map([...codes].map((code) => [code, behaviourOf(code)])) };
}
