import { sceneName, type Game } from '../..';
import { COMBAT_STATS, partyMembers, statOf } from '../../rules';
import { isOff } from '../../state/audio';
import type { Character } from '../../state/character';
import { TraceFields, type TraceLine } from '../../../../playback/plays/trace-fields';

type Cells = Uint8Array | Int32Array;

function sameSwitches(a: Uint8Array, b: Uint8Array): boolean {
  let id = 0;
  while (id < a.length && a[id] === b[id]) id++;
  return id === a.length && id === b.length;
}

/** Turns the state, looked at tick by tick, into the lines of a trace: only the fields that changed. */
export class Tracer {
  private readonly fields = new TraceFields();
  private switches = new Uint8Array();
  private variables = new Int32Array();
  private readonly strings: string[] = [];
  private events: readonly Character[] = [];
  private readonly eventTiles: number[] = [];

  /** The line for this tick, or nothing if nothing changed. */
  look(game: Game, tick: number, messages: readonly string[]): TraceLine | undefined {
    const { map, hero, party, system, battle, battleOutcome } = game.state;
    this.fields.begin(tick);
    this.fields.report('scene', sceneName(game) ?? null);
    this.fields.report('map', map.id);
    this.fields.report('hero', [hero.x, hero.y, hero.facing]);
    this.reportEvents(game);
    this.reportMemory(game);
    this.reportStrings(game);
    this.fields.report('gold', party.gold);
    this.fields.reportNumbered('item', party.itemIds, (index) => party.itemCounts[index]);
    this.fields.report('party', [...party.party]);
    this.reportActors(game);
    this.fields.report('music', isOff(system.currentMusic.name) ? null : system.currentMusic.name);
    if (map.id === 0 && battle) {
      for (const enemy of battle.enemies) this.fields.report(`enemy.${enemy.index + 1}`, enemy.currentHp);
      this.fields.report('outcome', battleOutcome);
    }
    return this.fields.end(messages);
  }

  private reportActors(game: Game): void {
    const members = partyMembers(game);
    this.fields.reportNumbered(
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
    if (events !== this.events) {
      this.events = events;
      this.fields.reportNumbered(
        'event',
        events.map(({ id }) => id),
        (index) => [events[index].x, events[index].y],
      );
    } else {
      events.forEach(({ id, x, y }, index) => {
        if (x !== this.eventTiles[2 * index] || y !== this.eventTiles[2 * index + 1])
          this.fields.report(`event.${id}`, [x, y]);
      });
    }
    events.forEach(({ x, y }, index) => {
      this.eventTiles[2 * index] = x;
      this.eventTiles[2 * index + 1] = y;
    });
  }

  private reportStrings({ state: { strings } }: Game): void {
    const seen = this.strings;
    for (let id = 1; id < Math.max(seen.length, strings.length); id++) {
      const text = strings[id] ?? '';
      if (text !== (seen[id] ?? '')) this.fields.set(`string.${id}`, (seen[id] = text) || null);
    }
  }

  private reportCells(kind: string, seen: Cells, now: Cells, show: (value: number) => unknown): void {
    for (let id = 1; id < Math.max(seen.length, now.length); id++) {
      if ((now[id] ?? 0) !== (seen[id] ?? 0)) this.fields.set(`${kind}.${id}`, show(now[id] ?? 0));
    }
  }

  private reportMemory({ state: { switches, variables } }: Game): void {
    if (!sameSwitches(this.switches, switches)) {
      this.reportCells('switch', this.switches, switches, Boolean);
      this.switches = switches.slice();
    }
    if (this.variables.length !== variables.length) {
      this.reportCells('variable', this.variables, variables, Number);
      this.variables = variables.slice();
    }
    // Some variable changes on most ticks of most games, so this copy is kept up in place.
    const seen = this.variables;
    for (let id = 1; id < variables.length; id++) {
      if (seen[id] !== variables[id]) this.fields.set(`variable.${id}`, (seen[id] = variables[id]));
    }
  }
}
