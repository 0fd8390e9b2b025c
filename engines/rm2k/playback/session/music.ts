import type { MusicState } from '../../state/audio';
import { TICK_MS } from '../../../../playback/pacing';
import type { HeardMusic } from '../../../../playback/protocol/remote';

/** What the jukebox says should be heard, with its fades worked out. */
export function heardMusic({
  music,
  serial,
  seconds,
  ticks,
  fadeOutTicks,
  fadeOutLeft,
}: MusicState): HeardMusic | undefined {
  if (!music) return undefined;
  const { name, volume, tempo, balance, fadein } = music;
  const fadedIn = fadein > 0 ? Math.min(1, (ticks * TICK_MS) / fadein) : 1;
  const fadedOut = fadeOutTicks > 0 ? fadeOutLeft / fadeOutTicks : 1;
  return { name, volume, tempo, balance, serial, elapsed: seconds, fade: fadedIn * fadedOut };
}
