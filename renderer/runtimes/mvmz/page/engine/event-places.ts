import type { ScriptPlace, TriggerName } from '../../../../../playback/profiler/report';
import type { Command, Engine, Interpreter, Page } from './engine';

/** Whose commands an interpreter is running. */
export interface EventPlace {
  place: ScriptPlace;
  trigger: TriggerName;
}

const PAGE_TRIGGERS: readonly TriggerName[] = ['action', 'playerTouch', 'eventTouch', 'autorun', 'parallel'];
const COMMON_TRIGGERS: readonly TriggerName[] = ['call', 'autorun', 'parallel'];
const NOWHERE = { mapId: 0, mapName: '', name: '', page: 0 };

/** Knows events by their command lists. Nothing is written on an interpreter, since those are saved. */
export class EventPlaces {
  private readonly known = new WeakMap<Command[], EventPlace>();

  constructor(private readonly engine: Engine) {}

  of({ _eventId: eventId }: Interpreter, list: Command[]): EventPlace {
    let found = this.known.get(list);
    if (!found) {
      // A loaded save holds copies of the lists that were running.
      const isCopy = (other: Command[]): boolean =>
        other.length === list.length && JSON.stringify(other) === JSON.stringify(list);
      found = this.search((other) => other === list) ?? this.search(isCopy, eventId);
      found ??= { place: { ...NOWHERE, kind: 'saved', id: eventId }, trigger: 'call' };
      this.known.set(list, found);
    }
    return found;
  }

  private search(matches: (list: Command[]) => boolean, onlyEventId?: number): EventPlace | undefined {
    const { $dataMap, $dataMapInfos, $dataCommonEvents, $dataTroops, $gameMap } = this.engine;
    const pageIn = (pages: Page[]): number => pages.findIndex((page) => matches(page.list)) + 1;
    for (const { id, name = '', pages = [] } of present($dataMap?.events)) {
      const page = (onlyEventId ?? id) === id ? pageIn(pages) : 0;
      if (page === 0) continue;
      const mapId = $gameMap?.mapId() ?? 0;
      const place = { kind: 'map', mapId, mapName: $dataMapInfos?.[mapId]?.name ?? '', id, name, page } as const;
      return { place, trigger: PAGE_TRIGGERS[pages[page - 1].trigger ?? 0] ?? 'action' };
    }
    for (const { id, name = '', list, trigger = 0 } of present($dataCommonEvents)) {
      if (matches(list))
        return { place: { ...NOWHERE, kind: 'common', id, name }, trigger: COMMON_TRIGGERS[trigger] ?? 'call' };
    }
    for (const { id, name = '', pages = [] } of present($dataTroops)) {
      const page = pageIn(pages);
      if (page > 0) return { place: { ...NOWHERE, kind: 'troop', id, name, page }, trigger: 'battle' };
    }
    return undefined;
  }
}

function present<Row>(table: (Row | null)[] | null | undefined): Row[] {
  return (table ?? []).filter((row): row is Row => Boolean(row));
}
