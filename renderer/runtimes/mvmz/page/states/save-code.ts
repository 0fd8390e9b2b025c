import type { StateProblem } from '../../../../../playback/protocol/guest-states';
import type { SavedInterpreter, World } from './world';

/** What `onBeforeSave` notes in the running game, which has not in fact been saved. */
const SAVE_NOTES = ['_saveCount', '_versionId', '_framesOnSave', '_bgmOnSave', '_bgsOnSave'];
const LONGEST_DETAIL = 300;

export class StateError extends Error {
  readonly problem: StateProblem;

  constructor(cause: StateProblem['cause'], detail?: unknown) {
    super(detail === undefined ? cause : String(detail));
    this.problem = { cause, detail: detail === undefined ? undefined : String(detail).slice(0, LONGEST_DETAIL) };
  }
}

export function problemOf(error: unknown, otherwise: StateProblem['cause']): StateProblem {
  return (error instanceof StateError ? error : new StateError(otherwise, error)).problem;
}

/** Saves and loads through the game's own code, without its files, slots or index. */
export class SaveCode {
  /** Whether objects of each class met so far came back whole from the game's own decoder. */
  private readonly survives = new Map<object | null, boolean>();

  constructor(private readonly world: World) {}

  /**
   * Copies what the game would save, and returns what encodes the copy, which is the slower half. Throws unless this
   * kind of state, meaning the classes in it, is proved to read back.
   */
  take(): () => string {
    const classes = new Set<object | null>();
    let copy: unknown = this.copyContents(classes);
    let encoded: string | StateError | undefined;
    const encode = (): string => {
      encoded ??= this.encode(copy);
      copy = undefined;
      if (encoded instanceof StateError) throw encoded;
      return encoded;
    };
    if ([...classes].some((each) => !this.survives.has(each))) {
      const original = copyOf(copy, classes);
      const lost = lostClasses(original, this.decode(encode()));
      for (const each of classes) this.survives.set(each, !lost.has(each));
    }
    const lost = [...classes].find((each) => !this.survives.get(each));
    if (lost) throw new StateError('classLost', lost.constructor?.name);
    return encode;
  }

  /** Leaves the running game alone. */
  decode(json: string): object {
    let contents: unknown;
    try {
      contents = this.world.JsonEx.parse(json);
    } catch (error) {
      throw new StateError('unreadable', error);
    }
    if (!isTree(contents)) throw new StateError('unreadable', contents);
    return contents;
  }

  /** Does what the load screen does. No scene that shows the old game may be running. */
  load(contents: object, slot: number | undefined): void {
    const { world } = this;
    const { DataManager } = world;
    DataManager.createGameObjects();
    DataManager.extractSaveContents(contents);
    DataManager.correctDataErrors?.();
    if (slot !== undefined) DataManager._lastAccessedId = slot;
    this.mendWaits();
    world.Scene_Load?.prototype.reloadMapIfUpdated?.call(world.SceneManager._scene);
    world.$gameSystem?.onAfterLoad?.();
  }

  private encode(copy: unknown): string | StateError {
    try {
      return this.world.JsonEx.stringify(copy);
    } catch (error) {
      // Known classes were not enough, so states are proved again until one passes.
      this.survives.clear();
      return new StateError('saveFailed', error);
    }
  }

  /** MV's encoder rewrites what it is given, and leaves it broken if it throws, so it only ever gets a copy. */
  private copyContents(classes: Set<object | null>): unknown {
    const system = this.world.$gameSystem ?? {};
    const notes = Object.fromEntries(SAVE_NOTES.filter((key) => key in system).map((key) => [key, system[key]]));
    try {
      system.onBeforeSave?.();
      if ('_saveCount' in notes) system._saveCount = notes._saveCount;
      return copyOf(this.world.DataManager.makeSaveContents(), classes);
    } finally {
      Object.assign(system, notes);
    }
  }

  /** The engines expect no save in the middle of an event, which would wait for ever for these. */
  private mendWaits(): void {
    const { $gameMap, $gamePlayer } = this.world;
    const events = $gameMap?._events ?? [];
    for (const character of [$gamePlayer, ...events]) {
      character?.endAnimation?.();
      character?.endBalloon?.();
    }
    // Before 1.5, MV saves a second copy of the character that an event waits for.
    const relink = (interpreter: SavedInterpreter | null | undefined): void => {
      if (!interpreter) return;
      const copy = interpreter._character;
      if (copy?._eventId) interpreter._character = events[copy._eventId] ?? copy;
      else if (copy && copy.constructor === $gamePlayer?.constructor) interpreter._character = $gamePlayer;
      relink(interpreter._childInterpreter);
    };
    for (const owner of [$gameMap, ...events, ...($gameMap?._commonEvents ?? [])]) relink(owner?._interpreter);
  }
}

/** The objects that the engines' encoders look into. */
function isTree(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
}

/** Keeps classes, shared objects and cycles, and adds the prototypes that it meets to `classes`. */
function copyOf(root: unknown, classes: Set<object | null>): unknown {
  const copies = new Map<object, unknown>();
  const copy = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    const known = copies.get(value);
    if (known) return known;
    const prototype = Object.getPrototypeOf(value) as object | null;
    classes.add(prototype);
    if (!isTree(value)) return value;
    const made = (Array.isArray(value) ? new Array(value.length) : Object.create(prototype)) as typeof value;
    copies.set(value, made);
    for (const key of Object.keys(value)) made[key] = copy(value[key]);
    return made;
  };
  return copy(root);
}

/** The prototypes of objects that came back as bare data, on which the game's next call would fail. */
function lostClasses(original: unknown, decoded: unknown): Set<object | null> {
  const lost = new Set<object | null>();
  const seen = new Set<object>();
  const compare = (before: unknown, after: unknown): void => {
    if (typeof before !== 'object' || before === null || !isTree(after) || seen.has(before)) return;
    seen.add(before);
    const prototype = Object.getPrototypeOf(before) as object | null;
    if (Object.getPrototypeOf(after) === Object.prototype && hasMethods(prototype)) lost.add(prototype);
    if (isTree(before)) for (const key of Object.keys(before)) compare(before[key], after[key]);
  };
  compare(original, decoded);
  return lost;
}

function hasMethods(prototype: object | null): boolean {
  if (!prototype || prototype === Object.prototype) return false;
  const isMethod = (key: string): boolean => key !== 'constructor' && key !== 'initialize';
  return Object.getOwnPropertyNames(prototype).some(isMethod) || hasMethods(Object.getPrototypeOf(prototype));
}
