import { INK, shade, type Ramp } from './palette';
import { Pixels } from './pixels';

/** A centred heading with a rim and a shadow, as wide as the screen unless told otherwise. */
export function lettering(words: string, size: number, ramp: Ramp, width = 320): Pixels {
  const art = new Pixels(width, Math.round(size * 1.25) + 6);
  art.text(words, width / 2, size + 2, size, (_, y) => shade(ramp, 5.7 - (y / size) * 3)).outline(INK);
  const drop = size > 12 ? 2 : 1;
  return new Pixels(width, art.height).fill((x, y) => art.get(x, y) ?? (art.get(x, y - drop) === undefined ? undefined : INK));
}
