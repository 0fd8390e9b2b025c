import type { EventCommand, MoveCommand } from '../lcf';
import type { Patches } from '../patches';
import { caseOf } from './decode';
import { readSlot } from './field';
import type { Access, AssetFolder, IdReference, Shape, Shapes, Table } from './field';
import { decodeMove } from './moves';
import { unpackRoute, type RouteText } from './route-packing';
import { layoutFor } from './table';

export type { IdReference };

export interface AssetReference {
  readonly to: 'asset';
  readonly folder: AssetFolder;
  readonly name: string;
}

export type Reference = IdReference | AssetReference;

export function idReference(to: Table, id: number, access: Access = 'read'): IdReference {
  return { to, id, lastId: id, access };
}

/** What a command's parameters name. An id of zero where zero means "none" is no reference. */
export function referencesOf(command: EventCommand, text: RouteText, patches?: Patches): Reference[] {
  const { parameters } = command;
  const inFields = (fields: Shapes): Reference[] => Object.values(fields).flatMap(inField);
  const inField = (shape: Shape): Reference[] => {
    switch (shape.type) {
      case 'int': {
        const id = readSlot(parameters, shape.at, shape.bits);
        if (!shape.refers || (id === 0 && shape.default === 0)) return [];
        const lastId = shape.throughAt === undefined ? id : (parameters[shape.throughAt] ?? 0);
        return [{ ...idReference(shape.refers, id, shape.access), lastId }];
      }
      case 'text':
        return shape.folder ? [{ to: 'asset', folder: shape.folder, name: command.string }] : [];
      case 'coded':
        return shape.codec.references?.(shape.codec.read(command)) ?? [];
      case 'ids':
        return parameters.slice(shape.at).map((id) => idReference(shape.refers, id));
      case 'route':
        return unpackRoute(parameters, shape.at, text).flatMap(referencesOfMove);
      case 'group':
        return inFields(shape.fields);
      case 'optional':
        return parameters.length > shape.at ? inField(shape.field) : [];
      case 'variant':
        return inFields(shape.cases[caseOf(shape, parameters)] ?? {});
      default:
        return [];
    }
  };
  return inFields(layoutFor(command, patches)?.fields ?? {});
}

export function referencesOfMove(command: MoveCommand): Reference[] {
  const step = decodeMove(command);
  if ('id' in step) return [idReference('switch', step.id, 'write')];
  if ('file' in step)
    return [{ to: 'asset', folder: step.kind === 'playSound' ? 'Sound' : 'CharSet', name: step.file }];
  return [];
}
