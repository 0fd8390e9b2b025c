import type { EventCommand } from '../lcf';
import { readSlot, type Shape, type Shapes, type VariantShape } from './field';
import { unpackRoute, type RouteText } from './route-packing';

export function decodeFields(fields: Shapes, command: EventCommand, text: RouteText): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const name in fields) values[name] = decodeField(fields[name], command, text);
  return values;
}

/** The name of the case that these parameters hold. */
export function caseOf(shape: VariantShape, parameters: readonly number[]): string {
  const { select } = shape;
  const index =
    typeof select === 'number'
      ? readSlot(parameters, select, shape.bits)
      : select.fromCounts.findLastIndex((count) => parameters.length >= count);
  return Object.keys(shape.cases)[shape.numbers?.indexOf(index) ?? index] ?? shape.otherwise;
}

function decodeField(shape: Shape, command: EventCommand, text: RouteText): unknown {
  const { parameters } = command;
  switch (shape.type) {
    case 'int':
      return readSlot(parameters, shape.at, shape.bits);
    case 'flag': {
      const slot = parameters[shape.at] ?? 0;
      const isSet = (shape.bit === undefined ? slot : slot & (1 << shape.bit)) !== 0;
      return shape.inverted ? !isSet : isSet;
    }
    case 'choice':
      return shape.names[readSlot(parameters, shape.at, shape.bits)] ?? shape.otherwise;
    case 'text':
      return command.string;
    case 'coded':
      return shape.codec.read(command);
    case 'ids':
      return parameters.slice(shape.at);
    case 'route':
      return unpackRoute(parameters, shape.at, text);
    case 'group':
      return decodeFields(shape.fields, command, text);
    case 'optional':
      return parameters.length > shape.at ? decodeField(shape.field, command, text) : undefined;
    case 'variant': {
      const kind = caseOf(shape, parameters);
      return { kind, ...decodeFields(shape.cases[kind] ?? {}, command, text) };
    }
  }
}
