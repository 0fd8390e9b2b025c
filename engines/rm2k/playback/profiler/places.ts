import { describe } from '../../../../formats/commands';
import type { EventCommand } from '../../../../formats/lcf';
import { textCodec, type CodePage } from '../../../../formats/text';
import { row, type Content } from '../../state/content';
import { Source, type CallFrame, type Thread } from '../../state/thread';
import type { ScriptPlace, TriggerName } from '../../../../playback/profiler/report';

/** By the number that a page stores. */
const PAGE_TRIGGERS: readonly TriggerName[] = ['action', 'playerTouch', 'eventTouch', 'autorun', 'parallel'];

export type ScriptSource = Pick<CallFrame, 'sourceMap' | 'sourceId' | 'sourcePage'>;

export function placeOf(content: Content, { sourceMap, sourceId: id, sourcePage: page }: ScriptSource): ScriptPlace {
  const { database, tree, maps } = content;
  const nowhere = { mapId: 0, mapName: '', id, page };
  if (sourceMap === Source.commonEvent)
    return { ...nowhere, kind: 'common', name: row(database.commonevents, id)?.name ?? '', page: 0 };
  if (sourceMap === Source.troop) return { ...nowhere, kind: 'troop', name: row(database.troops, id)?.name ?? '' };
  if (sourceMap === Source.save) return { ...nowhere, kind: 'saved', name: '' };
  const mapName = tree.maps.find((map) => map.id === sourceMap)?.name ?? '';
  const name = maps.get(sourceMap)?.events.find((event) => event.id === id)?.name ?? '';
  return { kind: 'map', mapId: sourceMap, mapName, id, name, page };
}

export function sourceOf({ kind, mapId, id, page }: ScriptPlace): ScriptSource {
  const sourceMap = { map: mapId, common: Source.commonEvent, troop: Source.troop, saved: Source.save }[kind];
  return { sourceMap, sourceId: id, sourcePage: page };
}

/** One number for a script, cheap enough to work out between commands. */
export function sourceKey({ sourceMap, sourceId, sourcePage }: ScriptSource): number {
  return (
    ((sourceMap - Source.save) * 2 ** 20 + sourceId) * 2 ** 10 + (sourceMap === Source.commonEvent ? 0 : sourcePage)
  );
}

/** What started the thread's bottom script. */
export function triggerOf(content: Content, thread: Thread): TriggerName {
  if (thread.kind !== 'foreground') return thread.kind === 'battle' ? 'battle' : 'parallel';
  const [{ sourceMap, sourceId, sourcePage }] = thread.frames;
  if (sourceMap === Source.commonEvent) return 'autorun';
  const page = content.maps.get(sourceMap)?.events.find((event) => event.id === sourceId)?.pages[sourcePage - 1];
  return page ? (PAGE_TRIGGERS[page.trigger] ?? 'action') : 'action';
}

export function commandText(content: Content, command: EventCommand): string {
  return describe(command, textCodec(content.codePage as CodePage), content.rules.patches);
}
