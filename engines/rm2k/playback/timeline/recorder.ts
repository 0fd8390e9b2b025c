import { snapshot } from '../..';
import type { Game } from '../../state/game';
import { sameInput, type TickInput } from '../../state/input';
import { TICKS_PER_SECOND } from '../../../../playback/pacing';
import { digest, type ReplaySegment, storeSaves } from './replay';

const CHECK_TICKS = 5 * TICKS_PER_SECOND;

/** Writes down a run, as segments. Ticks are those of the timeline. */
export class Recorder {
  /** The maps that the run has been on. */
  readonly mapIds = new Set<number>();
  private takes: { from: number; ticks: number; take: ReplaySegment }[] = [];

  constructor(
    private readonly game: Game,
    tick: number,
  ) {
    this.cut(tick);
  }

  /** Begins a take from the present state. */
  cut(tick: number): void {
    const take = {
      state: { ...snapshot(this.game) },
      saves: storeSaves(this.game),
      files: [...this.game.files.values()],
      inputs: [],
      checks: [],
    };
    this.takes = [...this.takes.filter(({ from }) => from < tick), { from: tick, ticks: 0, take }];
    this.mapIds.add(this.game.state.map.id);
  }

  /** Call it after each whole tick. */
  record(input: TickInput): void {
    const current = this.takes[this.takes.length - 1];
    const last = current.take.inputs.at(-1);
    if (last && sameInput(last[0], input)) last[1]++;
    else current.take.inputs.push([input, 1]);
    if (++current.ticks % CHECK_TICKS === 0) this.check();
    this.mapIds.add(this.game.state.map.id);
  }

  /** Forgets what came after `tick`. A `cut` must follow before more is recorded. */
  goBackTo(tick: number): void {
    this.takes = this.takes.filter(({ from }) => from < tick);
    const current = this.takes.at(-1);
    if (!current) return;
    const { inputs, checks } = current.take;
    while (current.from + current.ticks > tick) {
      current.ticks--;
      if (--inputs[inputs.length - 1][1] === 0) inputs.pop();
    }
    current.take.checks = checks.filter(([at]) => at <= current.ticks);
  }

  /** The takes so far. In the middle of a tick, the state is not one that playback passes through, and so makes no check. */
  finish(betweenTicks: boolean): ReplaySegment[] {
    if (betweenTicks) this.check();
    return this.takes.map(({ take }) => take);
  }

  private check(): void {
    const { take, ticks } = this.takes[this.takes.length - 1];
    if (ticks > 0 && take.checks.at(-1)?.[0] !== ticks) take.checks.push([ticks, digest(this.game.state)]);
  }
}
