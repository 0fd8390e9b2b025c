import { BLUE, GOLD, gradient, INK, RED, shade, TEAL, WHITE, WOOD } from './art/palette';
import { Pixels } from './art/pixels';

const SIZE = 32;
const SCALE = 16;

/** A spinning top, `koma` in Japanese, which is also the word for one frame of film. 512 pixels square. */
export function paintIcon(): Pixels {
  const round = (ramp: readonly number[], level: number) => (x: number): number => shade(ramp, level + (13 - x) / 9);
  const top = new Pixels(SIZE, SIZE).rect(15, 23, 2, 5, WOOD[5]).shape('M4 15H28Q26 21 17 25H15Q6 21 4 15Z', round(WOOD, 4));
  top.oval(16, 16, 12, 5, round(RED, 2.2)).oval(16, 13.5, 12, 5, RED[3]).oval(16, 13.5, 9.5, 3.8, WHITE).oval(16, 13.5, 7, 2.8, TEAL[3]).oval(16, 13.5, 4, 1.6, GOLD[4]);
  top.rect(14, 3, 4, 10, (x, y) => (y > 4 && (x === 14 || x === 17) ? undefined : WOOD[x < 16 ? 5 : 3])).outline(INK);
  const night = gradient([BLUE[2], BLUE[0]], 8);
  const tile = new Pixels(SIZE, SIZE).shape('M6 0H26Q32 0 32 6V26Q32 32 26 32H6Q0 32 0 26V6Q0 0 6 0Z', (_, y) => night[y >> 2]);
  return tile.oval(16, 28.5, 7, 1.5, INK).line('M4 22Q6 25 9 26M27 22Q25 25 22 26', BLUE[4]).paste(top).scaled(SCALE);
}
