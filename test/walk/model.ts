/** What docs/playing.md promises, written down apart from the code that keeps it. */
const KEPT_OF_EACH_KIND = 5;

/** A moment of play, as `GOLD@TICKS`. Each stretch of play has an amount of gold that no other has. */
export type Place = string;
type Kind = 'title' | 'load' | 'rewind' | 'quick' | 'slot' | 'deleted';
/** The game's own saves: the gold in each file. */
export type Saves = Record<string, number>;

const ticksOf = (place: Place): number => Number(place.split('@')[1]);

/** What a player is owed, going only by what they did. */
export class Model {
  /** The state slots, and `resume`. */
  slots: Record<string, Place> = {};
  saves: Saves = {};
  /** What each import replaced, the latest first. */
  replaced: Saves[] = [];
  recordings = 0;

  /** The player's own world, also behind a replay. Undefined at the title. */
  place: Place | undefined;
  /** That world came from a slot or has just been left, and has not been played in since. */
  isHeld = false;
  /** The window began at the title, so the place to resume is another game's. */
  isAfresh = false;
  recording: 'off' | 'unstored' | 'stored' = 'off';
  /** Oldest first. One that is not `owed` fell in a kill, and may or may not have been stored. */
  private left: { kind: Kind; place: Place; owed: boolean }[] = [];

  copy(): Model {
    return Object.assign(new Model(), structuredClone({ ...this }));
  }

  arrive(place: Place | undefined, isHeld = false): void {
    [this.place, this.isHeld] = [place, isHeld];
  }

  leave(kind: Kind): void {
    if (!this.isHeld) this.addLeft(kind, this.place);
    this.isHeld = true;
  }

  keepPlace(): void {
    if (this.place === undefined) return void (this.isAfresh || delete this.slots.resume);
    if (this.isAfresh) this.addLeft('title', this.slots.resume);
    [this.slots.resume, this.isAfresh] = [this.place, false];
  }

  keepRecording({ stop = false } = {}): void {
    if (this.recording === 'unstored') this.recordings++;
    if (this.recording !== 'off') this.recording = stop ? 'off' : 'stored';
  }

  saveState(slot: string, place: Place): void {
    this.addLeft(slot === 'quick' ? 'quick' : 'slot', this.slots[slot]);
    this.slots[slot] = place;
  }

  removeState(slot: string): void {
    this.addLeft('deleted', this.slots[slot]);
    delete this.slots[slot];
  }

  replaceSaves(incoming: Saves): void {
    const old = Object.entries(this.saves).filter(([name, gold]) => (incoming[name] ?? gold) !== gold);
    if (old.length > 0) this.replaced.unshift(Object.fromEntries(old));
    Object.assign(this.saves, incoming);
  }

  /** The sets that **Put back** must offer. */
  toPutBack(): Saves[] {
    return this.replaced
      .map((set) => Object.fromEntries(Object.entries(set).filter(([name, gold]) => this.saves[name] !== gold)))
      .filter((set) => Object.keys(set).length > 0);
  }

  /** A kill has cut short the step that would have led to `finished`. */
  cutShort(finished: Model): void {
    this.left.push(...finished.left.slice(this.left.length).map((entry) => ({ ...entry, owed: false })));
  }

  /** What is owed and is not among `listed`. */
  lost(listed: readonly Place[]): string[] {
    return this.left
      .filter(({ kind, place, owed }, index) => {
        const isRecent = this.left.slice(index).filter((other) => other.kind === kind).length <= KEPT_OF_EACH_KIND;
        const rivals = this.left.filter((other) => other.kind === kind && other.place !== place);
        const isLongest = rivals.every((other) => ticksOf(other.place) < ticksOf(place));
        return owed && (isRecent || isLongest) && !listed.includes(place);
      })
      .map(({ kind, place }) => `${kind} ${place}`);
  }

  private addLeft(kind: Kind, place: Place | undefined): void {
    if (place !== undefined) this.left.push({ kind, place, owed: true });
  }
}
