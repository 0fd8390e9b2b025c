import type { EventCommand } from '../../lcf';
import { bits, choice, coded, flag, id, int, nibble, readSlot, variant, writtenId, type Slot } from '../field';
import { maniacLayout, number, string, type NumberField, type TextField } from './operands';

/** The arguments of a string command, counted from zero, are in the slots from here on. */
const FIRST_ARGUMENT = 4;

const modeOf = (argument: number): Slot => nibble(0, argument + 1);

function numberAt(argument: number, constant?: Parameters<typeof number>[2]): NumberField {
  return number(modeOf(argument), FIRST_ARGUMENT + argument, constant);
}

/** How many characters of the command's string an argument takes: its slot says, unless it is a string variable. */
function literalLength({ parameters }: EventCommand, argument: number): number {
  const mode = readSlot(parameters, 0, [4 * (argument + 1), 4]);
  return mode === 1 || mode === 2 ? 0 : Math.max(0, parameters[FIRST_ARGUMENT + argument] ?? 0);
}

/** With `earlier`, it shares the command's string with other arguments, and comes after those. */
function textAt(argument: number, earlier?: readonly number[]): TextField {
  const at = FIRST_ARGUMENT + argument;
  const text = coded<string>({
    form: 'TEXT',
    print: (value) => value,
    parse: (value) => value,
    read(command) {
      if (!earlier) return command.string;
      const start = earlier.reduce((sum, other) => sum + literalLength(command, other), 0);
      return [...command.string].slice(start, start + literalLength(command, argument)).join('');
    },
    write(value = '', command) {
      command.string += value;
      command.parameters[at] = [...value].length;
    },
  });
  const cases = { text: { text }, string: { id: id(at, 'string') }, indirect: { id: id(at, 'variable') } };
  return variant(modeOf(argument), cases, { plain: 'text', otherwise: 'text' }) as TextField;
}

// prettier-ignore
export const NAMED_THINGS = [
  'actor', 'skill', 'item', 'enemy', 'troop', 'terrain', 'attribute', 'state', 'animation', 'chipset', 'switch',
  'variable', 'string', 'commonEvent', 'class', 'battlerAnimation', 'map', 'event', 'member',
] as const;

const lookUp = { of: choice(4, NAMED_THINGS), id: numberAt(1), current: flag(6) };
const replacement = { in: textAt(0, []), find: textAt(1, [0]), with: textAt(2, [0, 1]) };
const part = { of: textAt(0), from: numberAt(1), length: numberAt(2) };

const source = variant(
  bits(3, 8, 8),
  {
    string: { value: textAt(0), width: numberAt(1) },
    number: { value: numberAt(0), width: numberAt(1) },
    switch: { value: numberAt(0, { refers: 'switch', default: 1 }), width: numberAt(1) },
    name: lookUp,
    description: lookUp,
    concatenate: { a: textAt(0, []), b: textAt(1, [0]), c: textAt(2, [0, 1]) },
    insert: { into: textAt(0, []), at: numberAt(1), text: textAt(2, [0]) },
    replace: replacement,
    substring: part,
    join: {
      separator: textAt(0),
      items: variant(modeOf(1), {
        strings: { id: id(5, 'string') },
        indirectStrings: { id: id(5, 'variable') },
        variables: { id: id(5, 'variable') },
        indirectVariables: { id: id(5, 'variable') },
      }),
      count: numberAt(2),
    },
    file: { name: textAt(0), utf8: flag(5) },
    remove: part,
    regexReplace: replacement,
  },
  { numbers: [0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 12, 13, 14] },
);

const variableAt = (argument: number): NumberField => numberAt(argument, { refers: 'variable', access: 'write' });
const stringAt = (argument: number): NumberField => numberAt(argument, { refers: 'string', access: 'write' });
const search = { text: string(modeOf(0), FIRST_ARGUMENT), position: variableAt(1), from: numberAt(2) };

export const SetString = maniacLayout(
  3020,
  'setString',
  {
    target: variant(
      nibble(0, 0),
      {
        single: { id: writtenId(1, 'string') },
        range: { from: writtenId(1, 'string', { throughAt: 2 }), to: int(2) },
        indirect: { id: id(1, 'variable') },
        indirectRange: { from: id(1, 'variable'), to: id(2, 'variable') },
      },
      { plain: 'single' },
    ),
    operation: variant(
      bits(3, 0, 8),
      {
        set: { source },
        append: { source },
        toNumber: { variable: variableAt(0) },
        length: { variable: variableAt(0) },
        find: search,
        split: { separator: string(modeOf(0), FIRST_ARGUMENT), first: stringAt(1), count: variableAt(2) },
        writeFile: { name: textAt(0), utf8: numberAt(1) },
        takeLine: { string: stringAt(0) },
        regexFind: search,
        regexMatch: { ...search, match: stringAt(3) },
      },
      { numbers: [0, 1, 2, 3, 4, 5, 7, 8, 9, 10] },
    ),
    hex: flag(3, { bit: 17 }),
    expand: flag(3, { bit: 18 }),
    firstOnly: flag(3, { bit: 19 }),
  },
  7,
);
