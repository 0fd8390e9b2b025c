// Every form that a command's operands can take, derived from its layout.
import type { Shape, Shapes } from '../../formats/commands/field';

export interface Form<Value = unknown> {
  /** The cases and choices that tell it from the command's other forms. */
  words: string[];
  value: Value;
}

type Values = Record<string, unknown>;

/** The length of the ranges. */
export const RANGE_LENGTH = 20;

/** Numbers that make a command do its work, where the default would leave it nothing to do. */
const NUMBERS: Record<string, number> = { value: 3, max: 9, to: RANGE_LENGTH };

function formsOfField(name: string, shape: Shape): Form[] {
  switch (shape.type) {
    case 'choice':
      return shape.names.map((value) => ({ words: [value], value }));
    case 'flag':
      return [false, true].map((value) => ({ words: value ? [name] : [], value }));
    case 'int':
      return [{ words: [], value: shape.refers === 'event' ? 2 : shape.refers ? undefined : NUMBERS[name] }];
    case 'text':
      return [{ words: [], value: 'Name' }];
    case 'route':
      return [
        { words: [], value: [{ commandId: 12, parameterString: '', parameterA: 0, parameterB: 0, parameterC: 0 }] },
      ];
    case 'ids':
      return [{ words: [], value: [1] }];
    case 'group':
      return formsOf(shape.fields);
    case 'optional':
      return [{ words: [], value: undefined }, ...formsOfField(name, shape.field)];
    case 'variant':
      return Object.entries(shape.cases).flatMap(([kind, fields]) =>
        formsOf(fields).map(({ words, value }) => ({
          words: [`${name}:${kind}`, ...words],
          value: { kind, ...value },
        })),
      );
  }
}

/** Every combination of the variants' cases; and with each, every other field's values, one field at a time. */
export function formsOf(fields: Shapes): Form<Values>[] {
  const all = Object.entries(fields).map(([name, shape]) => ({ name, shape, forms: formsOfField(name, shape) }));
  const extend = (form: Form<Values>, name: string, { words, value }: Form): Form<Values> => ({
    words: [...form.words, ...words],
    value: { ...form.value, [name]: value },
  });
  let combined: Form<Values>[] = [
    { words: [], value: Object.fromEntries(all.map(({ name, forms }) => [name, forms[0].value])) },
  ];
  for (const { name, forms } of all.filter(({ shape }) => shape.type === 'variant')) {
    combined = combined.flatMap((form) => forms.map((next) => extend(form, name, next)));
  }
  const others = all.filter(({ shape }) => shape.type !== 'variant');
  return combined.flatMap((form) => [
    form,
    ...others.flatMap(({ name, forms }) => forms.slice(1).map((next) => extend(form, name, next))),
  ]);
}
