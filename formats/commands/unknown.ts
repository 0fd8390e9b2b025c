// What Koma cannot read in a command, for `check` and for the notice when it runs.
import { phrase, type Phrase } from '../../locale/phrase';
import type { EventCommand } from '../lcf';
import type { Patches } from '../patches';
import { ManiacLoop } from './maniac';
import { layoutFor } from './table';

const MANIAC_CODES = { from: 3000, to: 3999 };
const UNPUBLISHED = new Map<number, Phrase>([
  [3030, phrase('maniac.javaScript')],
  [3031, phrase('maniac.javaScript')],
  [3032, phrase('maniac.zoom')],
  [3033, phrase('maniac.console')],
]);
/** The lists that hold expressions. */
const EXPRESSION_LISTS = ['operands', 'list'];

export function hasUnknownPart(value: unknown): boolean {
  if (Array.isArray(value) || typeof value !== 'object' || value === null) return false;
  const isCall = 'kind' in value && value.kind === 'call';
  return Object.entries(value).some(([key, part]) => {
    if (part === 'unknown') return key === 'kind' || key === 'operation' || (isCall && key === 'name');
    return Array.isArray(part) && EXPRESSION_LISTS.includes(key) ? part.some(hasUnknownPart) : hasUnknownPart(part);
  });
}

/** Why a game with the Maniac patch will not get all that this command asks for. */
export function maniacGapOf(command: EventCommand, patches: Patches): Phrase | undefined {
  const { code, parameters } = command;
  const layout = layoutFor(command, patches);
  if (!layout) {
    const feature = UNPUBLISHED.get(code);
    if (feature) return phrase('maniac.unpublished', { feature });
    return code >= MANIAC_CODES.from && code <= MANIAC_CODES.to ? phrase('maniac.unknownCommand', { code }) : undefined;
  }
  if (parameters.length === 0 || !hasUnknownPart(layout.decode(command))) return undefined;
  return layout === ManiacLoop && ManiacLoop.decode(command).repeat.kind === 'unknown'
    ? phrase('maniac.unpublished', { feature: phrase('maniac.forEach') })
    : phrase('maniac.unknownOperand', { name: layout.name });
}
