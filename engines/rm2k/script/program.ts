import { Label } from '../../../formats/commands';
import type { EventCommand } from '../../../formats/lcf';
import { defineCache } from '../state/caches';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { clamp } from '../state/numbers';
import { Source, type CallFrame } from '../state/thread';
import { findCharacter } from '../world';
import type { Behaviour, Site, Step } from './behaviour';
import { NOTHING, Op, Slot, STRIDE_BITS } from './lane/table';

/** Deeper blocks share one slot of the branch path, so a wild indent costs no memory. */
const DEEPEST_INDENT = 1000;

/** A script, compiled one command at a time as it is first run. The program counter is the command's index. */
export interface Program {
  commands: readonly EventCommand[];
  lane: Int32Array;
  steps: (Step | undefined)[];
  labels: Map<number, number> | undefined;
  /** The lane writes the branch path without checking its length, so it first makes it reach this indent. */
  deepestIndent: number;
}

interface Programs {
  /** By id, so that a call costs one load. */
  common: (Program | undefined)[];
  others: WeakMap<readonly EventCommand[], Program>;
  /** The last of the others to be looked up, since most lookups repeat. */
  last: { sourceMap: number; sourceId: number; sourcePage: number; program: Program | undefined };
}

export const programsOf = defineCache((game: Game): Programs => ({
  common: Array.from({ length: game.content.database.commonevents.length + 1 }),
  others: new WeakMap(),
  last: { sourceMap: 0, sourceId: 0, sourcePage: 0, program: undefined },
}));

const NO_COMMANDS: readonly EventCommand[] = [];

/** The commands that a frame runs; none, if they are not in the content. */
export function scriptOf(
  game: Game,
  { sourceMap, sourceId, sourcePage, savedCommands }: CallFrame,
): readonly EventCommand[] {
  const { database, maps } = game.content;
  if (sourceMap === Source.save) return savedCommands ?? NO_COMMANDS;
  if (sourceMap === Source.commonEvent) return row(database.commonevents, sourceId)?.eventCommands ?? NO_COMMANDS;
  const events = maps.get(sourceMap)?.events ?? [];
  let owner: { pages: readonly { eventCommands: EventCommand[] }[] } | undefined;
  if (sourceMap === Source.troop) owner = row(database.troops, sourceId);
  else if (sourceMap === game.state.map.id) owner = events[findCharacter(game, sourceId)?.index ?? -1];
  else owner = events.find(({ id }) => id === sourceId);
  return row(owner?.pages ?? [], sourcePage)?.eventCommands ?? NO_COMMANDS;
}

function indentOf({ indent }: EventCommand): number {
  return clamp(indent, 0, DEEPEST_INDENT);
}

function createProgram(commands: readonly EventCommand[]): Program {
  const lane = new Int32Array((commands.length + 1) << STRIDE_BITS);
  lane[commands.length << STRIDE_BITS] = Op.end;
  const deepestIndent = commands.reduce((deepest, command) => Math.max(deepest, indentOf(command)), 0);
  return { commands, lane, steps: Array.from({ length: commands.length }), labels: undefined, deepestIndent };
}

function lookUp(game: Game, programs: Programs, frame: CallFrame): Program {
  const commands = scriptOf(game, frame);
  let program = programs.others.get(commands);
  if (!program) programs.others.set(commands, (program = createProgram(commands)));
  return program;
}

export function programOf(game: Game, frame: CallFrame): Program {
  const programs = programsOf(game);
  const { sourceMap, sourceId, sourcePage } = frame;
  if (sourceMap === Source.commonEvent) return (programs.common[sourceId] ??= lookUp(game, programs, frame));
  const { last } = programs;
  const repeats = last.sourceMap === sourceMap && last.sourceId === sourceId && last.sourcePage === sourcePage;
  if (repeats && last.program && sourceMap !== Source.save) return last.program;
  last.sourceMap = sourceMap;
  last.sourceId = sourceId;
  last.sourcePage = sourcePage;
  return (last.program = lookUp(game, programs, frame));
}

function findLabels(commands: readonly EventCommand[]): Map<number, number> {
  const labels = new Map<number, number>();
  commands.forEach((command, index) => {
    if (command.code !== Label.code || command.parameters.length === 0) return;
    const { label } = Label.decode(command);
    if (!labels.has(label)) labels.set(label, index);
  });
  return labels;
}

function siteOf({ content }: Game, program: Program, index: number): Site {
  const { commands } = program;
  const { indent } = commands[index];
  return {
    content,
    rules: content.rules,
    commands,
    index,
    indent: indentOf(commands[index]),
    nextOf(...kinds) {
      let at = index + 1;
      const matches = ({ code, indent: depth }: EventCommand): boolean =>
        depth <= indent && kinds.some((kind) => kind.code === code);
      while (at < commands.length && !matches(commands[at])) at++;
      return at;
    },
    labelAt: (label) => (program.labels ??= findLabels(commands)).get(label),
  };
}

/** Commands without a behaviour, such as those of patched runtimes, spend their step and do nothing. */
export function compile(game: Game, program: Program, index: number): void {
  const command = program.commands[index];
  const site = siteOf(game, program, index);
  const behaviour = game.wiring.behaviours.get(command.code) as Behaviour | undefined;
  const compiled = behaviour?.compile(command, site) ?? NOTHING;
  const { lane } = program;
  const at = index << STRIDE_BITS;
  if (typeof compiled === 'function') {
    lane[at] = Op.closure;
    program.steps[index] = compiled;
    return;
  }
  lane[at] = compiled.op;
  lane[at + Slot.id] = compiled.id ?? 0;
  lane[at + Slot.operandId] = compiled.operandId ?? 0;
  lane[at + Slot.constant] = compiled.constant ?? 0;
  lane[at + Slot.mask] = compiled.mask ?? 0;
  lane[at + Slot.target] = (compiled.target ?? 0) << STRIDE_BITS;
  lane[at + Slot.indent] = site.indent;
}
