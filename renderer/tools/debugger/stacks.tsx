import type { JSX } from 'preact';
import type { CallStack, DebugTarget, ScriptPosition } from '../../../playback/debugger/target';
import { scriptName } from '../../../playback/profiler/wording';
import { pageStrings } from '../../page-language';
import { Section } from '../section';
import { positionName } from './wording';

interface Props {
  debug: DebugTarget;
  stacks: CallStack[];
  halted: CallStack | undefined;
  onChoose: (at: ScriptPosition) => void;
}

/** Runaway recursion makes stacks a thousand deep. */
const MOST_CALLS = 20;

export function Stacks({ debug, stacks, halted, onChoose }: Props): JSX.Element {
  const strings = pageStrings();
  const text = strings.debugger;
  const nameOf = (call: ScriptPosition): string => positionName(call, strings, scriptName);
  return (
    <Section title={text.stacks}>
      {stacks.length === 0 && <p class="tools-note">{text.noStacks}</p>}
      <ul class="stacks">
        {stacks.map((stack) => {
          const { threadId, trigger, waiting, calls } = stack;
          return (
            <li key={threadId} class={stack === halted ? 'halted' : ''}>
              <div>
                {calls.slice(0, MOST_CALLS).map((call, depth) => (
                  <button key={depth} class="link" onClick={() => onChoose(call)}>
                    {depth > 0 ? text.calledFrom(nameOf(call)) : nameOf(call)}
                  </button>
                ))}
                <small>
                  {calls.length > MOST_CALLS && `${text.depth(calls.length)} · `}
                  {strings.profiler.triggers[trigger]}
                  {waiting !== null &&
                    ` · ${typeof waiting === 'number' ? text.waitsTicks(waiting) : text.waits[waiting]}`}
                </small>
              </div>
              <button title={text.abortHint} onClick={() => void debug.send({ type: 'abort', threadId, erase: false })}>
                {text.abort}
              </button>
              {calls.at(-1)?.place.kind === 'map' && (
                <button
                  title={text.eraseHint}
                  onClick={() => void debug.send({ type: 'abort', threadId, erase: true })}
                >
                  {text.erase}
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
