import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Debugger } from '../../../engines/rm2k/playback/debugger/debugger';
import { searchMemory, type MemoryCell, type MemoryKind } from '../../../engines/rm2k/playback/debugger/memory';
import { Section } from '../section';

const MOST_ROWS = 60;

export function Memory({ debug }: { debug: Debugger }): JSX.Element {
  const [query, setQuery] = useState('');
  const search = (
    <input
      type="search"
      aria-label="Find a switch or variable"
      placeholder="Name or number"
      value={query}
      onInput={({ currentTarget }) => setQuery(currentTarget.value)}
    />
  );
  return (
    <Section title="Switches and variables" aside={search}>
      <div class="memory">
        <Cells debug={debug} kind="switch" query={query} />
        <Cells debug={debug} kind="variable" query={query} />
      </div>
    </Section>
  );
}

function Cells({ debug, kind, query }: { debug: Debugger; kind: MemoryKind; query: string }): JSX.Element {
  const cells = searchMemory(debug.game, kind, query);
  return (
    <ul>
      {cells.slice(0, MOST_ROWS).map((cell) => (
        <li key={cell.id}>
          <button
            class="watch"
            aria-label={`Break on a write to ${kind} ${cell.id}`}
            title="Break on a write"
            aria-pressed={debug.breaksOnWrite(kind, cell.id)}
            onClick={() => debug.toggleWriteBreakpoint(kind, cell.id)}
          />
          <span class="line-number">{cell.id}</span>
          <span class="name" title={cell.name}>
            {cell.name}
          </span>
          <Value cell={cell} onWrite={(value) => debug.edit.write(kind, cell.id, value)} />
        </li>
      ))}
      {cells.length === 0 && <li class="tools-note">No {kind} found.</li>}
      {cells.length > MOST_ROWS && <li class="tools-note">and {cells.length - MOST_ROWS} more</li>}
    </ul>
  );
}

function Value({
  cell: { kind, id, value },
  onWrite,
}: {
  cell: MemoryCell;
  onWrite: (value: number) => void;
}): JSX.Element {
  // While the maker types, the running game must not overwrite the field.
  const [draft, setDraft] = useState<string>();
  if (kind === 'switch') {
    return (
      <input
        type="checkbox"
        aria-label={`Switch ${id}`}
        checked={value !== 0}
        onChange={() => onWrite(value ? 0 : 1)}
      />
    );
  }
  return (
    <input
      type="number"
      aria-label={`Variable ${id}`}
      value={draft ?? value}
      onFocus={() => setDraft(String(value))}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ currentTarget: { valueAsNumber } }) => Number.isFinite(valueAsNumber) && onWrite(valueAsNumber)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      onBlur={() => setDraft(undefined)}
    />
  );
}
