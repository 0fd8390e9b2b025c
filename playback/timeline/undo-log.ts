type Tree = Record<string | number, unknown>;
type Key = string | number;

/** Rough sizes in a 64-bit V8 heap, erring high. */
const SLOT_BYTES = 8;
const BOXED_BYTES = 16;
const OBJECT_BYTES = 48;
const TYPED_ARRAY_BYTES = 200;
/** Stands for a field that did not exist. */
const ABSENT = Symbol('absent');

/** What it takes to turn a tree of plain data back into what it was before `UndoLog.update`. */
export class UndoLog {
  /** About how much memory the log holds on to. */
  bytes = OBJECT_BYTES;
  /** Container, key and old value, in threes. */
  private entries: unknown[] = [];

  /** Makes `mirror` equal to `live`, sharing nothing with it, and logs only what had to change. */
  static update<T extends object>(mirror: T, live: T): UndoLog {
    const log = new UndoLog();
    log.updateRecord(mirror as Tree, live as Tree);
    // Drops the spare capacity that pushing leaves.
    log.entries = log.entries.slice();
    return log;
  }

  /** Logs must be undone newest first. */
  undo(): void {
    const { entries } = this;
    for (let at = entries.length - 3; at >= 0; at -= 3) {
      const container = entries[at] as Tree;
      const key = entries[at + 1] as Key;
      if (entries[at + 2] === ABSENT) delete container[key];
      else container[key] = entries[at + 2];
    }
  }

  private updateRecord(mirror: Tree, live: Tree): void {
    for (const key in live) this.updateField(mirror, key, live[key]);
    for (const key in mirror) {
      if (key in live) continue;
      this.note(mirror, key);
      delete mirror[key];
    }
  }

  private updateList(mirror: unknown[], live: unknown[]): void {
    const container = mirror as unknown as Tree;
    if (mirror.length !== live.length) {
      for (let index = live.length; index < mirror.length; index++) this.note(container, index);
      this.note(container, 'length');
      mirror.length = live.length;
    }
    for (let index = 0; index < live.length; index++) {
      if (mirror[index] !== live[index]) this.updateField(container, index, live[index]);
    }
  }

  private updateField(mirror: Tree, key: Key, value: unknown): void {
    const old = mirror[key];
    if (Object.is(old, value) && (value !== undefined || key in mirror)) return;
    if (isObject(old) && isObject(value) && old.constructor === value.constructor) {
      if (Array.isArray(value)) return this.updateList(old as unknown[], value);
      if (!ArrayBuffer.isView(value)) return this.updateRecord(old as Tree, value as Tree);
      const [numbers, liveNumbers] = [old, value] as unknown as unknown[][];
      if (numbers.length === liveNumbers.length) return this.updateList(numbers, liveNumbers);
    }
    this.note(mirror, key);
    mirror[key] = isObject(value) ? structuredClone(value) : value;
  }

  private note(container: Tree, key: Key): void {
    const old = key in container ? container[key] : ABSENT;
    this.entries.push(container, key, old);
    this.bytes += 3 * SLOT_BYTES + weigh(old);
  }
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function weigh(value: unknown): number {
  if (typeof value === 'number') return Number.isInteger(value) ? 0 : BOXED_BYTES;
  if (typeof value === 'string') return BOXED_BYTES + 2 * value.length;
  if (!isObject(value)) return 0;
  if (ArrayBuffer.isView(value)) return TYPED_ARRAY_BYTES + value.byteLength;
  return Object.values(value).reduce((sum: number, field) => sum + SLOT_BYTES + weigh(field), OBJECT_BYTES);
}
