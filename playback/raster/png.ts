import type { DisplayList } from '../display/display-list';
import { encodePng as encodeImage } from '../../formats/images';
import { Rasteriser } from './rasteriser';

/** A screenshot as 8-bit RGBA. */
export function encodePng(list: DisplayList): Uint8Array {
  const { width, height, rgba } = new Rasteriser().render(list);
  return encodeImage({ width, height, rgba: new Uint8Array(rgba.buffer) });
}
