import { restore, step, type Stall, type TickInput } from '../..';
import type { Game, SaveSlots } from '../../state/game';
import type { State } from '../../state/state';
import { History } from './history';
import { Recorder } from './recorder';
import { type Replay, type ReplaySegment, replaceSaves } from './replay';
import { Replayer } from './replayer';

export type Stepper = (input: TickInput) => Stall | undefined;

/** A game's course through time: stepping, jumping, rewinding, recording and replaying, all kept in agreement. */
export class Timeline {
  /** Whole ticks since the game was opened, less those rewound. */
  tick = 0;
  /** Hears when a replay has played to its end, or has been cut short. */
  onReplayEnd: (replayer: Replayer) => void = () => undefined;
  private history: History;
  private recorder: Recorder | undefined;
  private playing: { replayer: Replayer; ownSaves: SaveSlots } | undefined;
  /** The input of a tick that has stalled half way. */
  private stalledInput: TickInput | undefined;
  /** The state has been changed from outside since the last tick. */
  private edited = false;

  constructor(
    readonly game: Game,
    private readonly stepper: Stepper = (input) => step(game, input),
  ) {
    this.history = new History(game, this.tick);
  }

  get replay(): 'off' | 'recording' | 'playing' {
    return this.playing ? 'playing' : this.recorder ? 'recording' : 'off';
  }

  get ticksToRewind(): number {
    return this.tick - this.history.oldestTick;
  }

  /** Runs one tick, or carries on with a stalled one. `source` is asked once per tick. */
  step(source: { take(): TickInput }): Stall | undefined {
    if (this.edited) this.markJump();
    const input = this.stalledInput ?? this.playing?.replayer.input ?? source.take();
    const stall = this.stepper(input);
    this.stalledInput = stall && input;
    if (stall) return stall;
    this.tick++;
    this.history.record(input);
    this.recorder?.record(input);
    if (this.playing?.replayer.advance()) this.edited = true;
    if (this.playing?.replayer.done) this.stopReplay();
    return undefined;
  }

  /** Call it after changing the state by any means but a tick. */
  noteEdit(): void {
    this.stopReplay();
    this.edited = true;
  }

  /** Call it when what the game knows of the world outside may have changed: its save slots or its options. */
  noteOutside(): void {
    this.edited = true;
  }

  /** The map that `state` is on must be loaded. Rewinding leads back across the jump. */
  jumpTo(state: State): void {
    restore(this.game, state);
    this.stalledInput = undefined;
    this.noteEdit();
  }

  rewind(ticks: number): void {
    const target = this.tick - Math.min(ticks, this.ticksToRewind);
    if (target === this.tick) return;
    this.stopReplay();
    this.history.goBackTo((this.tick = target));
    this.recorder?.goBackTo(target);
    this.stalledInput = undefined;
    this.edited = true;
  }

  /** For when the content has changed, so that the past would not play the same again. */
  forgetHistory(): void {
    this.history = new History(this.game, this.tick);
    this.noteEdit();
  }

  startRecording(): void {
    this.stopReplay();
    this.recorder = new Recorder(this.game, this.tick);
  }

  stopRecording(): { takes: ReplaySegment[]; mapIds: number[] } | undefined {
    if (this.edited) this.markJump();
    const { recorder } = this;
    this.recorder = undefined;
    return recorder && { takes: recorder.finish(this.stalledInput === undefined), mapIds: [...recorder.mapIds] };
  }

  /** The replay's maps must be loaded, and no recording be under way. */
  play(fileName: string, replay: Replay): void {
    this.stopReplay();
    const ownSaves = new Map(this.game.saves);
    this.playing = { replayer: new Replayer(this.game, fileName, replay), ownSaves };
    this.stalledInput = undefined;
    this.edited = true;
    if (this.playing.replayer.done) this.stopReplay();
  }

  private stopReplay(): void {
    const { playing } = this;
    if (!playing) return;
    this.playing = undefined;
    replaceSaves(this.game, playing.ownSaves);
    this.edited = true;
    this.onReplayEnd(playing.replayer);
  }

  private markJump(): void {
    this.history.keyframe(this.tick);
    this.recorder?.cut(this.tick);
    this.edited = false;
  }
}
