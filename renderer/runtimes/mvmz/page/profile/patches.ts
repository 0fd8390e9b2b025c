import { wrap } from '../engine/engine';

/** Wrappers that come off again, so that a closed profiler costs nothing. */
export class Patches {
  private readonly undoers: (() => void)[] = [];

  readonly wrap: typeof wrap = (owner, name, around) => {
    if (!owner) return;
    const original = owner[name];
    wrap(owner, name, around);
    const wrapper = owner[name];
    // One that a plugin has wrapped since has to stay.
    this.onRemove(() => owner[name] === wrapper && Reflect.set(owner, name, original));
  };

  onRemove(undo: () => void): void {
    this.undoers.push(undo);
  }

  remove(): void {
    for (const undo of this.undoers.splice(0).reverse()) undo();
  }
}
