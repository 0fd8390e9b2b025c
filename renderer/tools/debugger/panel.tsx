import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useReducer, useState } from 'preact/hooks';
import type { DebugTarget, ScriptPosition } from '../../../playback/debugger/target';
import { pageStrings } from '../../page-language';
import { Breakpoints } from './breakpoints';
import './debugger.css';
import { Memory } from './memory';
import { Party } from './party';
import { Script } from './script';
import { Stacks } from './stacks';
import { useQuery } from './use-query';
import { stopText } from './wording';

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

  const strings = pageStrings();
  const text = strings.debugger;
  const { stop, stacks } = status;
  const halted = stacks.find(({ threadId }) => threadId === stop?.threadId);
  const shown = halted && chosen?.stopId !== stop?.id ? halted.calls[0] : (chosen?.at ?? stacks.at(0)?.calls[0]);
  const choose = (at: ScriptPosition): void => setChosen({ at, stopId: stop?.id });
  return (
    <>
      <div class={stop ? 'transport stopped' : 'transport'}>
        <button onClick={() => void debug.send({ type: stop ? 'resume' : 'pause' })}>
          {stop ? text.resume : text.pause}
        </button>
        <button onClick={() => void debug.send({ type: 'stepTick' })}>{text.stepTick}</button>
        <button onClick={() => void debug.send({ type: 'stepCommand' })}>{text.stepCommand}</button>
        <small>{text.tick(status.tick)}</small>
        <p role="status">{stop ? stopText(stop.cause, strings) : text.running}</p>
      </div>
      <div class="tools-body" data-tool="debugger">
        <Script debug={debug} shown={shown} status={status} onChoose={choose} />
        <Stacks debug={debug} stacks={stacks} halted={halted} onChoose={choose} />
        <Breakpoints debug={debug} status={status} onChoose={choose} />
        <Memory debug={debug} status={status} />
        <Party debug={debug} status={status} />
      </div>
    </>
  );
}
