import { asset, id, int, text, variant } from '../field';
import type { AssetFolder, Decoded, Field, Fields, Given, IntOptions, Slot } from '../field';
import { extension, layout, type Layout } from '../layout';
import { CharacterId } from '../operands';

/** A command that the Maniac patch adds. */
export function maniacLayout<const Name extends string, F extends Fields = Record<never, never>>(
  code: number,
  name: Name,
  fields?: F,
  length?: number,
): Layout<Decoded<F>, Given<F>, Name> {
  return layout(code, name, fields, { patch: 'maniac', length });
}

/** The patch's longer form of a stock command. */
export function maniacForm<const Name extends string, F extends Fields>(
  stock: Layout,
  name: Name,
  appliesTo: (parameters: readonly number[]) => boolean,
  fields: F,
  length?: number,
): Layout<Decoded<F>, Given<F>, Name> {
  return extension('maniac', stock, name, appliesTo, fields, length);
}

/** A number given outright or read from memory. With `indirect`, `id` names the variable that holds the id. */
export type NumberOperand =
  | { readonly kind: 'constant'; readonly value: number }
  | { readonly kind: 'variable' | 'indirect' | 'switch' | 'indirectSwitch'; readonly id: number }
  | { readonly kind: 'unknown' };

export type TextOperand =
  { readonly kind: 'text'; readonly text: string } | { readonly kind: 'string' | 'indirect'; readonly id: number };

export type NumberField = Field<NumberOperand, Exclude<NumberOperand, { kind: 'unknown' }> | number>;
export type TextField = Field<TextOperand, TextOperand | string>;

/** Slot `at`, read in the way that `mode` says. `constant` describes it when it is given outright. */
export function number(
  mode: Slot,
  at: number,
  constant: IntOptions & { readonly names?: Readonly<Record<string, number>> } = {},
): NumberField {
  const cases = {
    constant: { value: int(at, constant) },
    variable: { id: id(at, 'variable') },
    indirect: { id: id(at, 'variable') },
    switch: { id: id(at, 'switch') },
    indirectSwitch: { id: id(at, 'variable') },
  };
  return variant(mode, cases, { plain: 'constant' }) as NumberField;
}

/** A map event's id, or one of `CharacterId`. */
export function character(mode: Slot, at: number): NumberField {
  return number(mode, at, { names: CharacterId, refers: 'event', default: CharacterId.thisEvent });
}

/** The command's own string, or the string variable that slot `at` names. */
export function string(mode: Slot, at: number, folder?: AssetFolder): TextField {
  const cases = {
    text: { text: folder ? asset(folder) : text() },
    string: { id: id(at, 'string') },
    indirect: { id: id(at, 'variable') },
  };
  return variant(mode, cases, { plain: 'text', otherwise: 'text' }) as TextField;
}
