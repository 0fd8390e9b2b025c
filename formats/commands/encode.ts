import type { MoveCommand } from '../lcf';
import type { Bits, Shape, Shapes, VariantShape } from './field';
import { packRoute, type RouteText } from './route-packing';

type Values = Readonly<Record<string, unknown>>;

interface Draft {
  string: string;
  readonly parameters: number[];
  readonly text: RouteText;
  /** Optional fields that were left out: they still need their defaults if a later slot gets written. */
  readonly skipped: Extract<Shape, { type: 'optional' }>[];
  readonly lastWrites: (() => void)[];
}

export function encodeFields(
  fields: Shapes,
  length: number,
  values: Values,
  text: RouteText,
): { string: string; parameters: number[] } {
  const draft: Draft = { string: '', parameters: [], text, skipped: [], lastWrites: [] };
  padTo(draft, length);
  writeFields(fields, values, draft);
  for (const shape of draft.skipped) {
    if (draft.parameters.length > shape.at) writeOptional(shape, undefined, draft);
  }
  for (const write of draft.lastWrites) write();
  return { string: draft.string, parameters: draft.parameters };
}

/** How long a parameter list must be to hold these fields, optional ones aside. */
export function slotsNeeded(fields: Shapes): number {
  return Math.max(0, ...Object.values(fields).map(endOf));
}

function endOf(shape: Shape): number {
  switch (shape.type) {
    case 'text':
    case 'coded':
    case 'optional':
      return 0;
    case 'ids':
    case 'route':
      return shape.at;
    case 'group':
      return slotsNeeded(shape.fields);
    case 'variant':
      if (typeof shape.select !== 'number') return 0;
      return Math.max(shape.select + 1, ...Object.values(shape.cases).map(slotsNeeded));
    default:
      return shape.at + 1;
  }
}

function padTo({ parameters }: Draft, length: number): void {
  while (parameters.length < length) parameters.push(0);
}

/** A zero past the end is what a reader assumes anyway, so it does not lengthen the list. */
function put(draft: Draft, at: number, value: number, part?: Bits): void {
  if (part) {
    const mask = (2 ** part[1] - 1) << part[0];
    return put(draft, at, ((draft.parameters[at] ?? 0) & ~mask) | ((value << part[0]) & mask));
  }
  if (value !== 0) padTo(draft, at + 1);
  if (at < draft.parameters.length) draft.parameters[at] = value;
}

function writeFields(fields: Shapes, values: Values, draft: Draft): void {
  for (const name in fields) writeField(fields[name], values[name], draft);
}

function writeField(shape: Shape, value: unknown, draft: Draft): void {
  switch (shape.type) {
    case 'int': {
      const fallback = shape.defaultFrom === undefined ? shape.default : draft.parameters[shape.defaultFrom];
      const number =
        (typeof value === 'string' ? shape.names?.[value] : (value as number | undefined)) ?? fallback ?? 0;
      put(draft, shape.at, number, shape.bits);
      if (shape.alsoAt !== undefined) put(draft, shape.alsoAt, number);
      return;
    }
    case 'flag': {
      const isSet = (value ?? shape.default ?? false) !== (shape.inverted ?? false);
      if (isSet) put(draft, shape.at, (draft.parameters[shape.at] ?? 0) | (1 << (shape.bit ?? 0)));
      return;
    }
    case 'choice':
      return put(draft, shape.at, value === undefined ? 0 : shape.names.indexOf(value as string), shape.bits);
    case 'coded': {
      const { codec } = shape;
      const write = (): void => codec.write(typeof value === 'string' ? codec.parse(value) : value, draft);
      return codec.isWrittenLast ? void draft.lastWrites.push(write) : write();
    }
    case 'text':
      draft.string = (value as string | undefined) ?? '';
      return;
    case 'ids':
      for (const id of (value as number[] | undefined) ?? []) draft.parameters.push(id);
      return;
    case 'route':
      for (const part of packRoute((value as MoveCommand[] | undefined) ?? [], draft.text)) draft.parameters.push(part);
      return;
    case 'group':
      return writeFields(shape.fields, (value as Values | undefined) ?? {}, draft);
    case 'optional':
      if (value === undefined) draft.skipped.push(shape);
      else writeOptional(shape, value, draft);
      return;
    case 'variant':
      return writeVariant(shape, value, draft);
  }
}

function writeOptional(shape: Extract<Shape, { type: 'optional' }>, value: unknown, draft: Draft): void {
  padTo(draft, Math.max(shape.at + 1, endOf(shape.field)));
  writeField(shape.field, value, draft);
}

function writeVariant(shape: VariantShape, value: unknown, draft: Draft): void {
  const kinds = Object.keys(shape.cases);
  const given = (typeof value === 'object' ? value : {}) as Values;
  const kind = value === undefined ? kinds[0] : ((given.kind as string | undefined) ?? shape.plain ?? kinds[0]);
  const index = kinds.indexOf(kind);
  const fields = shape.cases[kind] ?? {};
  if (typeof shape.select === 'number') put(draft, shape.select, shape.numbers?.[index] ?? index, shape.bits);
  else padTo(draft, Math.max(shape.select.fromCounts[index], slotsNeeded(fields)));
  writeFields(
    fields,
    typeof value === 'number' || typeof value === 'string' ? { [Object.keys(fields)[0]]: value } : given,
    draft,
  );
}
