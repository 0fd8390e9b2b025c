import { sceneName, type Game } from '../../engine';
import { COMBAT_STATS, partyMembers, statOf } from '../../engine/rules';
import { isSilence } from '../../engine/state/audio';

export type TraceLine = Record<string, unknown>;
type Value = string | number | number[] | null;

function isSame(a: Value | undefined, b: Value): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return (a || null) === (b || null);
  return a.length === b.length && a.every((entry, index) => entry === b[index]);
}

/** Turns the state, looked at tick by tick, into the lines of a trace: only the fields that changed. */
export class Tracer {
  private readonly fields = new Map<string, Value>();
  /** The ids last reported for each numbered kind of field, to notice those that have gone. */
  private readonly ids = new Map<string, number[]>();
  private switches = new Uint8Array();
  private variables = new Int32Array();
  private eventTiles: number[] = [];
  private line: TraceLine = {};

  /** The line for this tick, or nothing if nothing changed. */
  look(game: Game, messages: readonly string[]): TraceLine | undefined {
    const { updates, map, hero, party, system, battle, battleOutcome } = game.state;
    this.line = { tick: updates };
    this.report('scene', sceneName(game) ?? null);
    this.report('map', map.id);
    this.report('hero', [hero.x, hero.y, hero.facing]);
    this.reportEvents(game);
    this.switches = this.reportCells('switch', this.switches, game.state.switches, Boolean);
    this.variables = this.reportCells('variable', this.variables, game.state.variables, Number);
    this.report('gold', party.gold);
    this.reportNumbered('item', party.itemIds, (index) => party.itemCounts[index]);
    this.report('party', [...party.party]);
    this.reportActors(game);
    this.report('music', isSilence(system.currentMusic.name) ? null : system.currentMusic.name);
    if (map.id === 0 && battle) {
      for (const enemy of battle.enemies) this.report(`enemy.${enemy.index + 1}`, enemy.currentHp);
      this.report('outcome', battleOutcome);
    }
    if (messages.length > 0) this.line.messages = messages;
    return Object.keys(this.line).length > 1 ? this.line : undefined;
  }

  private report(key: string, value: Value): void {
    if (isSame(this.fields.get(key), value)) return;
    this.fields.set(key, value);
    this.line[key] = value;
  }

  private reportNumbered(kind: string, ids: number[], valueAt: (index: number) => Value): void {
    const before = this.ids.get(kind) ?? [];
    if (!isSame(before, ids)) {
      const present = new Set(ids);
      for (const id of before) if (!present.has(id)) this.report(`${kind}.${id}`, null);
      this.ids.set(kind, [...ids]);
    }
    ids.forEach((id, index) => this.report(`${kind}.${id}`, valueAt(index)));
  }

  private reportActors(game: Game): void {
    const members = partyMembers(game);
    this.reportNumbered(
      'actor',
      members.map(({ id }) => id),
      (index) => {
        const actor = members[index];
        const stats = COMBAT_STATS.map((stat) => statOf(game, actor, stat));
        return [actor.level, actor.exp, actor.currentHp, actor.currentSp, ...stats];
      },
    );
  }

  private reportEvents({ state: { map } }: Game): void {
    const { events } = map;
    const tiles = this.eventTiles;
    const hasMoved = (index: number): boolean =>
      tiles[3 * index] !== events[index].id ||
      tiles[3 * index + 1] !== events[index].x ||
      tiles[3 * index + 2] !== events[index].y;
    if (tiles.length === 3 * events.length && !events.some((_, index) => hasMoved(index))) return;
    this.eventTiles = events.flatMap(({ id, x, y }) => [id, x, y]);
    this.reportNumbered(
      'event',
      events.map(({ id }) => id),
      (index) => [events[index].x, events[index].y],
    );
  }

  /** Answers a copy of the cells as they are now. */
  private reportCells<T extends Uint8Array | Int32Array>(
    kind: string,
    before: T,
    now: ArrayLike<number> & { slice(): T },
    show: (value: number) => unknown,
  ): T {
    let changed = before.length !== now.length;
    for (let id = 1; id < Math.max(before.length, now.length); id++) {
      const value = id < now.length ? now[id] : 0;
      if (value === (id < before.length ? before[id] : 0)) continue;
      this.line[`${kind}.${id}`] = show(value);
      changed = true;
    }
    return changed ? now.slice() : before;
  }
}
