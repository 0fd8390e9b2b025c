import type { EventCommand } from '../lcf';
import type { PatchName } from '../patches';
import { decodeFields } from './decode';
import { encodeFields, slotsNeeded } from './encode';
import type { Decoded, Fields, Given } from './field';
import { UTF8_ROUTE_TEXT, type RouteText } from './route-packing';

/** The named parameters of one event command. */
export interface Layout<Params = unknown, Input = never, Name extends string = string> {
  readonly code: number;
  readonly name: Name;
  readonly fields: Fields;
  /** How many parameters the oldest edition writes. */
  readonly length: number;
  /** The patch that a game needs for it. */
  readonly patch?: PatchName;
  /** The stock command that it extends, whose code it shares. */
  readonly stock?: Layout;
  /** Whether a command of that code holds anything that `stock` cannot say. */
  readonly appliesTo?: (parameters: readonly number[]) => boolean;
  /**
   * Never throws: missing parameters read as zero, as in the original. `text` is the game's code page, which only
   * `moveEvent` needs, for the file names packed into its parameters.
   */
  decode(command: EventCommand, text?: RouteText): Params;
  /** A command at indent 0; whatever is left out takes its default. */
  encode(input?: Input, text?: RouteText): EventCommand;
}

export type ParamsOf<L> = L extends { decode(command: EventCommand): infer Params } ? Params : never;
export type InputOf<L> = L extends { encode(input?: infer Input): EventCommand } ? Input : never;

export function layout<const Name extends string, F extends Fields = Record<never, never>>(
  code: number,
  name: Name,
  given?: F,
  options: Partial<Pick<Layout, 'length' | 'patch' | 'stock' | 'appliesTo'>> = {},
): Layout<Decoded<F>, Given<F>, Name> {
  const fields: Fields = given ?? {};
  const length = options.length ?? slotsNeeded(fields);
  return {
    ...options,
    code,
    name,
    fields,
    length,
    decode: (command, text = UTF8_ROUTE_TEXT) => decodeFields(fields, command, text) as Decoded<F>,
    encode: (input = {}, text = UTF8_ROUTE_TEXT) => ({ code, indent: 0, ...encodeFields(fields, length, input, text) }),
  };
}

/** A patch's longer form of a stock command. It has a name of its own, so a JSON file reads the same in any game. */
export function extension<const Name extends string, F extends Fields>(
  patch: PatchName,
  stock: Layout,
  name: Name,
  appliesTo: NonNullable<Layout['appliesTo']>,
  fields: F,
  length?: number,
): Layout<Decoded<F>, Given<F>, Name> {
  return layout(stock.code, name, fields, { patch, stock, appliesTo, length });
}
