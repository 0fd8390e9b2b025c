// Stock commands with values from memory. Each is made into the stock command that those values spell, and that is run.
import type { Layout } from '../../../../formats/commands';
import { readSlot, type Shape, type VariantShape } from '../../../../formats/commands/field';
import * as Maniac from '../../../../formats/commands/maniac';
import * as layouts from '../../../../formats/commands/maniac/indirect';
import type { EventCommand } from '../../../../formats/lcf';
import type { CommandHandler } from '../../script';
import type { Game } from '../../state/game';
import { replace, type Fallback, type PatchCommands, type Replacement } from '../command-set';
import { readRun } from './arrays';
import { numberInMode, numberOf, textOf, usableCount } from './operands';

function isSame(a: EventCommand, b: EventCommand): boolean {
  const { parameters } = b;
  return (
    a.string === b.string &&
    a.parameters.length === parameters.length &&
    a.parameters.every((value, at) => value === parameters[at])
  );
}

/** Runs the stock command that `resolve` gives. It is compiled again only when it has changed. */
export function resolving(fallback: Fallback, resolve: (game: Game) => EventCommand): CommandHandler {
  let last: { command: EventCommand; compiled: ReturnType<Fallback> } | undefined;
  return (game, thread, frame) => {
    const command = resolve(game);
    if (!last || !isSame(last.command, command)) last = { command, compiled: fallback(command) };
    // The only instruction that these commands compile to is the one that does nothing.
    return typeof last.compiled === 'function' ? last.compiled(game, thread, frame) : 'next';
  };
}

type Resolver = (game: Game, resolved: EventCommand) => void;

const slotOf = (shape: Shape): number => ('at' in shape ? shape.at : 0);

function resolverOf({ select, bits, cases }: VariantShape, { parameters }: EventCommand): Resolver {
  const modeAt = select as number;
  const mode = readSlot(parameters, modeAt, bits) >>> 0;
  if ('text' in cases) {
    const id: number | undefined = parameters[slotOf(cases.string.id)];
    if (id === undefined || (mode !== 1 && mode !== 2)) return () => undefined;
    const operand = { kind: mode === 1 ? 'string' : 'indirect', id } as const;
    return (game, resolved) => (resolved.string = textOf(game, operand));
  }
  const slots = Object.values(Object.values(cases)[0]).map(slotOf);
  return (game, resolved) => {
    for (const at of slots) resolved.parameters[at] = numberInMode(game, mode, parameters[at] ?? 0);
    resolved.parameters[modeAt] = 0;
  };
}

function indirectForm(layout: Layout): Replacement {
  const operands = Object.entries(layout.fields).flatMap(([name, shape]) =>
    shape.type === 'variant' && shape !== layout.stock?.fields[name] ? [shape] : [],
  );
  return replace(layout, (_, { commands, index }, fallback) => {
    const command = commands[index];
    const resolvers = operands.map((shape) => resolverOf(shape, command));
    return resolving(fallback, (game) => {
      const resolved = { ...command, parameters: command.parameters.slice() };
      for (const resolve of resolvers) resolve(game, resolved);
      return resolved;
    });
  });
}

const openShop = replace(Maniac.ManiacOpenShop, ({ first, count, wording }, { commands, index }, fallback) =>
  resolving(fallback, (game) => {
    const [trade, , hasBranches = 0] = commands[index].parameters;
    const id = numberOf(game, first);
    const items = readRun(game, id, usableCount(id, numberOf(game, count)));
    return { ...commands[index], parameters: [trade, wording, hasBranches, 0, ...items] };
  }),
);

export const indirectCommands: PatchCommands = { replaced: [...Object.values(layouts).map(indirectForm), openShop] };
