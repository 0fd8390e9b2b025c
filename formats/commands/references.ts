import type { EventCommand, MoveCommand } from '../lcf';
import { caseOf } from './decode';
import type { Access, AssetFolder, Shape, Shapes, Table } from './field';
import { decodeMove } from './moves';
import { unpackRoute, type RouteText } from './route-packing';
import { layoutOf } from './table';

/** The ids from `id` to `lastId`, which are the same but for a range of switches or variables. */
export interface IdReference {
  readonly to: Table;
  readonly id: number;
  readonly lastId: number;
  readonly access: Access;
}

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
export function referencesOf(command: EventCommand, text: RouteText): Reference[] {
  const { parameters } = command;
  const inFields = (fields: Shapes): Reference[] => Object.values(fields).flatMap(inField);
  const inField = (shape: Shape): Reference[] => {
    switch (shape.type) {
      case 'int': {
        const id = parameters[shape.at] ?? 0;
        if (!shape.refers || (id === 0 && shape.default === 0)) return [];
        const lastId = parameters[shape.throughAt ?? shape.at] ?? 0;
        return [{ ...idReference(shape.refers, id, shape.access), lastId }];
      }
      case 'text':
        return shape.folder ? [{ to: 'asset', folder: shape.folder, name: command.string }] : [];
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
  return inFields(layoutOf(command.code)?.fields ?? {});
}

export function referencesOfMove(command: MoveCommand): Reference[] {
  const step = decodeMove(command);
  if ('id' in step) return [idReference('switch', step.id, 'write')];
  if ('file' in step)
    return [{ to: 'asset', folder: step.kind === 'playSound' ? 'Sound' : 'CharSet', name: step.file }];
  return [];
}
