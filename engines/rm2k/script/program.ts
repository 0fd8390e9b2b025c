import { Label } from '../../../formats/commands';
import type { EventCommand } from '../../../formats/lcf';
import { defineCache } from '../state/caches';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { clamp } from '../state/numbers';
import { Source, type CallFrame } from '../state/thread';
import { findCharacter } from '../world';
import type { Behaviour, CommandContext } from './behaviour';
import { CompiledLine, NOTHING, type Instruction } from './bytecode';
import * as Op from './opcodes';

/** Deeper blocks share one slot of the branch path, so a wild indent costs no memory. */
const DEEPEST_INDENT = 1000;

/** A script, compiled one command at a time as it is first run. The program counter is the command's index. */
export interface Program {
  commands: readonly EventCommand[];
  /** One for each command that has been reached, and one for the end. */
  lines: (CompiledLine | undefined)[];
  labels: Map<number, number> | undefined;
  deepestIndent: number;
}

interface Programs {
  /** By id, so that a call costs one load. */
  common: (Program | undefined)[];
  /** Those of the events of map `mapId`, by id and page. */
  pages: (Program | undefined)[][];
  mapId: number;
  all: WeakMap<readonly EventCommand[], Program>;
}

const programsOf = defineCache((game: Game): Programs => ({
  common: Array.from({ length: game.content.database.commonevents.length + 1 }),
  pages: [],
  mapId: 0,
  all: new WeakMap(),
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
  else if (sourceMap === game.state.map.id && !game.state.map.eventSources)
    owner = events[findCharacter(game, sourceId)?.index ?? -1];
  else owner = events.find(({ id }) => id === sourceId);
  return row(owner?.pages ?? [], sourcePage)?.eventCommands ?? NO_COMMANDS;
}

function indentOf({ indent }: EventCommand): number {
  return clamp(indent, 0, DEEPEST_INDENT);
}

function createProgram(commands: readonly EventCommand[]): Program {
  const deepestIndent = commands.reduce((deepest, command) => Math.max(deepest, indentOf(command)), 0);
  return { commands, lines: new Array(commands.length + 1), labels: undefined, deepestIndent };
}

function addLine({ commands, lines }: Program, at: number): CompiledLine {
  // A save may point past the end of its script.
  const pc = Math.min(at, commands.length);
  const line = (lines[pc] ??= new CompiledLine());
  line.pc = pc;
  if (pc === commands.length) line.op = Op.end;
  return line;
}

export function lineAt(program: Program, pc: number): CompiledLine {
  return program.lines[pc] ?? addLine(program, pc);
}

function lookUp(game: Game, programs: Programs, frame: CallFrame): Program {
  const commands = scriptOf(game, frame);
  let program = programs.all.get(commands);
  if (!program) programs.all.set(commands, (program = createProgram(commands)));
  return program;
}

export function programOf(game: Game, frame: CallFrame): Program {
  const programs = programsOf(game);
  const { sourceMap, sourceId, sourcePage } = frame;
  if (sourceMap === Source.commonEvent) return (programs.common[sourceId] ??= lookUp(game, programs, frame));
  if (sourceMap !== game.state.map.id) return lookUp(game, programs, frame);
  if (programs.mapId !== sourceMap) {
    programs.mapId = sourceMap;
    programs.pages = new Array(game.state.map.events.length + 1);
  }
  return ((programs.pages[sourceId] ??= [])[sourcePage] ??= lookUp(game, programs, frame));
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

function contextOf({ content }: Game, program: Program, index: number): CommandContext {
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
  const context = contextOf(game, program, index);
  const behaviour = game.wiring.behaviours.get(command.code) as Behaviour | undefined;
  const compiled = behaviour?.compile(command, context) ?? NOTHING;
  const instruction: Instruction = typeof compiled === 'function' ? { op: Op.handler, call: compiled } : compiled;
  const line = lineAt(program, index);
  line.op = instruction.op;
  line.id = Math.max(0, instruction.id ?? 0);
  line.operandId = Math.max(0, instruction.operandId ?? 0);
  line.constant = instruction.constant ?? 0;
  line.extra = instruction.extra ?? 0;
  line.mode = instruction.mode ?? 0;
  line.call = instruction.call;
  line.indent = context.indent;
  line.next = lineAt(program, index + 1);
  line.target = lineAt(program, instruction.target ?? index);
}
