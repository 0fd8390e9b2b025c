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

/** Spends a tick on a wait. Returns why it goes on, or takes it off the thread and returns nothing. */
type Wait = (game: Game, thread: Thread) => StopReason | undefined;

const waitForTime: Wait = (_game, thread) => {
  thread.waitTicks--;
  return 'wait';
};

/** While the message window is up, the keys are its own. */
const waitForConfirm: Wait = (game, thread) => {
  thread.waitsForConfirm = isMessageActive(game.state.message) || !isPressed(game, Button.confirm);
  return thread.waitsForConfirm ? 'key' : undefined;
};

const waitForMovement: Wait = (game, thread) => {
  thread.waitsForMovement = isAnyRouteUnderWay(game);
  return thread.waitsForMovement ? 'movement' : undefined;
};

const waitForKeyInput: Wait = (game, thread) => {
  if (thread.keyWait && !isMessageActive(game.state.message) && pollKeyWait(game, thread.keyWait))
    thread.keyWait = null;
  return thread.keyWait ? 'key' : undefined;
};

/** A loaded save can have several waits set at once. They are served one at a time. */
function currentWait({ waitTicks, waitsForConfirm, waitsForMovement, keyWait }: Thread): Wait | undefined {
  if (waitTicks > 0) return waitForTime;
  if (waitsForConfirm) return waitForConfirm;
  if (waitsForMovement) return waitForMovement;
  return keyWait ? waitForKeyInput : undefined;
}

/** The foreground stands still while the party gets on or off a vehicle, and for anyone's message. */
function foregroundBlocker(game: Game): StopReason | undefined {
  const { travel, message } = game.state;
  if (travel.boarding || travel.unboarding || isAirshipClimbing(game)) return 'vehicle';
  return isMessagePending(message) ? 'message' : undefined;
}

/** A parallel script minds only its own message, but until the window has quite gone. */
function parallelBlocker({ state }: Game, { waitsForMessage }: Thread): StopReason | undefined {
  return waitsForMessage && isMessageActive(state.message) ? 'message' : undefined;
}

/** What stops a thread from outside. Its own waits are frozen meanwhile. */
function blockerOf(game: Game, thread: Thread): StopReason | undefined {
  const { stage, interlude } = game.state;
  // RPG_RT: on the tick that asks for a scene, every script still gets one command.
  if (stage.request && thread.steps > 0) return 'scene';
  if (interlude) return 'interlude';
  return isForeground(thread) ? foregroundBlocker(game) : parallelBlocker(game, thread);
}

/** Returns why the thread cannot go on yet, if it cannot. This runs between most commands, so it must not allocate. */
export function advanceWaits(game: Game, thread: Thread): StopReason | undefined {
  let reason = blockerOf(game, thread);
  if (reason) return reason;
  // Any message or battle that it started is behind it now.
  thread.waitsForMessage = thread.abortOnEscape = false;
  for (let wait; !reason && (wait = currentWait(thread));) reason = wait(game, thread);
  return reason;
}
