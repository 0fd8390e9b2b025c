import { restore, snapshot, step, type TickInput } from '../..';
import type { Game } from '../../state/game';
import type { State } from '../../state/state';
import { TICKS_PER_SECOND } from '../../../../playback/pacing';
import { copyStorage, replaceStorage, type GameStorage } from './replay';
import { UndoLog } from '../../../../playback/timeline/undo-log';

/** What the logs may hold. The rest of 100 MB is room for the mirror and for errors in weighing. */
const BUDGET_BYTES = 80e6;
const PROMISED_TICKS = 10 * 60 * TICKS_PER_SECOND;
const LONGEST_TICKS = 60 * 60 * TICKS_PER_SECOND;
/** A game that changes faster than this gets its keyframes further apart, so that ten minutes always fit. */
const BYTES_PER_TICK = (0.9 * BUDGET_BYTES) / PROMISED_TICKS;
const KEYFRAME_TICKS = { usual: TICKS_PER_SECOND, most: 30 * TICKS_PER_SECOND };

interface Keyframe {
  tick: number;
  /** Turns the mirror from this keyframe into the one before. */
  toPrevious: UndoLog;
  storage: GameStorage;
  /** The input of each tick since. */
  inputs: TickInput[];
}

/**
 * The recent past of a game. Only the newest keyframe is kept whole, in the mirror; older ones are the changes that
 * lead back to them. Ticks between keyframes are reached by playing the logged inputs again.
 */
export class History {
  private readonly mirror: State;
  private readonly keyframes: Keyframe[] = [];
  private logBytes = 0;
  private interval = KEYFRAME_TICKS.usual;

  constructor(
    private readonly game: Game,
    tick: number,
  ) {
    this.mirror = snapshot(game);
    this.keyframe(tick);
  }

  get oldestTick(): number {
    return this.keyframes[0].tick;
  }

  /** Call it after each whole tick. */
  record(input: TickInput): void {
    const { tick, inputs } = this.newest;
    if (inputs.push(input) >= this.interval) this.keyframe(tick + inputs.length);
  }

  /** Call it also when the state has changed other than by a tick. */
  keyframe(tick: number): void {
    const toPrevious = UndoLog.update(this.mirror, this.game.state);
    this.keyframes.push({ tick, toPrevious, storage: copyStorage(this.game), inputs: [] });
    this.logBytes += toPrevious.bytes;
    this.interval = Math.min(Math.max(toPrevious.bytes / BYTES_PER_TICK, KEYFRAME_TICKS.usual), KEYFRAME_TICKS.most);
    while (
      this.keyframes.length > 1 &&
      (this.logBytes > BUDGET_BYTES || tick - this.keyframes[1].tick > LONGEST_TICKS)
    ) {
      this.logBytes -= this.keyframes.shift()!.toPrevious.bytes;
    }
  }

  /** Puts the game back to `target`, which is no older than `oldestTick`, and forgets what came after. */
  goBackTo(target: number): void {
    while (this.newest.tick > target) {
      const { toPrevious } = this.keyframes.pop()!;
      toPrevious.undo();
      this.logBytes -= toPrevious.bytes;
    }
    const { game, newest } = this;
    newest.inputs.length = target - newest.tick;
    const realStorage = copyStorage(game);
    const { probe } = game.wiring;
    game.wiring.probe = null;
    restore(game, this.mirror);
    // The past must see the saves and files of its own time; but those written since are on disk, and stay.
    replaceStorage(game, newest.storage);
    for (const input of newest.inputs) step(game, input);
    replaceStorage(game, realStorage);
    game.wiring.probe = probe;
    game.out.length = 0;
  }

  private get newest(): Keyframe {
    return this.keyframes[this.keyframes.length - 1];
  }
}
