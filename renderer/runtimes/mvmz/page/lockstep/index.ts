import { TICKS_PER_SECOND } from '../../../../../playback/pacing';
import type { GuestScript, PlayOrder, PlayReport, Showing } from '../../../../../playback/protocol/guest-play';
import type { FrameDriver } from '../loop/frame-driver';
import { realNow, realTimeout } from '../loop/real-time';
import type { Frames } from './frames';
import { InputGate } from './input';
import { PlayProfiler } from './play-profiler';
import { goToStart, PlayError } from './start';
import { GuestTracer, stateHash } from './tracer';
import { sceneName, world } from './world';

type Outcome = Omit<NonNullable<PlayReport['done']>, 'ended'>;

const REPORT_EVERY_MS = 250;
const TICKS_PER_CHECK = TICKS_PER_SECOND / 2;
/** A minute by the game's clock. Its loads take none of that. */
const MOST_FRAMES_WAITED = 60 * TICKS_PER_SECOND;
/** A scene that waits longer may wait for something that Koma does not hold, such as a worker, which needs real time. */
const FRAMES_WAITED_IN_HASTE = 1500;
const PAUSE_MS = 4;
/** Ticks that were granted during a load are not made up. */
const MOST_TICKS_OWED = 4;

/** Carries out the orders of a play or a replay. */
export class Lockstep {
  private readonly gate = new InputGate();
  private script!: GuestScript;
  private tracer?: GuestTracer;
  private profiler?: PlayProfiler;
  private report: PlayReport = { tick: 0, lines: [], input: [], checks: [] };
  private reportedAt = 0;
  private tick = 0;
  private nextInput = 0;
  private nextCheck = 0;
  private player?: { records: boolean };
  private owed = 0;
  private wake?: () => void;
  private orders = Promise.resolve();

  constructor(
    private readonly frames: Frames,
    private readonly driver: FrameDriver,
    private readonly send: (report: PlayReport) => void,
  ) {
    driver.aside = (draw) => frames.dice.aside(draw);
    driver.runElsewhere = (ticks) => {
      this.owed = Math.min(this.owed + ticks, Math.max(ticks, MOST_TICKS_OWED));
      if (this.owed > 0) this.wake?.();
    };
  }

  take(order: PlayOrder): void {
    // The player is in control for good, so this one cannot wait its turn.
    if (order.kind === 'handOver' && this.player) return this.handOver(order.records);
    this.orders = this.orders.then(async () => {
      const outcome = await this.carryOut(order).catch((error: unknown): Outcome => {
        return { failure: (error instanceof PlayError ? error : new PlayError('script', error)).failure };
      });
      this.flush({ ...outcome, ended: this.hasEnded() });
    });
  }

  private async carryOut(order: PlayOrder): Promise<Outcome | void> {
    switch (order.kind) {
      case 'begin':
        return this.begin(order.script);
      case 'advance':
        this.script.input = this.script.input.concat(order.input ?? []);
        return this.advance(order.to, order.shows);
      case 'handOver':
        this.handOver(order.records);
        return this.advance(Infinity, 'everyFrame');
      case 'screenshot':
        this.frames.gl.keeps = 'all';
        return { value: this.driver.capture() };
      case 'evaluate':
        return { value: JSON.stringify(await this.settling(window.eval(order.source))) };
      case 'finish':
        if (this.script.trace === 'last') this.trace();
        return { profile: await this.settling(this.profiler?.finish()), spans: this.profiler?.spans };
    }
  }

  private async begin(script: GuestScript): Promise<void> {
    const { frames } = this;
    this.script = script;
    await frames.boot(() => {
      frames.clock.dateMs = script.dateMs;
      frames.dice.state = script.seed | 0;
    });
    await goToStart(script.start, async (isDone) => {
      await this.runUntil(isDone);
      if (this.frames.hasStopped) throw new PlayError('neverReady', sceneName());
    });
    if (script.trace !== 'none') this.tracer = new GuestTracer(script.start.kind === 'battleTest');
    await this.runUntil(() => frames.isTickNext());
    if (script.trace === 'all') this.trace();
    if (script.profile) this.profiler = new PlayProfiler();
  }

  private handOver(records: boolean): void {
    this.flush();
    this.player = { records };
    this.frames.loads.skipsMovies = records;
  }

  private async advance(to: number, shows?: Showing): Promise<void> {
    const { frames, driver } = this;
    const isPaced = shows === 'everyFrame';
    for (let batch = 0; this.tick < to && !this.hasEnded();) {
      if (isPaced && batch === 0) batch = await this.ticksGranted();
      const draws = isPaced && (--batch === 0 || this.tick + 1 === to);
      frames.gl.keeps = !shows ? 'none' : isPaced || this.tick + 1 === to ? 'all' : 'once';
      this.applyInput(this.tick + 1);
      const step = (): void => frames.step(driver, draws);
      if (this.profiler) this.profiler.time(this.tick + 1, step);
      else step();
      await this.runUntil(() => frames.isTickNext());
      this.tick++;
      if (this.script.trace === 'all') this.trace();
      this.check();
    }
  }

  private async ticksGranted(): Promise<number> {
    if (this.owed === 0) await new Promise<void>((resolve) => (this.wake = resolve));
    const { owed } = this;
    this.owed = 0;
    return owed;
  }

  private applyInput(tick: number): void {
    const { input } = this.script;
    const due = this.player ? this.gate.take(tick) : [];
    if (this.player?.records) this.report.input.push(...due);
    while (input[this.nextInput]?.tick <= tick) due.push(input[this.nextInput++]);
    // What is under the pointer goes by where things were last drawn, and most ticks are not drawn.
    if (due.some((entry) => 'x' in entry)) this.frames.dice.aside(placeSprites);
    for (const entry of due) this.gate.apply(entry);
  }

  private async runUntil(isDone: () => boolean): Promise<void> {
    for (let waited = 0; ; waited++) {
      await this.frames.settle();
      if (realNow() - this.reportedAt > REPORT_EVERY_MS) this.flush();
      if (this.hasEnded() || isDone()) return;
      if (waited > MOST_FRAMES_WAITED) throw new PlayError('neverReady', sceneName());
      if (waited > FRAMES_WAITED_IN_HASTE) await pause();
      this.frames.step(this.driver, false);
    }
  }

  /** Delivers loads, with no frames, until the value is there. */
  private async settling<Value>(value: Value): Promise<Awaited<Value>> {
    let isPending = true;
    const result = Promise.resolve(value).finally(() => (isPending = false));
    result.catch(() => undefined);
    for (await this.frames.settle(); isPending; await this.frames.settle()) await pause();
    return result;
  }

  private hasEnded(): boolean {
    const { _exiting: isExiting, _stopped: isStopped } = world.SceneManager ?? {};
    return (
      this.frames.hasStopped || isStopped === true || (isExiting === true && !this.player && !this.frames.isTickNext())
    );
  }

  private trace(): void {
    const options = { withMessages: this.script.trace === 'all', hasEnded: this.hasEnded() };
    const line = this.frames.dice.aside(() => this.tracer?.look(this.tick, options));
    if (line) this.report.lines.push(line);
  }

  private check(): void {
    const { tick, report } = this;
    const hash = (): number => stateHash(this.frames.dice.state);
    if (this.player?.records && tick % TICKS_PER_CHECK === 0) report.checks.push({ tick, hash: hash() });
    const expected = this.script.checks[this.nextCheck];
    if (!expected || expected.tick > tick) return;
    this.nextCheck++;
    if (expected.tick === tick && expected.hash !== hash()) report.outOfStepAt ??= tick;
  }

  private flush(done?: PlayReport['done']): void {
    const { report, tick } = this;
    this.report = { tick, lines: [], input: [], checks: [], outOfStepAt: report.outOfStepAt };
    this.reportedAt = realNow();
    this.send({ ...report, tick, done });
  }
}

function pause(): Promise<unknown> {
  return new Promise((resolve) => realTimeout(resolve, PAUSE_MS));
}

function placeSprites(): void {
  const scene = world.SceneManager._scene;
  if (!scene || !world.PIXI?.Container) return;
  const { parent } = scene;
  scene.parent = new world.PIXI.Container();
  scene.updateTransform?.();
  scene.parent = parent;
}
