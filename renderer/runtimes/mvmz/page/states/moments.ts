import type { CheckpointReason, GuestSave, StateProblem } from '../../../../../playback/protocol/guest-states';
import { wrap, type Interpreter } from '../engine/engine';
import { problemOf, type SaveCode } from './save-code';
import { isInFrontEnd, isSafe, type World } from './world';

const CHECKPOINT_EVERY_TICKS = 30 * 60;
const CHECKPOINTS_KEPT = 60;
const MOMENT_EVERY_TICKS = 5 * 60;
/** An event that starts anew on every tick, or a state that cannot be kept, must not cost a copy each time. */
const LEAST_GAP_TICKS = 30;
/** Messages, choices, a movie, a battle, a shop, name entry, the menu and the save screen. */
const UNSAFE_COMMANDS = [101, 102, 103, 104, 105, 261, 301, 302, 303, 351, 352];
const BATTLE_COMMAND = 301;
const MORE_SCRIPT = 655;

export interface Moment {
  run: number;
  ticks: number;
  playTicks: number;
  /** May throw. */
  save(): GuestSave;
}

export type Checkpoint = Moment & { reason: CheckpointReason };

/** Follows a game, and keeps its last safe moment and its checkpoints. */
export class Moments {
  /** Undefined at the title, and until a game's first safe moment. */
  last?: Moment;
  /** Oldest first. They outlast a game over and a load. */
  readonly checkpoints: Checkpoint[] = [];
  /** Why the latest safe moment could not be kept. */
  problem?: StateProblem;
  /** Off while Koma itself changes the scene. */
  isWatching = true;
  private system: unknown;
  private checkpointMap?: number;
  private triedAt = -Infinity;
  private was = { safe: false, inEvent: false };

  constructor(
    private readonly world: World,
    private readonly code: SaveCode,
    private readonly progress: { run: number; ticks: number },
  ) {
    this.takeBeforeLeavingSafety();
  }

  afterTick(): void {
    const { world, was } = this;
    this.followRun();
    if (isInFrontEnd(world)) this.last = this.problem = undefined;
    const safe = isSafe(world);
    const inEvent = safe && world.$gameMap?.isEventRunning?.() === true;
    const waited = this.progress.ticks - this.triedAt;
    const isDue = this.problem !== undefined || inEvent !== was.inEvent || this.dueCheckpoint() !== undefined;
    if (safe && (!was.safe || waited >= (isDue ? LEAST_GAP_TICKS : MOMENT_EVERY_TICKS))) this.take();
    this.was = { safe, inEvent };
  }

  /** Keeps the present moment if it is safe, and returns whether it did. */
  take(reason?: CheckpointReason): boolean {
    const { world, progress } = this;
    if (!this.isWatching || !isSafe(world)) return false;
    this.followRun();
    this.triedAt = progress.ticks;
    try {
      const encode = this.code.take();
      const slot = world.DataManager._lastAccessedId;
      const save = (): GuestSave => ({ contents: encode(), slot: isCount(slot) ? slot : undefined });
      const { frameCount } = world.Graphics;
      this.last = { run: progress.run, ticks: progress.ticks, playTicks: isCount(frameCount) ? frameCount : 0, save };
      this.problem = undefined;
    } catch (error) {
      this.problem = problemOf(error, 'saveFailed');
      return false;
    }
    this.addCheckpoint(reason ?? this.dueCheckpoint());
    return true;
  }

  /** Makes a checkpoint of the last safe moment. */
  addCheckpoint(reason: CheckpointReason | undefined): void {
    if (!reason || !this.last) return;
    if (this.checkpoints.push({ ...this.last, reason }) > CHECKPOINTS_KEPT) this.checkpoints.shift();
    this.checkpointMap = this.world.$gameMap?.mapId();
  }

  /** Takes note that Koma has loaded this moment. */
  arrive(moment: Moment): void {
    this.system = this.world.$gameSystem;
    this.checkpointMap = this.world.$gameMap?.mapId();
    [this.last, this.problem, this.triedAt] = [moment, undefined, moment.ticks];
  }

  private followRun(): void {
    if (this.system === this.world.$gameSystem) return;
    this.system = this.world.$gameSystem;
    this.progress.run++;
    this.last = this.problem = this.checkpointMap = undefined;
  }

  private dueCheckpoint(): CheckpointReason | undefined {
    if (this.world.$gameMap?.mapId() !== this.checkpointMap) return 'map';
    const since = this.progress.ticks - (this.checkpoints.at(-1)?.ticks ?? -Infinity);
    return since >= CHECKPOINT_EVERY_TICKS ? 'time' : undefined;
  }

  /** An interpreter that is saved just before a command runs that command when it is loaded. */
  private takeBeforeLeavingSafety(): void {
    const { world } = this;
    const before = (owner: object | undefined, name: string, take: (self: unknown) => unknown): void =>
      wrap(owner as Record<string, (...args: unknown[]) => unknown> | undefined, name, (original) => {
        return function (...args) {
          take(this);
          return original.apply(this, args);
        };
      });
    for (const code of UNSAFE_COMMANDS) {
      const reason = code === BATTLE_COMMAND ? 'battle' : undefined;
      before(world.Game_Interpreter?.prototype, `command${code}`, () => this.take(reason));
    }
    before(world.Game_Interpreter?.prototype, 'command355', (interpreter) => {
      if (world.$gameMap?.isEventRunning?.() && opensScene(interpreter as Interpreter)) this.take();
    });
    // An event may leave the map on the scene's very first tick.
    let shown: unknown;
    before(world.Scene_Map.prototype, 'update', () => {
      const isFirst = shown !== world.SceneManager._scene;
      shown = world.SceneManager._scene;
      if (isFirst && !this.was.safe) this.was.safe = this.take();
    });
    // Within an event these come half way through a command, whose first half would run twice.
    const isFree = (): boolean => !world.$gameMap?.isEventRunning?.();
    before(world.BattleManager, 'setup', () => isFree() && this.take('battle'));
    before(world.SceneManager, 'goto', () => isFree() && this.triedAt !== this.progress.ticks && this.take());
  }
}

/** Whether the Script command that is about to run names a change of scene. */
function opensScene({ _list: list, _index: first }: Interpreter): boolean {
  for (let at = first; at === first || list?.[at]?.code === MORE_SCRIPT; at++)
    if (/SceneManager\.(push|goto)/.test(String(list?.[at]?.parameters[0]))) return true;
  return false;
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
