import type {
  GuestSave,
  SafeMoment,
  StateCommand,
  StateReport,
  StateStatus,
} from '../../../../../playback/protocol/guest-states';
import { findEngine, isLoading } from '../engine/engine';
import type { FrameDriver } from '../loop/frame-driver';
import { Moments, type Moment } from './moments';
import { problemOf, SaveCode, StateError } from './save-code';
import { changeScene } from './scene-change';
import { isInFrontEnd, isSafe, worldOf, type World } from './world';

const STATUS_EVERY_TICKS = 15;
/** A closing tab cannot ask, so it is sent the place once the player has let go of the keys for this long. */
const REST_TICKS = 30;
/** A rewind to a checkpoint as young as this would seem to do nothing. */
const LEAST_REWIND_TICKS = 120;
/** More than it takes to get through a title screen of the game's own. */
const MOST_UNKEPT_INPUTS = 600;
const PICTURE_WIDTH = 240;
const ATTACH_POLL_MS = 20;

type Outcome = Pick<StateReport, 'problem' | 'moment' | 'rewound'>;

interface Parts {
  world: World;
  code: SaveCode;
  moments: Moments;
}

/** The page's side of save states, resume and rewind. */
export class PageStates {
  private readonly progress = { run: 0, inputs: 0, ticks: 0 };
  /** Null for a game without the engine's save code. */
  private parts?: Parts | null;
  private turn: Promise<unknown> = Promise.resolve();
  private picture?: SafeMoment['picture'];
  private restsAt?: number;
  /** Until the player does something, the next rewind goes further back than the last. */
  private rewoundTo?: { ticks: number; inputs: number };
  /** Play in scenes of the game's own, with no safe moment before it. */
  private unkeptInputs = 0;
  private sent = '';

  constructor(
    private readonly driver: FrameDriver,
    private readonly send: (report: StateReport) => void,
  ) {}

  /** Requests take turns, so a capture is of the game as the requests before it left it. */
  handle(command: StateCommand): void {
    const { id } = command;
    this.turn = this.turn
      .then(() => this.perform(command))
      .catch((error: unknown): Outcome => ({ problem: problemOf(error, 'loadFailed') }))
      .then((outcome) => this.send({ type: 'states', id, status: this.status(), ...outcome }));
  }

  private async perform(command: StateCommand): Promise<Outcome> {
    if (command.op === 'watch') {
      Object.assign(this.progress, command.from);
      this.driver.listeners.add({ afterTick: () => this.afterTick() });
      return {};
    }
    if (command.op === 'capture' && this.parts === undefined) throw new StateError('notYet');
    while (this.attach() === undefined) {
      await new Promise((resolve) => setTimeout(resolve, ATTACH_POLL_MS));
      this.driver.step(1, false);
    }
    const { parts } = this;
    if (!parts) throw new StateError('noSaveCode');
    if (command.op === 'capture') return this.capture(parts, true);
    if (command.op === 'rewind') return this.rewind(parts, command.findsOnly);
    return command.op === 'restore' ? this.restore(parts, command.save) : this.toTitle(parts);
  }

  /** Waits for the first scene, by which time every plugin has made its changes. */
  private attach(): Parts | null | undefined {
    const engine = this.parts === undefined && findEngine();
    if (!engine || !engine.SceneManager._scene) return this.parts;
    const world = worldOf(engine);
    if (!world) return (this.parts = null);
    const code = new SaveCode(world);
    return (this.parts = { world, code, moments: new Moments(world, code, this.progress) });
  }

  private afterTick(): void {
    const { progress } = this;
    const parts = this.attach();
    const engine = findEngine() as World | undefined;
    if (!engine || isLoading(engine) || parts?.moments.isWatching === false) return;
    progress.ticks++;
    const isPressed = Boolean(engine.Input?._latestButton || engine.TouchInput?.isPressed?.());
    if (isPressed) [progress.inputs, this.restsAt] = [progress.inputs + 1, progress.ticks + REST_TICKS];
    parts?.moments.afterTick();
    if (!parts || parts.moments.last || isInFrontEnd(parts.world)) this.unkeptInputs = 0;
    else if (isPressed) this.unkeptInputs++;
    const atRest = progress.ticks === this.restsAt;
    const moment = parts && atRest ? this.capture(parts, false).moment : undefined;
    const status = this.status();
    const summary = [status.run, status.atTitle, isPressed, Math.floor(status.ticks / STATUS_EVERY_TICKS)].join();
    if (moment || summary !== this.sent) this.send({ type: 'states', status, moment });
    this.sent = summary;
  }

  private status(): StateStatus {
    const { parts, progress } = this;
    if (!parts) {
      return {
        ...progress,
        atTitle: true,
        behindTicks: 0,
        problem: parts === null ? { cause: 'noSaveCode' } : undefined,
      };
    }
    const { last } = parts.moments;
    const problem: StateStatus['problem'] =
      parts.moments.problem ?? (this.unkeptInputs > MOST_UNKEPT_INPUTS ? { cause: 'notYet' } : undefined);
    const behindTicks = last && (problem || !isSafe(parts.world)) ? Math.max(0, progress.ticks - last.ticks) : 0;
    return { ...progress, atTitle: !last, behindTicks, problem };
  }

  private capture({ world, moments }: Parts, withPicture: boolean): Outcome {
    const isNow = moments.take();
    // In a battle, the last picture of the map says more about what a state holds.
    if (withPicture && (isNow || !this.picture)) this.picture = pictureOf(world) ?? this.picture;
    if (!moments.last) return { problem: moments.problem ?? { cause: 'notYet' } };
    const { save, ...moment } = moments.last;
    try {
      return { moment: { ...moment, save: save(), picture: withPicture ? this.picture : undefined } };
    } catch (error) {
      return { problem: (moments.problem = problemOf(error, 'saveFailed')) };
    }
  }

  private async restore(parts: Parts, save: GuestSave): Promise<Outcome> {
    const { moments } = parts;
    const contents = parts.code.decode(save.contents);
    moments.take();
    moments.addCheckpoint('load');
    await this.load(parts, contents, save, { run: this.progress.run + 1, ticks: this.progress.ticks + 1 });
    moments.addCheckpoint('time');
    return this.capture(parts, true);
  }

  private async rewind(parts: Parts, findsOnly = false): Promise<Outcome> {
    const { progress, rewoundTo } = this;
    const { checkpoints } = parts.moments;
    const bound = rewoundTo?.inputs === progress.inputs ? rewoundTo.ticks - 1 : progress.ticks - LEAST_REWIND_TICKS;
    const older = checkpoints.filter(({ ticks }) => ticks <= bound);
    const target = older.at(-1) ?? (rewoundTo?.inputs === progress.inputs ? undefined : checkpoints[0]);
    if (!target) throw new StateError('noCheckpoint');
    const save = target.save();
    const contents = parts.code.decode(save.contents);
    const rewound = { reason: target.reason, ticks: Math.max(0, progress.ticks - target.ticks) };
    if (findsOnly)
      return { rewound, moment: { save, run: target.run, ticks: target.ticks, playTicks: target.playTicks } };
    checkpoints.length = checkpoints.indexOf(target) + 1;
    const run = target.run === progress.run ? target.run : progress.run + 1;
    await this.load(parts, contents, save, { run, ticks: target.ticks });
    this.rewoundTo = { ticks: target.ticks, inputs: progress.inputs };
    return { ...this.capture(parts, true), rewound };
  }

  private async load(
    parts: Parts,
    contents: object,
    save: GuestSave,
    at: Pick<Moment, 'run' | 'ticks'>,
  ): Promise<void> {
    const { world, code, moments } = parts;
    Object.assign(this.progress, at, { inputs: this.progress.inputs + 1 });
    this.picture = undefined;
    await this.goTo(parts, world.Scene_Map, () => {
      code.load(contents, save.slot);
      moments.arrive({ ...at, playTicks: Math.max(0, Math.floor(world.Graphics.frameCount) || 0), save: () => save });
    });
  }

  private async toTitle(parts: Parts): Promise<Outcome> {
    const { world, moments } = parts;
    await this.goTo(parts, world.Scene_Title, () => world.AudioManager?.stopAll?.());
    this.progress.inputs++;
    moments.afterTick();
    return {};
  }

  private async goTo({ world, moments }: Parts, scene: World['Scene_Map'], between: () => void): Promise<void> {
    moments.isWatching = false;
    await changeScene(world, this.driver, scene, between);
    moments.isWatching = true;
    // A fault in the scene's first ticks is reported from a timer, and must come before word of success.
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Small, and left as pixels for the shell's worker to compress. */
function pictureOf({ Graphics, SceneManager }: World): SafeMoment['picture'] {
  const source = Graphics._canvas;
  if (!source?.width || !source.height) return undefined;
  const scale = Math.min(1, PICTURE_WIDTH / Math.max(source.width, source.height));
  const [width, height] = [Math.ceil(source.width * scale), Math.ceil(source.height * scale)];
  try {
    // WebGL keeps a picture only until the task ends.
    (Graphics._app?.renderer ?? Graphics._renderer)?.render(SceneManager._scene);
    const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', { alpha: false })!;
    pen.imageSmoothingQuality = 'medium';
    pen.drawImage(source, 0, 0, width, height);
    return { width, height, rgba: new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer) };
  } catch {
    // Between two scenes there is nothing to draw.
    return undefined;
  }
}
