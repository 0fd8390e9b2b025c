import { render, type JSX } from 'preact';
import type { DebugTarget } from '../../playback/debugger/target';
import type { ProfileSource } from '../../playback/profiler/report';
import { DebuggerPanel } from './debugger/panel';
import { ProfilerPanel } from './profiler/panel';
import './tools.css';

export type ToolName = 'profiler' | 'debugger';

/** What a running game offers to the tools. */
export interface ToolTarget {
  profile: ProfileSource;
  debug?: DebugTarget;
  isTestPlay: boolean;
}

export interface Tools {
  attach(target: ToolTarget | undefined): void;
  toggle(tool: ToolName): void;
}

const TABS: { tool: ToolName; title: string; key: string }[] = [
  { tool: 'profiler', title: 'Profiler', key: 'F2' },
  { tool: 'debugger', title: 'Debugger', key: 'F9' },
];

function Panel({ tool, target }: { tool: ToolName; target: ToolTarget | undefined }): JSX.Element {
  if (!target) return <p class="tools-empty">Open a game first.</p>;
  if (tool === 'profiler') return <ProfilerPanel source={target.profile} />;
  if (!target.debug) return <p class="tools-empty">This kind of game has no debugger.</p>;
  if (target.isTestPlay) return <DebuggerPanel debug={target.debug} />;
  return (
    <p class="tools-empty">
      The debugger is for games that are started with <code>--test-play</code>.
    </p>
  );
}

/** Puts the profiler and the debugger in `dock`, which stays hidden until one of them is opened. */
export function mountTools(dock: HTMLElement): Tools {
  let open: ToolName | undefined;
  let target: ToolTarget | undefined;
  let games = 0;
  let stopListening: (() => void) | undefined;

  function show(tool: ToolName | undefined): void {
    // Nobody could set the game going again with the tools closed.
    if (!tool) void target?.debug?.send({ type: 'resume' });
    open = tool;
    dock.hidden = !tool;
    render(
      tool && (
        <>
          <header class="tools-tabs">
            {TABS.map((tab) => (
              <button key={tab.tool} aria-pressed={tab.tool === tool} onClick={() => show(tab.tool)}>
                {tab.title} <kbd>{tab.key}</kbd>
              </button>
            ))}
            <button class="tools-close" aria-label="Close the tools" onClick={() => show(undefined)}>
              ×
            </button>
          </header>
          <Panel key={games} tool={tool} target={target} />
        </>
      ),
      dock,
    );
  }

  dock.classList.add('tools');
  dock.addEventListener('click', ({ detail, target: clicked }) => {
    // After a click with the mouse, Enter and Space belong to the game again.
    if (detail > 0 && clicked instanceof Element) clicked.closest<HTMLElement>('button, [type=checkbox]')?.blur();
  });
  show(undefined);
  return {
    attach(next) {
      target = next;
      games++;
      stopListening?.();
      // A breakpoint must not freeze the game without a word.
      stopListening = next?.debug?.onChange(({ stopped }) => stopped && open !== 'debugger' && show('debugger'));
      show(open);
    },
    toggle: (tool) => show(open === tool ? undefined : tool),
  };
}
