import { decodeUrlPath } from '../../../../../playback/sandbox/paths';
import type { ScriptFault } from '../../../../../playback/protocol/guest-messages';
import { findEngine, wrap, type Engine } from './engine';
import type { EventPlaces } from './event-places';
import { describeFault, describeLine } from './fault-report';

/** Enough to see past the plugins' wrappers. */
const STACK_FRAMES = 40;
/** What a browser rejects with when it is offline, or a sound is cut short. MZ would stop for these. */
const HARMLESS_REJECTION = /^(TypeError: Failed to fetch$|AbortError|NotAllowedError)/;

/** Catches what goes wrong in a game, and works out where, and whether the game stopped for it. */
export class Faults {
  private readonly eventOf = new WeakMap<object, string>();
  private readonly pending: ScriptFault[] = [];
  private stopped = false;

  constructor(private readonly report: (fault: ScriptFault, fatal: boolean) => void) {
    Error.stackTraceLimit = STACK_FRAMES;
    addEventListener('error', (event) => this.onError(event), true);
    addEventListener('load', () => setTimeout(() => this.settle()));
    addEventListener('unhandledrejection', (event) => {
      if (HARMLESS_REJECTION.test(String(event.reason))) event.stopImmediatePropagation();
      else this.note(event.reason);
    });
  }

  attach({ SceneManager, Graphics, Game_Interpreter }: Engine, places: EventPlaces): void {
    const { eventOf } = this;
    wrap(SceneManager, 'catchException', (original) => (error) => {
      this.note(error);
      original.call(SceneManager, error);
    });
    wrap(Graphics, 'printLoadingError', (original) => (url) => {
      this.note(['LoadError', url]);
      original.call(Graphics, url);
    });
    wrap(Game_Interpreter?.prototype, 'executeCommand', (executeCommand) => {
      return function (...args) {
        const { _list: list, _index: index } = this;
        try {
          return executeCommand.apply(this, args);
        } catch (error) {
          if (list && error instanceof Object && !eventOf.has(error)) {
            eventOf.set(error, describeLine(places.of(this, list).place, index + 1));
          }
          throw error;
        }
      };
    });
  }

  private onError(event: Event): void {
    if (event instanceof ErrorEvent) {
      this.note(event.error ?? event.message, `${event.filename}:${event.lineno}:${event.colno}`);
    } else if (event.target instanceof HTMLScriptElement && event.target.src.startsWith(location.origin)) {
      this.note(`Failed to load ${decodeUrlPath(new URL(event.target.src).pathname).slice(1)}`);
    }
  }

  private note(thrown: unknown, origin?: string): void {
    if (this.stopped) return;
    this.pending.push(describeFault(thrown, thrown instanceof Object ? this.eventOf.get(thrown) : undefined, origin));
    // The engine's own handlers decide after ours, and for an error in a plugin's loading only once all have loaded.
    if (document.readyState === 'complete') setTimeout(() => this.settle());
  }

  private settle(): void {
    const faults = this.pending.splice(0);
    if (faults.length === 0) return;
    const engine = findEngine();
    const printed = ['errorPrinter', 'ErrorPrinter'].map((id) => document.getElementById(id)?.textContent).join('');
    this.stopped = !engine || engine.SceneManager._stopped === true || printed !== '';
    const cause = faults.find(({ summary }) => printed.includes(summary.replace(/^\w+: /, ''))) ?? faults[0];
    if (this.stopped) this.report(cause, true);
    else for (const fault of faults) this.report(fault, false);
  }
}
