import type { JSX } from 'preact';
import type { Debugger, LineBreakpoint } from '../../../engines/rm2k/playback/debugger/debugger';
import type { CallStack } from '../../../engines/rm2k/playback/debugger/scripts';
import { scriptName, TRIGGER_WORDS } from '../../../playback/profiler/wording';
import { Section } from '../section';

interface Props {
  debug: Debugger;
  stacks: CallStack[];
  halted: CallStack | undefined;
  onChoose: (at: LineBreakpoint) => void;
}

/** Runaway recursion makes stacks a thousand deep. */
const MOST_CALLS = 20;

export function Stacks({ debug, stacks, halted, onChoose }: Props): JSX.Element {
  return (
    <Section title="Call stacks">
      {stacks.length === 0 && <p class="tools-note">No script is part of the way through.</p>}
      <ul class="stacks">
        {stacks.map((stack) => {
          const { thread, trigger, waiting, calls } = stack;
          return (
            <li key={`${thread.kind}:${thread.ownerId}`} class={stack === halted ? 'halted' : ''}>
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
              <button title="End this script now" onClick={() => debug.edit.abort(thread)}>
                Abort
              </button>
              {calls.at(-1)?.place.kind === 'map' && (
                <button
                  title="End it, and keep the event away until the map is entered again"
                  onClick={() => debug.edit.abort(thread, true)}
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
