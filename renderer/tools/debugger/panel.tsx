import type { JSX } from 'preact';
import { useEffect, useReducer, useState } from 'preact/hooks';
import type { Debugger, LineBreakpoint } from '../../../engines/rm2k/playback/debugger/debugger';
import { callStacks } from '../../../engines/rm2k/playback/debugger/scripts';
import { Breakpoints } from './breakpoints';
import './debugger.css';
import { Memory } from './memory';
import { Party } from './party';
import { Script } from './script';
import { Stacks } from './stacks';

const REFRESH_MS = 250;

export function DebuggerPanel({ debug }: { debug: Debugger }): JSX.Element {
  const [, refresh] = useReducer((count: number, _: undefined) => count + 1, 0);
  /** A script that the reader chose, which holds until the game next stops. */
  const [chosen, setChosen] = useState<{ at: LineBreakpoint; during: Debugger['stop'] }>();
  useEffect(() => {
    const timer = setInterval(() => debug.paused || refresh(undefined), REFRESH_MS);
    const stopListening = debug.onChange(() => refresh(undefined));
    return () => {
      clearInterval(timer);
      stopListening();
    };
  }, [debug]);

  const { stop } = debug;
  const stacks = callStacks(debug.game);
  const halted = stacks.find(
    ({ thread }) => thread.kind === stop?.thread?.kind && thread.ownerId === stop.thread.ownerId,
  );
  const shown = halted && chosen?.during !== stop ? halted.calls[0] : (chosen?.at ?? stacks.at(0)?.calls[0]);
  const choose = (at: LineBreakpoint): void => setChosen({ at, during: stop });
  return (
    <>
      <div class={stop ? 'transport stopped' : 'transport'}>
        <button onClick={() => (stop ? debug.resume() : debug.pause())}>{stop ? 'Resume' : 'Pause'}</button>
        <button onClick={() => debug.stepTick()}>Step tick</button>
        <button onClick={() => debug.stepCommand()}>Step command</button>
        <small>tick {debug.game.state.updates}</small>
        <p role="status">{stop?.reason ?? 'Running'}</p>
      </div>
      <div class="tools-body" data-tool="debugger">
        <Script debug={debug} shown={shown} stacks={stacks} onChoose={choose} />
        <Stacks debug={debug} stacks={stacks} halted={halted} onChoose={choose} />
        <Breakpoints debug={debug} onChoose={choose} />
        <Memory debug={debug} />
        <Party debug={debug} />
      </div>
    </>
  );
}
