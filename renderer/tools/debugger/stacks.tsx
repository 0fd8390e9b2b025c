import type { JSX } from 'preact';
import type { CallStack, DebugTarget, ScriptPosition } from '../../../playback/debugger/target';
import { scriptName, TRIGGER_WORDS } from '../../../playback/profiler/wording';
import { Section } from '../section';

interface Props {
  debug: DebugTarget;
  stacks: CallStack[];
  halted: CallStack | undefined;
  onChoose: (at: ScriptPosition) => void;
}

/** Runaway recursion makes stacks a thousand deep. */
const MOST_CALLS = 20;

export function Stacks({ debug, stacks, halted, onChoose }: Props): JSX.Element {
  return (
    <Section title="Call stacks">
      {stacks.length === 0 && <p class="tools-note">No script is part of the way through.</p>}
      <ul class="stacks">
        {stacks.map((stack) => {
          const { threadId, trigger, waiting, calls } = stack;
          return (
            <li key={threadId} class={stack === halted ? 'halted' : ''}>
              <div>
                {calls.slice(0, MOST_CALLS).map((call, depth) => (
                  <button key={depth} class="link" onClick={() => onChoose(call)}>
                    {`${depth > 0 ? 'from ' : ''}${scriptName(call.place)}, line ${call.line}`}
                  </button>
                ))}
                <small>
                  {calls.length > MOST_CALLS && `${calls.length} calls deep · `}
                  {TRIGGER_WORDS[trigger]}
                  {waiting && ` · waits for ${waiting}`}
                </small>
              </div>
              <button
                title="End this script now"
                onClick={() => void debug.send({ type: 'abort', threadId, erase: false })}
              >
                Abort
              </button>
              {calls.at(-1)?.place.kind === 'map' && (
                <button
                  title="End it, and keep the event away until the map is entered again"
                  onClick={() => void debug.send({ type: 'abort', threadId, erase: true })}
                >
                  Erase
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
