import { crc32 } from '../../../../../formats/binary';
import { TraceFields } from '../../../../../playback/plays/trace-fields';
import { wrap } from '../engine/engine';
import { sceneName, world, type Actor } from './world';

/** By the engines' directions, which are those of a number pad. */
const FACINGS: Readonly<Record<number, number>> = { 8: 0, 6: 1, 2: 2, 4: 3 };
const OUTCOMES = ['victory', 'abort', 'defeat'];

/** Turns the game, looked at tick by tick, into the lines of a trace. */
export class GuestTracer {
  private readonly fields = new TraceFields();
  private readonly cells = { switch: [] as unknown[], variable: [] as unknown[] };
  private messages: string[] = [];
  private outcome: string | null = null;

  constructor(private readonly isBattleTest: boolean) {
    const { Window_Message, BattleManager } = world;
    const note = (): unknown => this.messages.push(world.$gameMessage?.allText() ?? '');
    wrap(Window_Message?.prototype, 'startMessage', (startMessage) => {
      return function (...args) {
        note();
        startMessage.apply(this, args);
      };
    });
    wrap(BattleManager, 'endBattle', (endBattle) => (result, ...rest) => {
      this.outcome = result === 1 && BattleManager!._escaped ? 'escape' : (OUTCOMES[result] ?? null);
      endBattle.call(BattleManager, result, ...rest);
    });
  }

  /** The line for this tick as JSON, or nothing if nothing changed. */
  look(tick: number, { withMessages, hasEnded }: { withMessages: boolean; hasEnded: boolean }): string | undefined {
    const { $gameMap, $gamePlayer, $gameParty, $gameActors, $gameTroop } = world;
    const { fields } = this;
    fields.begin(tick);
    fields.report('scene', sceneName());
    fields.report('map', $gameMap?.mapId() ?? 0);
    if ($gamePlayer) fields.report('hero', [$gamePlayer.x, $gamePlayer.y, FACINGS[$gamePlayer._direction ?? 2] ?? 2]);
    const events = $gameMap?._events ?? [];
    const eventIds = Object.keys(events).flatMap((id) => (events[Number(id)] ? Number(id) : []));
    fields.reportNumbered('event', eventIds, (index) => [events[eventIds[index]]!.x, events[eventIds[index]]!.y]);
    this.reportCells('switch', world.$gameSwitches?._data ?? [], Boolean);
    this.reportCells('variable', world.$gameVariables?._data ?? [], (value) => value || 0);
    fields.report('gold', $gameParty?._gold ?? 0);
    const items = Object.entries($gameParty?._items ?? {});
    fields.reportNumbered(
      'item',
      items.map(([id]) => Number(id)),
      (index) => items[index][1],
    );
    const party = $gameParty?._actors ?? [];
    fields.report('party', [...party]);
    fields.reportNumbered('actor', party, (index) => statsOf($gameActors?._data?.[party[index]]));
    fields.report('music', world.AudioManager?._currentBgm?.name || null);
    if (this.isBattleTest) {
      $gameTroop?._enemies?.forEach(({ hp }, index) => fields.report(`enemy.${index + 1}`, hp));
      if (hasEnded) fields.report('outcome', this.outcome);
    }
    const messages = this.messages.splice(0);
    const line = fields.end(withMessages ? messages : []);
    return line && JSON.stringify(line);
  }

  private reportCells(kind: 'switch' | 'variable', values: unknown[], show: (value: unknown) => unknown): void {
    const seen = this.cells[kind];
    for (let id = 1; id < Math.max(seen.length, values.length); id++) {
      // A script may keep anything in a variable, and change it in place.
      const value = values[id];
      const isObject = typeof value === 'object' && value !== null;
      const key = isObject ? `\0${jsonOf(value)}` : show(value);
      if (key === (seen[id] ?? show(undefined))) continue;
      seen[id] = key;
      this.fields.set(`${kind}.${id}`, isObject ? show(JSON.parse(jsonOf(value))) : key);
    }
  }
}

function statsOf(actor: Actor | null | undefined): number[] | null {
  return actor
    ? [actor.level, actor.currentExp(), actor.hp, actor.mp, actor.atk, actor.def, actor.mat, actor.agi]
    : null;
}

function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value) ?? 'null';
  } catch {
    return '"(circular)"';
  }
}

/** Differs if a replay has taken another course. Stored replays hold these, so what goes into it must not change. */
export function stateHash(dice: number): number {
  const { $gameMap, $gamePlayer, $gameParty, $gameSwitches, $gameVariables } = world;
  const plain = (values: unknown[] = []): unknown[] => values.map((value) => (value instanceof Object ? 0 : value));
  const place = [sceneName(), $gameMap?.mapId(), $gamePlayer?.x, $gamePlayer?.y];
  const party = [$gameParty?._gold, $gameParty?._items, $gameParty?._actors];
  const state = [dice, place, party, plain($gameSwitches?._data), plain($gameVariables?._data)];
  return crc32(new TextEncoder().encode(jsonOf(state)));
}
