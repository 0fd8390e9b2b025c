import type { JSX } from 'preact';
import type { Debugger, LineBreakpoint } from '../../../engines/rm2k/playback/debugger/debugger';
import { placeKey, placeName } from '../../../playback/profiler/wording';
import { Section } from '../section';

export function Breakpoints({
  debug,
  onChoose,
}: {
  debug: Debugger;
  onChoose: (at: LineBreakpoint) => void;
}): JSX.Element {
  const { lineBreakpoints, writeBreakpoints } = debug;
  return (
    <Section title="Breakpoints">
      {lineBreakpoints.length + writeBreakpoints.length === 0 && (
        <p class="tools-note">Click a line's number, or the dot beside a switch or variable.</p>
      )}
      <ul class="breakpoints">
        {lineBreakpoints.map((at) => (
          <li key={`${placeKey(at.place)}:${at.line}`}>
            <button class="link" onClick={() => onChoose(at)}>{`${placeName(at.place)}, line ${at.line}`}</button>
            <button onClick={() => debug.toggleLineBreakpoint(at.place, at.line)}>Remove</button>
          </li>
        ))}
        {writeBreakpoints.map(({ kind, id }) => (
          <li key={`${kind}:${id}`}>
            <span>{`A write to ${kind} ${id}`}</span>
            <button onClick={() => debug.toggleWriteBreakpoint(kind, id)}>Remove</button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
