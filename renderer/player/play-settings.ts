import type { LoopName } from '../../playback/pacing';
import type { Launch } from '../../playback/protocol/launch';
import { settingsFor } from '../../playback/settings';
import type { PlaySettings } from '../runtimes/runtime';

type Device = Pick<Navigator, 'userAgent' | 'maxTouchPoints'>;

/** The pacer is the flag's, else the player's, else the packaged game's, else the device's. */
export function playSettings(
  { settings, options, singleGame }: Launch,
  gameId: string | undefined,
  device: Device,
): PlaySettings {
  const chosen = settingsFor(settings, gameId);
  const loop = options.loop ?? (chosen.loop === 'auto' ? (singleGame?.loop ?? deviceLoop(device)) : chosen.loop);
  return { ...chosen, loop };
}

/** Every browser on iOS is Mobile Safari underneath, and an iPad calls itself a Macintosh. */
function deviceLoop({ userAgent, maxTouchPoints }: Device): LoopName {
  const isMobileSafari = /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  return isMobileSafari ? 'one-per-frame-auto' : 'adaptive';
}
