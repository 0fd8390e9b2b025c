// The chunks that the Maniac patch adds to a save for its scripts.
import type { SaveEventExecFrame, SaveSystem } from '../../../formats/lcf';
import { packStrings, unpackStrings } from '../../../formats/lcf/maniac-saves';
import { textCodec, type CodePage } from '../../../formats/text';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { Source, type Thread } from '../state/thread';
import { findCharacter } from '../world';

export function saveStrings({ state, content }: Game, saved: SaveSystem): void {
  saved.maniacStrings = Array.from(packStrings(state.strings, textCodec(content.codePage as CodePage)));
}

export function loadStrings({ state, content }: Game, saved: SaveSystem): void {
  state.strings = unpackStrings(Uint8Array.from(saved.maniacStrings), textCodec(content.codePage as CodePage));
}

/** Below `called`, they are numbered as the triggers of pages are. */
const Began = { action: 0, autorun: 3, parallel: 4, called: 5 } as const;
const ScriptKind = { mapEvent: 16, commonEvent: 32, troopPage: 64 } as const;

function howItBegan(game: Game, thread: Thread, level: number): number {
  const { sourceMap, sourceId, startedByKey } = thread.frames[level];
  if (level > 0) return Began.called;
  if (thread.kind === 'mapParallel' || thread.kind === 'commonParallel') return Began.parallel;
  if (sourceMap === Source.commonEvent)
    return row(game.content.database.commonevents, sourceId)?.trigger ?? Began.autorun;
  return startedByKey ? Began.action : Math.max(Began.action, findCharacter(game, sourceId)?.trigger ?? Began.autorun);
}

export function saveFrameExtras(game: Game, thread: Thread, level: number, saved: SaveEventExecFrame): void {
  const { sourceMap, sourceId, sourcePage, eventId, loops } = thread.frames[level];
  const isCommon = sourceMap === Source.commonEvent || (sourceMap === Source.save && eventId === 0);
  const kind = isCommon
    ? ScriptKind.commonEvent
    : sourceMap === Source.troop
      ? ScriptKind.troopPage
      : ScriptKind.mapEvent;
  saved.maniacEventInfo = kind | howItBegan(game, thread, level);
  saved.maniacEventId = sourceId;
  saved.maniacEventPageId = sourcePage;
  saved.maniacLoopInfo = [...(loops ?? [])];
  saved.maniacLoopInfoSize = saved.maniacLoopInfo.length >> 1;
}
