import type { Character } from '../state/character';
import { row } from '../state/content';
import type { Game } from '../state/game';
import { clearFace } from '../state/system';
import { createCallFrame, NO_OPTION, Source, type CallFrame, type Thread } from '../state/thread';
import { faceOwnDirection, findCharacter, gridOf } from '../world';

/** RPG_RT gives up at this depth too. */
export const DEEPEST_CALL = 1000;

export function pushFrame(thread: Thread, sourceMap: number, sourceId: number, sourcePage: number): CallFrame {
  if (thread.depth === thread.frames.length) thread.frames.push(createCallFrame());
  const frame = thread.frames[thread.depth++];
  frame.sourceMap = sourceMap;
  frame.sourceId = sourceId;
  frame.sourcePage = sourcePage;
  frame.savedCommands = frame.loops = null;
  frame.pc = frame.eventId = 0;
  frame.startedByKey = false;
  const path = frame.branchPath;
  for (let indent = 0; indent < path.length; indent++) path[indent] = NO_OPTION;
  return frame;
}

function beforeCall({ state }: Game, thread: Thread): void {
  if (thread.depth > 0 || thread.kind !== 'foreground') return;
  clearFace(state.system);
  state.travel.menuCalling = state.travel.encounterCalling = false;
}

/** An empty script is not entered at all, here and below. */
export function callCommonEvent(game: Game, thread: Thread, id: number): void {
  if (!row(game.content.database.commonevents, id)?.eventCommands.length) return;
  beforeCall(game, thread);
  pushFrame(thread, Source.commonEvent, id, 0);
}

export function callEventPage(game: Game, thread: Thread, event: Character, page: number, byKey: boolean): void {
  const mapId = game.state.map.id;
  const { pages } = gridOf(game).data.events[event.index];
  if (!row(pages, page)?.eventCommands.length) return;
  beforeCall(game, thread);
  const source = game.state.map.eventSources?.[event.index];
  const frame = pushFrame(thread, source?.mapId ?? mapId, source?.eventId ?? event.id, page);
  frame.eventId = event.id;
  frame.startedByKey = byKey;
}

export function callTroopPage(game: Game, thread: Thread, troopId: number, page: number): void {
  const pages = row(game.content.database.troops, troopId)?.pages ?? [];
  if (row(pages, page)?.eventCommands.length) pushFrame(thread, Source.troop, troopId, page);
}

/** The end of a thread's outermost script. A parallel one starts again on its next turn. */
export function finishScript(game: Game, thread: Thread): void {
  const [frame] = thread.frames;
  if (thread.kind === 'mapParallel' || thread.kind === 'commonParallel') {
    frame.pc = 0;
    return;
  }
  thread.depth = 0;
  if (thread.kind !== 'foreground') return;
  clearFace(game.state.system);
  const event = frame.eventId > 0 ? findCharacter(game, frame.eventId) : undefined;
  if (!event) return;
  faceOwnDirection(event);
  event.pause = false;
}

/** The map event that "this event" means, or 0. */
export function thisEventId(game: Game, thread: Thread): number {
  const lowest = game.content.rules.thisEventReachesCaller ? 0 : thread.depth - 1;
  for (let level = thread.depth - 1; level >= lowest; level--) {
    if (thread.frames[level].eventId !== 0) return thread.frames[level].eventId;
  }
  return 0;
}
