import { asset, int } from '../field';
import { layout } from '../layout';
import { mix, point } from '../operands';

export const PlayMusic = layout(11510, 'playMusic', { file: asset('Music'), fadeInMs: int(0), ...mix(1) });
export const FadeOutMusic = layout(11520, 'fadeOutMusic', { ms: int(0) });
export const MemorizeMusic = layout(11530, 'memorizeMusic');
export const PlayMemorizedMusic = layout(11540, 'playMemorizedMusic');
export const PlaySound = layout(11550, 'playSound', { file: asset('Sound'), ...mix(0) });

export const PlayMovie = layout(11560, 'playMovie', {
  file: asset('Movie'),
  at: point(0, 1),
  width: int(3, { default: 320 }),
  height: int(4, { default: 240 }),
});
