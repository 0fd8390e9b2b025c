import { TICKS_PER_TENTH, type Game } from '../state/game';
import { Button, isPressed } from '../state/input';
import { isMessageActive, isMessagePending } from '../state/message';
import { isForeground, type Thread } from '../state/thread';
import type { StopReason } from '../state/wiring';
import { isAirshipClimbing, isAnyRouteUnderWay } from '../world';
import { pollKeyWait } from './keys';

/** RPG_RT: waiting 0.0 s still gives up the rest of the tick. */
export function waitTicksFor(tenths: number): number {
  return tenths === 0 ? 1 : tenths * TICKS_PER_TENTH;
}

/** What keeps a thread from its next command, if anything. Asking uses up one tick of a wait. */
export function advanceWaits(game: Game, thread: Thread): StopReason | undefined {
  const { state } = game;
  const { message, travel } = state;
  // RPG_RT: once a scene is asked for, each script gets just one more command on that tick.
  if (thread.steps > 0 && state.stage.request) return 'scene';
  if (state.interlude) return 'interlude';
  if (isForeground(thread)) {
    if (travel.boarding || travel.unboarding || isAirshipClimbing(game)) return 'vehicle';
    if (isMessagePending(message)) return 'message';
  } else if (thread.waitsForMessage && isMessageActive(message)) {
    return 'message';
  }
  thread.waitsForMessage = thread.abortOnEscape = false;

  if (thread.waitTicks > 0) {
    thread.waitTicks--;
    return 'wait';
  }
  if (thread.waitsForConfirm) {
    if (isMessageActive(message) || !isPressed(game, Button.confirm)) return 'key';
    thread.waitsForConfirm = false;
  }
  if (thread.waitsForMovement) {
    if (isAnyRouteUnderWay(game)) return 'movement';
    thread.waitsForMovement = false;
  }
  if (thread.keyWait) {
    if (isMessageActive(message) || !pollKeyWait(game, thread.keyWait)) return 'key';
    thread.keyWait = null;
  }
  return undefined;
}
