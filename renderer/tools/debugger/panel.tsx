import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useReducer, useState } from 'preact/hooks';
import type { DebugTarget, ScriptPosition } from '../../../playback/debugger/target';
import { Breakpoints } from './breakpoints';
import './debugger.css';
import { Memory } from './memory';
import { Party } from './party';
import { Script } from './script';
import { Stacks } from './stacks';
import { useQuery } from './use-query';

const REFRESH_MS = 250;

export function DebuggerPanel({ debug }: { debug: DebugTarget }): JSX.Element | null {
  const [refreshes, refresh] = useReducer((count: number, _: void) => count + 1, 0);
  const status = useQuery(() => debug.status(), [debug, refreshes]);
  /** A script that the reader chose, which holds until the game next stops. */
  const [chosen, setChosen] = useState<{ at: ScriptPosition; stopId?: number }>();
  useLayoutEffect(() => debug.onChange(() => refresh()), [debug]);
  // Counted from the last reply, so that questions never pile up on a slow game.
  useEffect(() => {
    if (!status || status.stop) return undefined;
    const timer = setTimeout(() => refresh(), REFRESH_MS);
    return () => clearTimeout(timer);
  }, [status]);
  if (!status) return null;

  const { stop, stacks } = status;
  const halted = stacks.find(({ threadId }) => threadId === stop?.threadId);
  const shown = halted && chosen?.stopId !== stop?.id ? halted.calls[0] : (chosen?.at ?? stacks.at(0)?.calls[0]);
  const choose = (at: ScriptPosition): void => setChosen({ at, stopId: stop?.id });
  return (
    <>
      <div class={stop ? 'transport stopped' : 'transport'}>
        <button onClick={() => void debug.send({ type: stop ? 'resume' : 'pause' })}>
          {stop ? 'Resume' : 'Pause'}
        </button>
        <button onClick={() => void debug.send({ type: 'stepTick' })}>Step tick</button>
        <button onClick={() => void debug.send({ type: 'stepCommand' })}>Step command</button>
        <small>tick {status.tick}</small>
        <p role="status">{stop?.reason ?? 'Running'}</p>
      </div>
      <div class="tools-body" data-tool="debugger">
        <Script debug={debug} shown={shown} status={status} onChoose={choose} />
        <Stacks debug={debug} stacks={stacks} halted={halted} onChoose={choose} />
        <Breakpoints debug={debug} status={status} onChoose={choose} />
        <Memory debug={debug} status={status} />
        <Party debug={debug} party={status.party} />
      </div>
    </>
  );
}
