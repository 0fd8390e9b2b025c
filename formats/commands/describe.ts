import type { EventCommand, MoveCommand } from '../lcf';
import type { Patches } from '../patches';
import { printable } from '../text/names';
import type { Shape, Shapes } from './field';
import { decodeMove } from './moves';
import type { RouteText } from './route-packing';
import { layoutFor } from './table';

type Values = Readonly<Record<string, unknown>>;

const LONGEST_LABEL = 100;

function words(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** One line for people: `Set variable: target 12, add, value variable 3`. */
export function describe(command: EventCommand, text?: RouteText, patches?: Patches): string {
  const layout = layoutFor(command, patches);
  if (!layout) return `Unknown command ${command.code}`;
  const name = words((layout.stock ?? layout).name).replace(/^./, (letter) => letter.toUpperCase());
  const parts = describeFields(layout.fields, layout.decode(command, text) as Values, layout.patch !== undefined);
  const label = parts.length === 0 ? name : `${name}: ${parts.join(', ')}`;
  const characters = [...printable(label.replace(/[\n\r\t]/g, ' '))];
  return characters.length > LONGEST_LABEL
    ? `${characters.slice(0, LONGEST_LABEL - 1).join('')}…`
    : characters.join('');
}

/** Fields at their defaults are left out, the first aside. A patch's cases have many fields, so `namesAll` names them. */
function describeFields(fields: Shapes, values: Values, namesAll: boolean): string[] {
  return Object.entries(fields).flatMap(([name, shape], index) =>
    describeField(name, shape, values[name], index === 0, namesAll),
  );
}

function describeField(name: string, shape: Shape, value: unknown, always: boolean, namesAll: boolean): string[] {
  switch (shape.type) {
    case 'int':
      if (!always && !shape.refers && value === (shape.default ?? 0)) return [];
      return [`${words(name)} ${describeValue(shape, value)}`];
    case 'flag':
      if (!always && value === (shape.default ?? false)) return [];
      return [`${value ? '' : 'not '}${words(name)}`];
    case 'group':
      return describeFields(shape.fields, value as Values, namesAll);
    case 'optional':
      return value === undefined ? [] : describeField(name, shape.field, value, false, namesAll);
    case 'variant':
      return [`${shape.plain === undefined ? '' : `${words(name)} `}${describeValue(shape, value, namesAll)}`];
    default:
      return [describeValue(shape, value)];
  }
}

function describeValue(shape: Shape, value: unknown, namesAll = false): string {
  switch (shape.type) {
    case 'int':
      return words(Object.keys(shape.names ?? {}).find((name) => shape.names?.[name] === value) ?? String(value));
    case 'text':
      return `"${value as string}"`;
    case 'coded':
      return shape.codec.form === 'TEXT' ? `"${shape.codec.print(value)}"` : shape.codec.print(value);
    case 'route':
      return (value as MoveCommand[]).map((step) => words(decodeMove(step).kind)).join(', ');
    case 'variant': {
      const values = value as Values;
      const kind = values.kind as string;
      const fields = Object.entries(shape.cases[kind] ?? {});
      const parts = fields.flatMap(([name, field]) => {
        if (field.type === 'flag') return describeField(name, field, values[name], false, namesAll);
        const isNamed = namesAll && fields.length > 1 && field.type !== 'choice' && name !== 'id' && name !== 'value';
        return [...(isNamed ? [words(name)] : []), describeValue(field, values[name], namesAll)];
      });
      return [...(kind === shape.plain ? [] : [words(kind)]), ...parts].join(' ');
    }
    default:
      return words(String(value));
  }
}
