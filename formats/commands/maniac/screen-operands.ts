import { id, int, nibble, variant, type Field, type Slot } from '../field';
import { number, type NumberField, type NumberOperand } from './operands';

type Mode = Exclude<NumberOperand['kind'], 'unknown'>;

/** Several numbers that are all read in one way. Unless they are constants, each is an id. */
export type NumberGroup<K extends string> =
  ({ readonly kind: Mode } & Readonly<Record<K, number>>) | { readonly kind: 'unknown' };

export function numbers<K extends string>(
  mode: Slot,
  slots: Readonly<Record<K, number>>,
  constant = 0,
): Field<NumberGroup<K>, { readonly kind?: Mode } & Partial<Record<K, number>>> {
  const each = (field: (at: number) => Field<number>): Record<string, Field<number>> =>
    Object.fromEntries(Object.entries<number>(slots).map(([name, at]) => [name, field(at)]));
  const variables = each((at) => id(at, 'variable'));
  const cases = {
    constant: each((at) => int(at, { default: constant })),
    variable: variables,
    indirect: variables,
    switch: each((at) => id(at, 'switch')),
    indirectSwitch: variables,
  };
  return variant(mode, cases, { plain: 'constant' }) as Field<never, never>;
}

/** Four slots in a row from `at`, with their modes in four nibbles of slot 0 from `firstNibble`. */
export function rectangle(firstNibble: number, at: number): Record<'x' | 'y' | 'width' | 'height', NumberField> {
  const side = (place: number, constant: number): NumberField =>
    number(nibble(0, firstNibble + place), at + place, { default: constant });
  return { x: side(0, 0), y: side(1, 0), width: side(2, 1), height: side(3, 1) };
}

/** The first of a run of variables that a command fills. */
export const FIRST_WRITTEN = { refers: 'variable', access: 'write', default: 1 } as const;

/** The point of a picture, or of the screen, that is meant. */
export const ORIGINS = {
  centre: 0,
  topLeft: 1,
  bottomLeft: 2,
  topRight: 3,
  bottomRight: 4,
  top: 5,
  bottom: 6,
  left: 7,
  right: 8,
} as const;
