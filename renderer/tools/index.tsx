import { render, type JSX } from 'preact';
import type { DebugTarget } from '../../playback/debugger/target';
import type { ProfileSource } from '../../playback/profiler/report';
import { pageStrings } from '../page-language';
import { DebuggerPanel } from './debugger/panel';
import { ProfilerPanel } from './profiler/panel';
import './tools.css';

export type ToolName = 'profiler' | 'debugger';

/** What a running game offers to the tools. */
export interface ToolTarget {
  profile: ProfileSource;
  debug?: DebugTarget;
  isTestPlay: boolean;
  startTestPlay(): void;
  focusGame(): void;
}

export interface Tools {
  attach(target: ToolTarget | undefined): void;
  toggle(tool: ToolName): void;
}

const TABS: { tool: ToolName; key: string }[] = [
  { tool: 'profiler', key: 'F2' },
  { tool: 'debugger', key: 'F9' },
];

function Panel({ tool, target }: { tool: ToolName; target: ToolTarget | undefined }): JSX.Element {
  const text = pageStrings().tools;
  if (!target) return <p class="tools-empty">{text.noGame}</p>;
  if (tool === 'profiler') return <ProfilerPanel source={target.profile} />;
  if (!target.debug) return <p class="tools-empty">{text.noDebugger}</p>;
  if (target.isTestPlay) return <DebuggerPanel debug={target.debug} />;
  return (
    <div class="tools-empty">
      <p>{text.testPlayOff}</p>
      <br />
      <button onClick={target.startTestPlay}>{text.startTestPlay}</button>
    </div>
  );
}

/** Once a click or an entry is done, the keys belong to the game again. */
function handBackKeys(dock: HTMLElement, focusGame: () => void): void {
  let usesPointer = false;
  const handBack = (): void => {
    const { activeElement } = document;
    if (activeElement instanceof HTMLElement && dock.contains(activeElement)) activeElement.blur();
    focusGame();
  };
  const isIn = ({ target }: Event, selector: string): boolean =>
    target instanceof Element && !!target.closest(selector);
  dock.addEventListener('pointerdown', () => (usesPointer = true));
  dock.addEventListener('click', (event) => event.detail > 0 && isIn(event, 'button, [type=checkbox]') && handBack());
  dock.addEventListener('change', (event) => usesPointer && isIn(event, 'select') && handBack());
  dock.addEventListener('submit', handBack);
  dock.addEventListener('keydown', (event) => {
    usesPointer = false;
    if (event.isComposing) return;
    // In a form, Enter has yet to submit it.
    const enters = event.key === 'Enter' && isIn(event, 'input') && !isIn(event, 'form');
    if (enters || (event.key === 'Escape' && isIn(event, 'input, select, textarea'))) handBack();
  });
}

/** Puts the profiler and the debugger in `dock`, which stays hidden until one of them is opened. */
export function mountTools(dock: HTMLElement): Tools {
  let open: ToolName | undefined;
  let target: ToolTarget | undefined;
  let games = 0;
  let stopListening: (() => void) | undefined;

  function show(tool: ToolName | undefined): void {
    // Nobody could set the game going again with the tools closed.
    if (!tool && target?.isTestPlay) void target.debug?.send({ type: 'resume' });
    if (!tool) target?.focusGame();
    const text = pageStrings().tools;
    open = tool;
    dock.hidden = !tool;
    render(
      tool && (
        <>
          <header class="tools-tabs">
            {TABS.map((tab) => (
              <button key={tab.tool} aria-pressed={tab.tool === tool} onClick={() => show(tab.tool)}>
                {text[tab.tool]} <kbd>{tab.key}</kbd>
              </button>
            ))}
            <button class="tools-close" aria-label={text.close} onClick={() => show(undefined)}>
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
  handBackKeys(dock, () => target?.focusGame());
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
