import { encode } from 'fast-png';
import type { DisplayList } from '../../engine/draw/display-list';
import { Rasteriser } from './rasteriser';

/** A screenshot as 8-bit RGBA. */
export function encodePng(list: DisplayList): Uint8Array {
  const { width, height, rgba } = new Rasteriser().render(list);
  return encode({ width, height, data: rgba, channels: 4, depth: 8 });
}
