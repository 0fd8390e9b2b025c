import type { JSX } from 'preact';
import type { DebugStatus, DebugTarget, ScriptPosition } from '../../../playback/debugger/target';
import { placeKey, placeName } from '../../../playback/profiler/wording';
import { Section } from '../section';

export function Breakpoints({
  debug,
  status: { lineBreakpoints, writeBreakpoints },
  onChoose,
}: {
  debug: DebugTarget;
  status: DebugStatus;
  onChoose: (at: ScriptPosition) => void;
}): JSX.Element {
  return (
    <Section title="Breakpoints">
      {lineBreakpoints.length + writeBreakpoints.length === 0 && (
        <p class="tools-note">Click a line's number, or the dot beside a switch or variable.</p>
      )}
      <ul class="breakpoints">
        {lineBreakpoints.map((at) => (
          <li key={`${placeKey(at.place)}:${at.line}`}>
            <button class="link" onClick={() => onChoose(at)}>{`${placeName(at.place)}, line ${at.line}`}</button>
            <button onClick={() => void debug.send({ type: 'toggleLineBreakpoint', ...at })}>Remove</button>
          </li>
        ))}
        {writeBreakpoints.map(({ kind, id }) => (
          <li key={`${kind}:${id}`}>
            <span>{`A write to ${kind} ${id}`}</span>
            <button onClick={() => void debug.send({ type: 'toggleWriteBreakpoint', kind, id })}>Remove</button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
