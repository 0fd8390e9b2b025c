import {
  folded,
  SELF_SWITCH_LETTERS,
  selfSwitchId,
  selfSwitchOf,
  type MemoryCell,
  type MemoryKind,
  type WriteBreakpoint,
} from '../../../../../playback/debugger/target';
import { wrap } from '../engine/engine';
import { currentMapId, rowsOf, type MapEvent, type World } from './world';

const CONTROL_SELF_SWITCH = 123;
const LONGEST_VALUE = 100_000;

/** The game's switches, variables and self switches. */
export class Memory {
  /** The debugger's own writes must not set off a breakpoint. */
  private isWriting = false;

  constructor(
    private readonly world: World,
    onWrite: (cell: WriteBreakpoint) => void,
  ) {
    const watch = <Key>(
      store: { setValue(key: Key, value: unknown): void } | undefined,
      cellOf: (key: Key) => WriteBreakpoint | undefined,
    ): void => {
      const wrote = (key: Key): void => {
        const cell = this.isWriting ? undefined : cellOf(key);
        if (cell) onWrite(cell);
      };
      wrap(store, 'setValue', (setValue) => {
        return function (this: unknown, ...args: [Key, unknown]) {
          const result = Reflect.apply(setValue, this, args);
          wrote(args[0]);
          return result;
        };
      });
    };
    watch(world.Game_Switches?.prototype, (id) => ({ kind: 'switch', id: Number(id) }));
    watch(world.Game_Variables?.prototype, (id) => ({ kind: 'variable', id: Number(id) }));
    watch(world.Game_SelfSwitches?.prototype, (key) => {
      const id = idOfKey(String(key));
      return id === undefined ? undefined : { kind: 'selfSwitch', id };
    });
  }

  write(kind: MemoryKind, id: number, value: unknown): void {
    const { $gameSwitches, $gameVariables, $gameSelfSwitches } = this.world;
    this.isWriting = true;
    try {
      if (kind === 'variable') $gameVariables?.setValue(id, value);
      else if (kind === 'switch') $gameSwitches?.setValue(id, value !== 0);
      else $gameSelfSwitches?.setValue(selfSwitchOf(id), value !== 0);
    } finally {
      this.isWriting = false;
    }
  }

  /** JSON, or failing that the text itself. */
  writeText(id: number, text: string): void {
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      value = text;
    }
    this.write('variable', id, value);
  }

  search(kind: MemoryKind, query: string, limit: number): { cells: MemoryCell[]; total: number } {
    const wanted = folded(query.trim());
    const found = kind === 'selfSwitch' ? this.findSelfSwitches(wanted) : this.findNumbered(kind, wanted);
    return { cells: found.slice(0, limit).map(({ id, name }) => this.cellOf(kind, id, name)), total: found.length };
  }

  private findNumbered(kind: 'switch' | 'variable', wanted: string): { id: number; name: string }[] {
    const { $dataSystem, $gameSwitches, $gameVariables } = this.world;
    const names = (kind === 'switch' ? $dataSystem?.switches : $dataSystem?.variables) ?? [];
    const stored = (kind === 'switch' ? $gameSwitches : $gameVariables)?._data;
    const rows = names.map((name, id) => ({ id, name: name ?? '' })).slice(1);
    if (!wanted) return rows.filter(({ id, name }) => name !== '' || stored?.[id]);
    const isIt = ({ id }: { id: number }): boolean => String(id) === wanted;
    return [...rows.filter(isIt), ...rows.filter((row) => !isIt(row) && folded(row.name).includes(wanted))];
  }

  /** Those that this map's events use, and those that are on anywhere. A search finds all four of an event's. */
  private findSelfSwitches(wanted: string): { id: number; name: string }[] {
    const { $dataMap, $dataMapInfos, $gameSelfSwitches } = this.world;
    const here = currentMapId(this.world);
    const events = rowsOf<MapEvent>(here > 0 ? $dataMap?.events : []);
    const own = events.flatMap((event) =>
      [...SELF_SWITCH_LETTERS]
        .filter((letter) => wanted || usesSelfSwitch(event, letter))
        .map((letter) => selfSwitchId(here, event.id, letter)),
    );
    const set = Object.keys($gameSelfSwitches?._data ?? {}).flatMap((key) => idOfKey(key) ?? []);
    return [...new Set([...own, ...set])].flatMap((id) => {
      const [mapId, eventId] = selfSwitchOf(id);
      const name = (mapId === here ? $dataMap?.events?.[eventId]?.name : $dataMapInfos?.[mapId]?.name) ?? '';
      return String(eventId) === wanted || folded(name).includes(wanted) ? [{ id, name }] : [];
    });
  }

  private cellOf(kind: MemoryKind, id: number, name: string): MemoryCell {
    const { $gameSwitches, $gameVariables, $gameSelfSwitches } = this.world;
    if (kind !== 'variable') {
      const isOn = kind === 'switch' ? $gameSwitches?.value(id) : $gameSelfSwitches?.value(selfSwitchOf(id));
      return { kind, id, name, value: isOn ? 1 : 0 };
    }
    const value = $gameVariables?.value(id) ?? 0;
    return Number.isFinite(value)
      ? { kind, id, name, value: value as number }
      : { kind, id, name, value: 0, text: textOf(value) };
  }
}

/** Plugins add letters of their own, which have no id. */
function idOfKey(key: string): number | undefined {
  const [, mapId, eventId, letter] = /^(\d+),(\d{1,5}),([A-D])$/.exec(key) ?? [];
  return letter ? selfSwitchId(Number(mapId), Number(eventId), letter) : undefined;
}

function usesSelfSwitch({ pages = [] }: MapEvent, letter: string): boolean {
  return pages.some(
    ({ conditions, list }) =>
      (conditions?.selfSwitchValid && conditions.selfSwitchCh === letter) ||
      list.some(({ code, parameters }) => code === CONTROL_SELF_SWITCH && parameters[0] === letter),
  );
}

function textOf(value: unknown): string {
  try {
    return (typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? '')).slice(0, LONGEST_VALUE);
  } catch {
    // It holds itself.
    return Object.prototype.toString.call(value);
  }
}
