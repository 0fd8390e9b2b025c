import type { BattleOutcome } from '../state/battle';
import type { Game } from '../state/game';
import { Button, isHeld } from '../state/input';
import { closeBattle } from './field';

/**
 * A battle plays as a queue of beats: plain records, each of which does one thing and names the beats that follow from
 * it. As many as possible run on each tick.
 */
export type CommonBeat =
  | { kind: 'nextTick' }
  /** Confirm or Shift ends it once no more than `skippable` ticks are left. */
  | { kind: 'pause'; ticksLeft: number; skippable: number }
  | { kind: 'end'; outcome: BattleOutcome };

export const NEXT_TICK: CommonBeat = { kind: 'nextTick' };

/** The tick on which a pause begins counts towards it, so one of length 4 holds things up for three. */
export function pause(least: number, most = least): CommonBeat {
  return { kind: 'pause', ticksLeft: most, skippable: most - least };
}

function continuePause(game: Game, beat: CommonBeat & { kind: 'pause' }): CommonBeat[] {
  if (beat.ticksLeft <= 0) return [];
  // Holding Cancel freezes the text, for reading.
  if (isHeld(game, Button.cancel)) return [NEXT_TICK, beat];
  const ticksLeft = beat.ticksLeft - 1;
  const skipped = ticksLeft <= beat.skippable && isHeld(game, Button.confirm | Button.shift);
  return ticksLeft === 0 || skipped ? [] : [NEXT_TICK, { ...beat, ticksLeft }];
}

export interface Director<B> {
  /** A message, a troop page or a sliding window has the floor. */
  isHeldUp(): boolean;
  /** Returns the beats that come before the rest of the queue. */
  perform(beat: B): (B | CommonBeat)[];
  /** The same, when the queue is empty and it is the player's move. */
  listen(): (B | CommonBeat)[];
}

/** Plays one tick's worth of the queue. */
export function playBeats<B extends { kind: string }>(
  game: Game,
  beats: (B | CommonBeat)[],
  director: Director<B>,
): void {
  while (!director.isHeldUp()) {
    const beat = beats.shift() as CommonBeat | undefined;
    if (beat?.kind === 'nextTick') return;
    if (beat?.kind === 'end') return closeBattle(game, beat.outcome);
    if (beat?.kind === 'pause') beats.unshift(...continuePause(game, beat));
    else beats.unshift(...(beat ? director.perform(beat) : director.listen()));
    // Whatever holds up the next tick must not be followed by a tick of waiting as well.
    if (beats[0]?.kind === 'nextTick') {
      beats.shift();
      return;
    }
  }
}
