import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DebugStatus, DebugTarget, MemoryCell, MemoryKind, StringCell } from '../../../playback/debugger/target';
import { Section } from '../section';
import { useQuery } from './use-query';

const MOST_ROWS = 60;

interface Props {
  debug: DebugTarget;
  status: DebugStatus;
}

export function Memory({ debug, status }: Props): JSX.Element {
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
        <Cells debug={debug} status={status} kind="switch" query={query} />
        <Cells debug={debug} status={status} kind="variable" query={query} />
      </div>
      <Strings debug={debug} status={status} query={query} />
    </Section>
  );
}

function Cells({ debug, status, kind, query }: Props & { kind: MemoryKind; query: string }): JSX.Element {
  const found = useQuery(() => debug.searchMemory(kind, query, MOST_ROWS), [status, query]);
  if (!found) return <ul />;
  const { cells, total } = found;
  return (
    <ul>
      {cells.map((cell) => (
        <li key={cell.id}>
          <button
            class="watch"
            aria-label={`Break on a write to ${kind} ${cell.id}`}
            title="Break on a write"
            aria-pressed={status.writeBreakpoints.some((each) => each.kind === kind && each.id === cell.id)}
            onClick={() => void debug.send({ type: 'toggleWriteBreakpoint', kind, id: cell.id })}
          />
          <span class="line-number">{cell.id}</span>
          <span class="name" title={cell.name}>
            {cell.name}
          </span>
          <Value cell={cell} onWrite={(value) => void debug.send({ type: 'write', kind, id: cell.id, value })} />
        </li>
      ))}
      {total === 0 && <li class="tools-note">No {kind} found.</li>}
      {total > MOST_ROWS && <li class="tools-note">and {total - MOST_ROWS} more</li>}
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

function Strings({ debug, status, query }: Props & { query: string }): JSX.Element | null {
  const found = useQuery(() => debug.searchStrings(query, MOST_ROWS), [status, query]);
  if (!found) return null;
  return (
    <div class="memory strings">
      <ul aria-label="String variables">
        {found.cells.map((cell) => (
          <li key={cell.id}>
            <span class="line-number">{cell.id}</span>
            <span class="name" title={cell.name}>
              {cell.name}
            </span>
            <Text cell={cell} onWrite={(text) => void debug.send({ type: 'writeString', id: cell.id, text })} />
          </li>
        ))}
        {found.total === 0 && <li class="tools-note">No string variable found.</li>}
        {found.total > MOST_ROWS && <li class="tools-note">and {found.total - MOST_ROWS} more</li>}
      </ul>
    </div>
  );
}

function Text({ cell: { id, text }, onWrite }: { cell: StringCell; onWrite: (text: string) => void }): JSX.Element {
  const [draft, setDraft] = useState<string>();
  return (
    <textarea
      rows={1}
      aria-label={`String ${id}`}
      value={draft ?? text}
      onFocus={() => setDraft(text)}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ currentTarget }) => onWrite(currentTarget.value)}
      onBlur={() => setDraft(undefined)}
    />
  );
}
