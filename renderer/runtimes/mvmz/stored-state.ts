import { z } from 'zod';
import { FormatError } from '../../../formats/binary';
import { CodedError, phrase } from '../../../locale/phrase';
import type { GameInfo } from '../../../playback/protocol/games';
import { GuestSave, type SafeMoment } from '../../../playback/protocol/guest-states';
import type { Snapshot } from '../../../playback/timeline/snapshotter';

/** An MV or MZ game's part of a save state's file. */

const VERSION = 1;
const StoredState = GuestSave.extend({ version: z.literal(VERSION) });
const StoredGame = z.object({ id: z.string(), title: z.string() });

export function snapshotOf(moment: SafeMoment, { id, title }: Pick<GameInfo, 'id' | 'title'>, ticks: number): Snapshot {
  const { width, height, rgba } = moment.picture ?? { width: 1, height: 1, rgba: [0, 0, 0, 255] };
  return {
    state: { version: VERSION, ...moment.save },
    game: { id, title },
    playTicks: moment.playTicks,
    behindTicks: Math.max(0, ticks - moment.ticks),
    screen: { width, height, rgba: new Uint8ClampedArray(rgba) },
  };
}

export function readState(file: string, stored: Record<string, unknown>): GuestSave {
  if (typeof stored.version === 'number' && stored.version > VERSION) {
    const cause = phrase('stored.newer', { what: phrase('stored.state') });
    throw new FormatError(phrase('file.named', { file, cause }));
  }
  const state = StoredState.safeParse(stored).data;
  if (!state) throw new FormatError(phrase('state.damaged', { file }));
  return { contents: state.contents, slot: state.slot };
}

/** A game keeps its id through a change of title, and its title on another machine. */
export function refuseOtherGame(file: string, stored: object, game: Pick<GameInfo, 'id' | 'title'>): void {
  const { id, title } = StoredGame.safeParse(stored).data ?? {};
  if (title === undefined) throw new FormatError(phrase('state.damaged', { file }));
  if (id !== game.id && title !== game.title) throw new CodedError(phrase('state.otherGame', { file, title }));
}
