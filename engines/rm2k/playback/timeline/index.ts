import { restore, snapshot, step, type Stall, type TickInput } from '../..';
import type { ReplayMode } from '../../../../playback/timeline/game-states';
import type { Progress } from '../../../../playback/timeline/snapshotter';
import type { Game } from '../../state/game';
import type { State } from '../../state/state';
import { History } from './history';
import { Recorder } from './recorder';
import { copyStorage, type GameStorage, type Replay, type ReplaySegment, replaceStorage } from './replay';
import { Replayer } from './replayer';

export type Stepper = (input: TickInput) => Stall | undefined;

/** The player's own game, while a replay is shown in its place. */
interface Waiting {
  state: State;
  storage: GameStorage;
  tick: number;
  stalledInput: TickInput | undefined;
}

/** A game's course through time: stepping, jumping, rewinding, recording and replaying, all kept in agreement. */
export class Timeline {
  /** Whole ticks since the game was opened, less those rewound. */
  tick = 0;
  /** Hears when a replay has played to its end, or has been cut short. */
  onReplayEnd: (replayer: Replayer) => void = () => undefined;
  /** Hears when the player's own game is back after a replay. */
  onReturn: () => void = () => undefined;
  /** Undefined when it must begin again. It never holds a replay's ticks. */
  private history: History | undefined;
  private recorder: Recorder | undefined;
  private playing: { replayer: Replayer; own: Waiting } | undefined;
  /** The input of a tick that has stalled half way. */
  private stalledInput: TickInput | undefined;
  /** The state has been changed from outside since the last tick. */
  private edited = false;
  private inputs = 0;
  /** Where one world gave way to another, as far as that has not been rewound. */
  private runs = [{ id: 0, from: 0 }];
  private lastRun = 0;

  constructor(
    readonly game: Game,
    private readonly stepper: Stepper = (input) => step(game, input),
  ) {
    this.history = new History(game, this.tick);
  }

  get replay(): ReplayMode {
    if (this.playing) return this.playing.replayer.done ? 'ended' : 'playing';
    return this.recorder ? 'recording' : 'off';
  }

  get progress(): Progress | undefined {
    return this.playing
      ? undefined
      : { run: this.runs[this.runs.length - 1].id, inputs: this.inputs, ticks: this.tick };
  }

  get ticksToRewind(): number {
    return this.playing || !this.history ? 0 : this.tick - this.history.oldestTick;
  }

  /** Runs one tick, or carries on with a stalled one. `source` is asked once per tick. */
  step(source: { take(): TickInput }): Stall | undefined {
    if (this.playing) return this.stepReplay(this.playing.replayer);
    if (this.edited) this.markJump();
    const input = this.stalledInput ?? source.take();
    if (typeof input === 'number' ? input : input.buttons || input.keys.length || input.wheel) this.inputs++;
    const { state } = this.game;
    const stall = this.stepper(input);
    // The engine makes a new state for the title, a new game and a loaded save.
    if (this.game.state !== state) this.beginRun(this.tick + 1);
    this.stalledInput = stall && input;
    if (stall) return stall;
    this.tick++;
    this.history?.record(input);
    this.recorder?.record(input);
    return undefined;
  }

  /** Call it after changing the state by any means but a tick. */
  noteEdit(): void {
    this.edited = true;
    this.inputs++;
  }

  /** Call it when what the game knows of the world outside may have changed: its save slots or its options. */
  noteOutside(): void {
    this.edited = true;
  }

  /** The map that `state` is on must be loaded. Rewinding leads back across the jump. */
  jumpTo(state: State): void {
    this.stopReplay();
    restore(this.game, state);
    this.stalledInput = undefined;
    this.beginRun(this.tick);
    this.noteEdit();
  }

  rewind(ticks: number): void {
    const target = this.tick - Math.min(ticks, this.ticksToRewind);
    if (target === this.tick) return;
    this.history?.goBackTo((this.tick = target));
    this.recorder?.goBackTo(target);
    this.runs = this.runs.filter(({ from }) => from <= target);
    this.stalledInput = undefined;
    this.noteEdit();
  }

  /** For when the content has changed, so that the past would not play the same again. */
  forgetHistory(): void {
    this.history = undefined;
    this.edited = true;
  }

  startRecording(): void {
    this.stopReplay();
    this.recorder = new Recorder(this.game, this.tick);
  }

  /** The recording so far. It goes on changing, so use it at once. */
  recorded(): { takes: ReplaySegment[]; mapIds: number[] } {
    const { recorder } = this;
    if (!recorder) throw new TypeError('Nothing is being recorded.');
    if (this.edited) this.markJump();
    return { takes: recorder.finish(this.stalledInput === undefined), mapIds: [...recorder.mapIds] };
  }

  stopRecording(): void {
    this.recorder = undefined;
  }

  /** The replay's maps must be loaded, and no recording be under way. The player's game waits for `stopReplay`. */
  play(fileName: string, replay: Replay): void {
    const { game, tick, stalledInput } = this;
    const own = this.playing?.own ?? { state: snapshot(game), storage: copyStorage(game), tick, stalledInput };
    const replayer = new Replayer(game, fileName, replay);
    this.playing = { replayer, own };
    if (replayer.done) this.onReplayEnd(replayer);
  }

  stopReplay(): void {
    if (!this.playing) return;
    const { replayer, own } = this.playing;
    this.playing = undefined;
    restore(this.game, own.state);
    replaceStorage(this.game, own.storage);
    ({ tick: this.tick, stalledInput: this.stalledInput } = own);
    if (!replayer.done) this.onReplayEnd(replayer);
    this.onReturn();
  }

  private stepReplay(replayer: Replayer): Stall | undefined {
    const stall = replayer.done ? { kind: 'halted' as const } : this.stepper(replayer.input);
    if (stall) return stall;
    this.tick++;
    replayer.advance();
    if (replayer.done) this.onReplayEnd(replayer);
    return undefined;
  }

  private beginRun(from: number): void {
    this.runs.push({ id: ++this.lastRun, from });
  }

  private markJump(): void {
    if (this.history) this.history.keyframe(this.tick);
    else this.history = new History(this.game, this.tick);
    this.recorder?.cut(this.tick);
    this.edited = false;
  }
}
