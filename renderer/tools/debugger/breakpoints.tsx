import type { JSX } from 'preact';
import type { DebugStatus, DebugTarget, ScriptPosition } from '../../../playback/debugger/target';
import { placeKey } from '../../../playback/profiler/wording';
import { pageStrings } from '../../page-language';
import { Section } from '../section';
import { cellName, positionName } from './wording';

export function Breakpoints({
  debug,
  status: { lineBreakpoints, writeBreakpoints },
  onChoose,
}: {
  debug: DebugTarget;
  status: DebugStatus;
  onChoose: (at: ScriptPosition) => void;
}): JSX.Element {
  const strings = pageStrings();
  const text = strings.debugger;
  return (
    <Section title={text.breakpoints}>
      {lineBreakpoints.length + writeBreakpoints.length === 0 && <p class="tools-note">{text.noBreakpoints}</p>}
      <ul class="breakpoints">
        {lineBreakpoints.map((at) => (
          <li key={`${placeKey(at.place)}:${at.line}`}>
            <button class="link" onClick={() => onChoose(at)}>
              {positionName(at, strings)}
            </button>
            <button onClick={() => void debug.send({ type: 'toggleLineBreakpoint', ...at })}>{text.remove}</button>
          </li>
        ))}
        {writeBreakpoints.map(({ kind, id }) => (
          <li key={`${kind}:${id}`}>
            <span>{text.writeTo(cellName({ kind, id }, strings))}</span>
            <button onClick={() => void debug.send({ type: 'toggleWriteBreakpoint', kind, id })}>{text.remove}</button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
