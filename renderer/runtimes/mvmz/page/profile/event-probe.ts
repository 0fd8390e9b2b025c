import type { EventCost, LineCost, StopReason, Turn } from '../../../../../playback/profiler/report';
import { wrap, type Command, type Engine, type Interpreter } from '../engine/engine';
import type { EventPlace, EventPlaces } from '../engine/event-places';
import { commandText, SHOW_PICTURE } from './command-text';

/** The engines break off a script after this many commands in one tick. */
const STEP_BUDGET = 100_000;
const WAIT_MODES: Readonly<Record<string, StopReason>> = { message: 'message', route: 'movement', gather: 'movement' };

interface Tally {
  cost: EventCost;
  lines: Map<Command, LineCost>;
}

/** Times each event's turns and lines. */
export class EventProbe {
  on = false;
  private tallies = new Map<EventPlace, Tally>();
  private turns: Turn[] = [];
  /** The event whose turn it is. What it calls counts as its own. */
  private current?: Tally;

  constructor(
    { Game_Interpreter }: Engine,
    private readonly places: EventPlaces,
  ) {
    const timeTurn = this.timeTurn.bind(this);
    const timeLine = this.timeLine.bind(this);
    wrap(Game_Interpreter?.prototype, 'update', (update) => {
      return function () {
        timeTurn(this, update);
      };
    });
    wrap(Game_Interpreter?.prototype, 'executeCommand', (executeCommand) => {
      return function () {
        return timeLine(this, executeCommand);
      };
    });
  }

  /** The turns since the last call, with `startMs` on the page's clock. */
  takeTurns(): Turn[] {
    return this.turns.splice(0);
  }

  takeCosts(): EventCost[] {
    const costs = [...this.tallies.values()].map(({ cost, lines }) => ({ ...cost, lines: [...lines.values()] }));
    this.tallies.clear();
    return costs;
  }

  private timeTurn(interpreter: Interpreter, update: () => void): void {
    if (!this.on || this.current || !interpreter._list) return update.call(interpreter);
    const event = this.places.of(interpreter, interpreter._list);
    const { cost } = (this.current = this.tallyOf(event));
    const stepsBefore = cost.steps;
    const startMs = performance.now();
    try {
      update.call(interpreter);
    } finally {
      this.current = undefined;
    }
    const ms = performance.now() - startMs;
    const steps = cost.steps - stepsBefore;
    const stop = steps >= STEP_BUDGET ? 'budget' : stopOf(interpreter);
    cost.ms += ms;
    cost.stops[stop] = (cost.stops[stop] ?? 0) + 1;
    this.turns.push({ ...event, startMs, ms, steps, stop });
  }

  private timeLine(interpreter: Interpreter, executeCommand: () => boolean): boolean {
    const { current } = this;
    const { _list: list, _index: index } = interpreter;
    const command = current && list?.[index];
    if (!command) return executeCommand.call(interpreter);
    let line = current.lines.get(command);
    if (!line) {
      const { place } = this.places.of(interpreter, list);
      const showsPicture = command.code === SHOW_PICTURE;
      line = { place, line: index + 1, text: commandText(command), runs: 0, ms: 0, showsPicture };
      current.lines.set(command, line);
    }
    const start = performance.now();
    const goesOn = executeCommand.call(interpreter);
    line.ms += performance.now() - start;
    line.runs++;
    current.cost.steps++;
    return goesOn;
  }

  private tallyOf(event: EventPlace): Tally {
    const tally = this.tallies.get(event) ?? {
      cost: { ...event, steps: 0, ms: 0, refreshes: 0, refreshMs: 0, stops: {}, lines: [], starves: [] },
      lines: new Map(),
    };
    this.tallies.set(event, tally);
    return tally;
  }
}

function stopOf({ _list, _childInterpreter, _waitMode }: Interpreter): StopReason {
  if (!_list) return 'ended';
  if (_childInterpreter?._list) return stopOf(_childInterpreter);
  return WAIT_MODES[_waitMode ?? ''] ?? 'wait';
}
