import type { Backend } from '../../../../playback/protocol/channel';
import type { Notice } from '../../../../playback/protocol/notices';
import type { ChecksummedSource } from '../timeline/checksums';
import { hasChanged, mapIdsOf, type Fingerprint } from '../timeline/fingerprint';
import type { Session } from './session';

/** What save states and replays both work with. */
export interface SessionStorage {
  readonly backend: Backend;
  readonly gameId: string;
  readonly session: Session;
  readonly source: ChecksummedSource;
  notice(notice: Notice): void;
  /** The state has been replaced, so sound must catch up with it. */
  jumped(): void;
}

/** Throws if the file is of another game. */
export async function gameHasChanged(
  { source }: SessionStorage,
  fileName: string,
  stored: Fingerprint,
): Promise<boolean> {
  return hasChanged(fileName, stored, await source.fingerprint(mapIdsOf(stored)));
}
