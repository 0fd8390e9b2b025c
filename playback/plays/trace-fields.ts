export type TraceLine = Record<string, unknown>;
export type TraceValue = string | number | number[] | null;

function isSame(a: TraceValue | undefined, b: TraceValue): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return (a || null) === (b || null);
  return a.length === b.length && a.every((entry, index) => entry === b[index]);
}

/** Makes the lines of a trace, each with only the fields that changed. */
export class TraceFields {
  private readonly fields = new Map<string, TraceValue>();
  /** The ids last reported for each numbered kind of field, to notice those that have gone. */
  private readonly ids = new Map<string, number[]>();
  private line: TraceLine = {};

  begin(tick: number): void {
    this.line = { tick };
  }

  report(key: string, value: TraceValue): void {
    if (isSame(this.fields.get(key), value)) return;
    this.fields.set(key, value);
    this.line[key] = value;
  }

  reportNumbered(kind: string, ids: number[], valueAt: (index: number) => TraceValue): void {
    const before = this.ids.get(kind) ?? [];
    if (!isSame(before, ids)) {
      const present = new Set(ids);
      for (const id of before) if (!present.has(id)) this.report(`${kind}.${id}`, null);
      this.ids.set(kind, [...ids]);
    }
    ids.forEach((id, index) => this.report(`${kind}.${id}`, valueAt(index)));
  }

  /** For a field that the caller knows to have changed. */
  set(key: string, value: unknown): void {
    this.line[key] = value;
  }

  /** The line, or nothing if nothing changed. */
  end(messages: readonly string[]): TraceLine | undefined {
    if (messages.length > 0) this.line.messages = messages;
    return Object.keys(this.line).length > 1 ? this.line : undefined;
  }
}
