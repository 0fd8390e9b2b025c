import { slotFileName } from '../../engines/rm2k/playback/saves/slots';
import { ListSlots } from '../../engines/rm2k/playback/protocol';
import type { State } from '../../engines/rm2k/state/state';
import { ListReplaced } from '../../playback/protocol/shell';
import { ListStored, ReadStored } from '../../playback/protocol/storage';
import { readSaveState } from '../../playback/timeline/save-state';
import { goldIn } from '../support/lcf-game';
import type { openSession } from '../support/session';
import type { Place } from './model';

export type Play = Awaited<ReturnType<typeof openSession>>;

export const placeOf = ({ party, system }: State): Place => `${party.gold}@${system.frameCount}`;

/** What the panels would list. `visitor` must not have begun, or listing would store its own place. */
export async function offeredTo(visitor: Play, path: string, known: Map<string, Place>) {
  const { backend, gameId: game } = visitor;
  const states: Record<string, Place> = {};
  for (const { slot, savedAt, playTicks, damage } of await visitor.states.list()) {
    const key = `${slot} ${savedAt} ${playTicks}`;
    if (!damage && !known.has(key)) {
      const bytes = await backend.call(ReadStored, { game, folder: 'states', name: `${slot}.komastate` });
      known.set(key, placeOf(readSaveState(slot, bytes!).state as unknown as State));
    }
    states[slot] = known.get(key) ?? 'damaged';
  }
  const slots = await backend.call(ListSlots, { game });
  return {
    states,
    saves: Object.fromEntries(slots.map(({ slot, bytes }) => [slotFileName(slot), goldIn(bytes)])),
    replaced: await backend.call(ListReplaced, path),
    replays: (await backend.call(ListStored, { game, folder: 'replays' })).sort(),
  };
}

export type Offered = Awaited<ReturnType<typeof offeredTo>>;
