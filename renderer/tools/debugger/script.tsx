import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Debugger, LineBreakpoint } from '../../../engines/rm2k/playback/debugger/debugger';
import { commandsAt, listing, scriptsAtHand, type CallStack } from '../../../engines/rm2k/playback/debugger/scripts';
import { placeKey, scriptName } from '../../../playback/profiler/wording';
import { Section } from '../section';

interface Props {
  debug: Debugger;
  shown: LineBreakpoint | undefined;
  stacks: CallStack[];
  onChoose: (at: LineBreakpoint) => void;
}

const INDENT_EM = 0.9;

/** A script's commands, with a gutter for breakpoints and a mark on each line that runs next. */
export function Script({ debug, shown, stacks, onChoose }: Props): JSX.Element {
  const { game } = debug;
  const atHand = useMemo(() => scriptsAtHand(game), [game, game.content.maps.get(game.state.map.id)]);
  const place = shown?.place ?? atHand.at(0);
  const key = place ? placeKey(place) : '';
  const lines = useMemo(() => (place ? listing(game, place) : []), [game, place && commandsAt(game, place)]);
  const places = place && !atHand.some((other) => placeKey(other) === key) ? [place, ...atHand] : atHand;
  const next = stacks.flatMap(({ calls }) =>
    calls.filter((call) => placeKey(call.place) === key).map((call) => call.line),
  );

  const box = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const row = box.current?.children.item((shown?.line ?? 1) - 1);
    if (box.current && row instanceof HTMLElement) box.current.scrollTop = row.offsetTop - box.current.clientHeight / 2;
  }, [key, debug.stop]);

  const picker = (
    <select
      aria-label="Script"
      value={key}
      onChange={({ currentTarget }) => onChoose({ place: places[currentTarget.selectedIndex], line: 1 })}
    >
      {places.map((other) => (
        <option key={placeKey(other)} value={placeKey(other)}>
          {scriptName(other)}
        </option>
      ))}
    </select>
  );
  if (!place) return <p class="tools-note">There are no scripts here.</p>;
  return (
    <Section title="Script" aside={picker}>
      <ol class="listing" ref={box}>
        {lines.map(({ line, indent, text }) => (
          <li key={line} aria-current={next.includes(line) ? 'step' : undefined}>
            <button
              aria-label={`Break at line ${line}`}
              aria-pressed={debug.breaksAt(place, line)}
              onClick={() => debug.toggleLineBreakpoint(place, line)}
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
