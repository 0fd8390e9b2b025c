import type { CallStack, ScriptLine } from '../../../../playback/debugger/target';
import type { EventCommand } from '../../../../formats/lcf';
import { scriptOf } from '../../script';
import type { Game } from '../../state/game';
import { createCallFrame, isRunning, Source, type Thread, type ThreadRef } from '../../state/thread';
import { commandText, placeOf, sourceKey, sourceOf, triggerOf } from '../profiler/places';
import type { ScriptPlace } from '../../../../playback/profiler/report';

export function threadIdOf({ kind, ownerId }: ThreadRef): string {
  return `${kind}:${ownerId}`;
}

export function runningThreads({ state }: Game): Thread[] {
  const parallels = state.map.events.flatMap((event) => event.thread ?? []);
  const { battleControl: control, scripted } = state;
  const patched = [scripted.messageHookThread, ...(state.battle ? [control.hookThread, ...control.parallels] : [])];
  return [state.foreground, state.battleThread, ...patched, ...parallels, ...state.commonThreads].filter(isRunning);
}

export function callStacks(game: Game): CallStack[] {
  return runningThreads(game).map((thread) => ({
    threadId: threadIdOf(thread),
    trigger: triggerOf(game.content, thread),
    waiting: waitingFor(thread),
    calls: thread.frames
      .slice(0, thread.depth)
      .reverse()
      .map((frame, depth) => ({ place: placeOf(game.content, frame), line: depth === 0 ? frame.pc + 1 : frame.pc })),
  }));
}

function waitingFor(thread: Thread): CallStack['waiting'] {
  if (thread.waitsForMessage) return 'message';
  if (thread.waitsForMovement) return 'movement';
  if (thread.waitsForConfirm || thread.keyWait) return 'key';
  return thread.waitTicks > 0 ? thread.waitTicks : null;
}

/** Every script with commands on the current map, then the common events. */
export function scriptsAtHand({ content, state }: Game): ScriptPlace[] {
  const sourceMap = state.map.id;
  const onMap = (content.maps.get(sourceMap)?.events ?? []).flatMap(({ id, pages }) =>
    pages.flatMap((page, index) =>
      page.eventCommands.length > 0 ? [{ sourceMap, sourceId: id, sourcePage: index + 1 }] : [],
    ),
  );
  const common = content.database.commonevents
    .filter((event) => event.eventCommands.length > 0)
    .map(({ id }) => ({ sourceMap: Source.commonEvent, sourceId: id, sourcePage: 0 }));
  return [...onMap, ...common].map((source) => placeOf(content, source));
}

export function listing(game: Game, place: ScriptPlace): ScriptLine[] {
  return commandsAt(game, place).map((command, pc) => ({
    line: pc + 1,
    indent: command.indent,
    text: commandText(game.content, command),
  }));
}

function commandsAt(game: Game, place: ScriptPlace): readonly EventCommand[] {
  const source = sourceOf(place);
  // A script resumed from a save exists only in the frame that runs it.
  const frames = runningThreads(game).flatMap((thread) => thread.frames.slice(0, thread.depth));
  return scriptOf(
    game,
    frames.find((frame) => sourceKey(frame) === sourceKey(source)) ?? { ...createCallFrame(), ...source },
  );
}
