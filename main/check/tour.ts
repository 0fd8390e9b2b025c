import { messageOf } from '../../locale/phrase';
import { Button } from '../../playback/buttons';
import { TICKS_PER_SECOND } from '../../playback/pacing';
import type { Play } from '../../playback/plays/play';
import type { Finding, Place } from './survey';

export const TOUR_KINDS = {
  'tour-failure': 'Maps on which the game stopped',
  'tour-warning': 'What else went wrong on the tour',
} as const;

export type TourFinding = Omit<Finding, 'kind'> & { readonly kind: keyof typeof TOUR_KINDS };

/** A map, and a tile on it to start from. */
export interface TourStop {
  /** 0 for a game that does not get as far as its maps. */
  readonly map: number;
  readonly name: string;
  readonly file: string;
  readonly x: number;
  readonly y: number;
}

/** What a kind of game supplies for `koma check --tour`. */
export interface Tour {
  readonly stops: readonly TourStop[];
  /** Runs a play, and writes nothing. Fails if the play does. */
  perform(play: Play, warn: (text: string) => void): void | Promise<void>;
  close?(): Promise<void>;
}

/** Confirm is pressed this often, so that a scene that opens with messages goes on. */
const TICKS_PER_PRESS = 20;

/** Starts a new game on each map, and reports what went wrong there. */
export async function takeTour(tour: Tour, seconds: number, onStop: (done: number) => void): Promise<TourFinding[]> {
  const findings = new Map<string, TourFinding>();
  const add = (severity: Finding['severity'], kind: TourFinding['kind'], message: string, place: Place): void => {
    const places = new Set(findings.get(message)?.places).add(place);
    findings.set(message, { severity, kind, message, places: [...places] });
  };
  const ticks = seconds * TICKS_PER_SECOND;
  const input = Array.from({ length: Math.floor((2 * ticks) / TICKS_PER_PRESS) }, (_, index) => ({
    tick: ((index + 1) * TICKS_PER_PRESS) / 2,
    buttons: index % 2 === 0 ? 0 : Button.confirm,
  }));
  try {
    for (const [index, { map, name, file, x, y }] of tour.stops.entries()) {
      onStop(index);
      const place = map > 0 ? { file, map, name } : { file };
      const start = { kind: 'newGame', at: { mapId: map, x, y } } as const;
      try {
        const play = { name, ticks, start, input, seed: 0, screenshots: [], trace: false };
        await tour.perform(play, (text) => add('warning', 'tour-warning', text, place));
      } catch (error) {
        add('error', 'tour-failure', messageOf(error), place);
      }
    }
  } finally {
    await tour.close?.();
  }
  return [...findings.values()];
}
