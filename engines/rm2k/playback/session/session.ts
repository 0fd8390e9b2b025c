import { createGame, draw, missing, step, type TickInput } from '../..';
import type { DisplayList } from '../../../../playback/display/display-list';
import type { Cue } from '../../state/cues';
import type { Game } from '../../state/game';
import type { RemoteContent } from '../content/remote';
import { createPacer, TICK_MS, TICKS_PER_SECOND, type LoopName, type Pacer } from '../../../../playback/pacing';
import { SmoothMotion } from './smooth-motion';
import { Timeline, type Stepper } from '../timeline';

/** What a session needs of the place where it runs. */
export interface SessionPorts {
  /** A steady clock in milliseconds, for measuring what ticks cost. */
  now(): number;
  input: { take(): TickInput; forget(): void };
  show(list: DisplayList): void;
  cue(cue: Cue): void;
  /** The game cannot go on. Nothing runs after this. */
  fail(error: unknown): void;
}

/** The profiler's and the debugger's way in. */
export interface Observer {
  step: Stepper;
  frameEnded(updateMs: number, drawMs: number, ticks: number, pacer: Pacer): void;
}

/** Fast-forward runs no extra tick once the frame has taken this long, so the picture stays smooth. */
const FAST_FORWARD_BUDGET_MS = 0.75 * TICK_MS;
/** Rewinding starts at twice the speed of play and gains this much for each second that it is held. */
const REWIND_SPEED = { first: 2, gain: 2, most: 30 };

/** Drives one game from frame callbacks: paces its ticks, loads what it asks for, and hands out pictures and cues. */
export class Session {
  readonly timeline: Timeline;
  pacer: Pacer;
  paused = false;
  /** Ticks run for each tick due. */
  speed = 1;
  /** Whether frames show things between the last two ticks, during ordinary play. */
  blends = false;
  private readonly motion: SmoothMotion;
  /** The last tick's own picture. */
  private whole: DisplayList | undefined;
  /** Undefined unless rewinding; then, for how many ticks' time. */
  private rewoundFor: number | undefined;
  /** Loads and movies under way. The clock stands still until there are none. */
  private holds = 0;
  private partTick = 0;
  private stale = true;
  private ended = false;

  constructor(
    readonly game: Game,
    private readonly loader: Pick<RemoteContent, 'supply' | 'supplyImage'>,
    private readonly ports: SessionPorts,
    loop: LoopName,
    private readonly observer?: Observer,
  ) {
    this.pacer = createPacer(loop);
    this.motion = new SmoothMotion(game);
    this.timeline = new Timeline(game, (input) => (observer ? observer.step(input) : step(game, input)));
  }

  get isRewinding(): boolean {
    return this.rewoundFor !== undefined;
  }

  get isLoading(): boolean {
    return this.holds > 0;
  }

  setLoop(loop: LoopName): void {
    if (loop !== this.pacer.name) this.pacer = createPacer(loop);
  }

  setRewinding(rewinding: boolean): void {
    this.rewoundFor = rewinding ? (this.rewoundFor ?? 0) : undefined;
  }

  frame(timeMs: number): void {
    if (this.ended) return;
    if (this.holds > 0) return this.pacer.reset();
    try {
      const startMs = this.ports.now();
      this.motion.enabled =
        this.blends && this.speed * this.game.state.stage.speed === 1 && !this.paused && !this.isRewinding;
      const ticks = this.update(timeMs, startMs);
      const updatedMs = this.ports.now();
      if (this.stale && this.holds === 0) this.present();
      else if (this.motion.needsFrame && this.holds === 0) this.show();
      this.observer?.frameEnded(updatedMs - startMs, this.ports.now() - updatedMs, ticks, this.pacer);
    } catch (error) {
      this.fail(error);
    }
  }

  /** Stops the clock until `work` is done. If it fails, so does the game. */
  holdFor(work: Promise<unknown>): void {
    this.holds++;
    work.then(
      () => this.holds--,
      (error: unknown) => this.fail(error),
    );
  }

  /** Call it after changing the state, or the content, by any means but a tick. */
  noteEdit(): void {
    this.timeline.noteEdit();
    this.motion.cut();
    this.redraw();
  }

  redraw(): void {
    this.stale = true;
  }

  /** At once, with no fade: a world that is on its way out would be stored as one that falls to the title. */
  toTitle(): void {
    const { options, dice } = this.game.state;
    this.timeline.jumpTo({ ...createGame(this.game.content).state, options, dice });
    this.redraw();
  }

  /** Rejects, naming the file, if one of them cannot be read. */
  async loadMaps(ids: Iterable<number>): Promise<void> {
    for (const id of ids) if (id > 0 && !this.game.content.maps.has(id)) await this.loader.supply({ kind: 'map', id });
  }

  end(): void {
    this.ended = true;
  }

  /** Returns the ticks that ran. */
  private update(timeMs: number, startMs: number): number {
    if (this.rewoundFor !== undefined) {
      this.rewind(this.rewoundFor, this.pacer.ticksDue(timeMs));
    } else if (this.paused) {
      this.pacer.reset();
    } else {
      const ticks = this.runTicks(this.atGameSpeed(this.pacer.ticksDue(timeMs)), startMs);
      this.pacer.recordCost(ticks, this.ports.now() - startMs);
      return ticks;
    }
    this.ports.input.forget();
    return 0;
  }

  /** A script can set how many ticks a second has. */
  private atGameSpeed(due: number): number {
    const owed = this.partTick + due * this.game.state.stage.speed;
    this.partTick = owed % 1;
    return Math.floor(owed);
  }

  private runTicks(due: number, startMs: number): number {
    let ticks = 0;
    while (ticks < due * this.speed && this.holds === 0 && !this.paused && !this.ended) {
      if (ticks >= due && this.ports.now() - startMs > FAST_FORWARD_BUDGET_MS) break;
      this.motion.beforeTick();
      const stall = this.timeline.step(this.ports.input);
      this.stale = true;
      this.deliverCues();
      if (!stall) ticks++;
      else if (stall.kind === 'halted') break;
      else this.holdFor(this.loader.supply(stall));
    }
    return ticks;
  }

  private rewind(heldTicks: number, due: number): void {
    const { first, gain, most } = REWIND_SPEED;
    this.timeline.rewind(due * Math.min(most, first + Math.floor((gain * heldTicks) / TICKS_PER_SECOND)));
    this.rewoundFor = heldTicks + due;
    this.stale ||= due > 0;
  }

  private deliverCues(): void {
    const { out } = this.game;
    if (out.length > 0) for (const cue of out.splice(0)) this.ports.cue(cue);
  }

  /** A picture that lacks an image is never shown: the old one stays until the image is there. */
  private present(): void {
    const need = missing(this.game);
    if (need) return this.holdFor(this.loader.supply(need));
    const { list, lacking } = draw(this.game);
    if (lacking.length > 0) {
      this.holdFor(Promise.all(lacking.map(({ folder, name }) => this.loader.supplyImage(folder, name))));
      return;
    }
    this.stale = false;
    this.whole = list;
    this.show();
  }

  private show(): void {
    if (this.whole) this.ports.show(this.motion.blend(this.whole, this.pacer.remainder));
  }

  private fail(error: unknown): void {
    if (this.ended) return;
    this.ended = true;
    this.ports.fail(error);
  }
}
