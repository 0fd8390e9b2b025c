import type { MemoryCell, MemoryKind } from '../../../../playback/debugger/target';
import type { Game } from '../../state/game';
import { getSwitch, getVariable, HIGHEST_MEMORY_ID } from '../../state/memory';

function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** Switches or variables by part of their name, or by id. No query gives those that are named or set. */
export function searchMemory(game: Game, kind: MemoryKind, query: string): MemoryCell[] {
  const { database } = game.content;
  const names = kind === 'switch' ? database.switches : database.variables;
  const stored = kind === 'switch' ? game.state.switches : game.state.variables;
  const cellOf = (id: number): MemoryCell => ({
    kind,
    id,
    name: names[id - 1]?.name ?? '',
    value: kind === 'switch' ? Number(getSwitch(game, id)) : getVariable(game, id),
  });
  const wanted = folded(query.trim());
  const wantedId = /^\d+$/.test(wanted) ? Number(wanted) : 0;
  const found = wantedId >= 1 && wantedId <= HIGHEST_MEMORY_ID ? [cellOf(wantedId)] : [];
  for (let id = 1; id <= Math.max(names.length, stored.length - 1); id++) {
    const name = names[id - 1]?.name ?? '';
    const matches = wanted === '' ? name !== '' || Boolean(stored[id]) : name !== '' && folded(name).includes(wanted);
    if (matches && id !== wantedId) found.push(cellOf(id));
  }
  return found;
}
