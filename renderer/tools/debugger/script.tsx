import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DebugStatus, DebugTarget, ScriptPosition } from '../../../playback/debugger/target';
import { placeKey, scriptName } from '../../../playback/profiler/wording';
import { pageStrings } from '../../page-language';
import { Section } from '../section';
import { useQuery } from './use-query';

interface Props {
  debug: DebugTarget;
  shown: ScriptPosition | undefined;
  status: DebugStatus;
  onChoose: (at: ScriptPosition) => void;
}

const INDENT_EM = 0.9;

/** A script's commands, with a gutter for breakpoints and a mark on each line that runs next. */
export function Script({ debug, shown, status, onChoose }: Props): JSX.Element {
  const { debugger: words, profiler } = pageStrings();
  const { stacks, stop, scriptsRevision } = status;
  const atHand = useQuery(() => debug.scripts(), [scriptsRevision]) ?? [];
  const place = shown?.place ?? atHand.at(0);
  const key = place ? placeKey(place) : '';
  const listed = useQuery(
    async () => ({ key, lines: place ? await debug.listing(place) : [] }),
    [key, scriptsRevision],
  );
  const lines = listed?.key === key ? listed.lines : [];
  const breaks = status.lineBreakpoints.filter((at) => placeKey(at.place) === key).map((at) => at.line);
  const places = place && !atHand.some((other) => placeKey(other) === key) ? [place, ...atHand] : atHand;
  const next = stacks.flatMap(({ calls }) =>
    calls.filter((call) => placeKey(call.place) === key).map((call) => call.line),
  );

  const box = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const row = box.current?.children.item((shown?.line ?? 1) - 1);
    if (box.current && row instanceof HTMLElement) box.current.scrollTop = row.offsetTop - box.current.clientHeight / 2;
  }, [listed?.key, stop?.id]);

  const picker = (
    <select
      aria-label={words.script}
      value={key}
      onChange={({ currentTarget }) => onChoose({ place: places[currentTarget.selectedIndex], line: 1 })}
    >
      {places.map((other) => (
        <option key={placeKey(other)} value={placeKey(other)}>
          {scriptName(other, profiler)}
        </option>
      ))}
    </select>
  );
  if (!place)
    return (
      <Section title={words.script}>
        <p class="tools-note">{words.noScripts}</p>
      </Section>
    );
  return (
    <Section title={words.script} aside={picker}>
      <ol class="listing" ref={box}>
        {lines.map(({ line, indent, text }) => (
          <li key={line} aria-current={next.includes(line) ? 'step' : undefined}>
            <button
              aria-label={words.breakAt(line)}
              aria-pressed={breaks.includes(line)}
              onClick={() => void debug.send({ type: 'toggleLineBreakpoint', place, line })}
            >
              {line}
            </button>
            <code title={text} style={{ paddingLeft: `${indent * INDENT_EM}em` }}>
              {text}
            </code>
          </li>
        ))}
      </ol>
    </Section>
  );
}
