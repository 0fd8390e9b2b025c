import { blend, BLOSSOM, GOLD, gradient, INK, mix, shade, WHITE } from '../art/palette';
import { Pixels, sheet, type Ink } from '../art/pixels';
import type { Person } from './people';

const SIZE = 48;
const FRINGES = [
  'M8 27Q4 4 24 4Q44 4 40 27L37 21L35 15L31 21L28 13L23 21L21 13L16 20L14 15L11 22Z',
  'M8 28Q5 5 24 5Q43 5 40 28Q36 18 27 13Q22 20 12 20Z',
];
const PARTED = 'M8 27Q5 5 24 5Q43 5 40 27Q35 16 24 12Q13 16 8 27Z';

function hairInk({ hair }: Person): Ink {
  return (x, y) => {
    const ring = Math.hypot(x - 22, (y - 19) * 1.25);
    const strand = Math.sin(Math.atan2(x - 24, y + 2) * 19);
    const shine = y < 14 && x < 31 && Math.abs(ring - 11.5 + strand) < 1.4 ? 1 : 0;
    return shade(hair, 3.2 + shine - Math.max(0, x - 30) / 9 - (strand > 0.8 && y > 10 ? 0.8 : 0));
  };
}

function paintEye(art: Pixels, left: number, isRight: boolean, { eyes, hair, skin, old }: Person): void {
  const legend = { k: INK, w: WHITE, d: eyes[1], m: eyes[2], l: eyes[4], s: skin[2], h: hair[1] };
  const open = isRight ? 'kkkkkk. .wddwkk .dkdw.. .mmmw.. .lllw..' : '.kkkkkk kkwwdd. ..wdkd. ..wmmm. ..wlll.';
  art.stamp(left, 24, old ? '....... ..kkk.. .k...k. ....... ..sss..' : open, legend);
  art.stamp(left, 21, isRight ? '.hhhh.. .....h.' : '..hhhh. .h.....', legend);
}

function portrait(person: Person, index: number): Pixels {
  const { skin, hair, clothes, accent, extras, old } = person;
  const art = new Pixels(SIZE, SIZE);
  const strands = hairInk(person);
  if (extras.includes('bun')) art.ball(24, 5, 7, 5, hair);
  art.shape(extras.includes('long') ? 'M8 18H40Q45 36 42 45H6Q3 36 8 18Z' : 'M8 18H40L41 30L38 29L36 36H12L10 29L7 30Z', (x) => hair[x % 4 ? 2 : 1]);
  art.ball(24, 51, 19, 11, clothes).rect(20, 35, 8, 7, skin[2]).shape('M14 40Q24 45 34 40L35 44Q24 51 13 44Z', (x, y) => accent[y > 45 || x > 30 ? 3 : 4]);
  art.oval(11, 28, 2, 3, skin[2]).oval(37, 28, 2, 3, skin[2]);
  art.shape('M11 14H37V28Q36 37 24 40Q12 37 11 28Z', skin[1]).shape('M12 14H36V28Q35 36 24 39Q13 36 12 28Z', (x) => skin[x > 33 ? 2 : 3]);

  const fringe = old ? PARTED : FRINGES[index % FRINGES.length];
  art.paste(new Pixels(SIZE, SIZE).shape(fringe, (x, y) => (art.get(x, y + 2) === skin[3] ? skin[2] : undefined)), 0, 2);
  paintEye(art, 14, false, person);
  paintEye(art, 27, true, person);
  for (const x of [16, 32]) art.oval(x, 31, 2.4, 1.2, mix(skin[3], BLOSSOM[3], 0.45));
  art.stamp(23, 29, 'l. .s', { l: skin[4], s: skin[2] });
  if (extras.includes('beard')) art.shape('M11 28L15 33Q24 29 33 33L37 28Q38 44 24 45Q10 44 11 28Z', strands).oval(24, 35, 4, 1.6, skin[2]);
  art.stamp(21, 33, person.child ? '.mmmm. .mppm. ..mm..' : '...... m....m .mmmm.', { m: skin[0], p: BLOSSOM[3] });
  art.shape(fringe, strands);

  if (extras.includes('kerchief')) {
    art.shape('M7 19Q6 3 24 3Q42 3 41 19Q24 8 7 19Z', (x, y) => accent[x % 6 === 2 && y % 4 === 2 ? 5 : x > 33 ? 2 : 3]).line('M7 18Q24 8 40 18', accent[1]);
  }
  if (extras.includes('hat')) {
    art.ball(24, 13, 23, 5.5, GOLD, 3.4).shape('M12 12Q12 1 24 1Q36 1 36 12Q24 15 12 12Z', (x, y) => (y > 9 ? accent[2] : GOLD[(x + y * 2) % 4 && x < 31 ? 4 : 3]));
  }
  const backdrop = gradient([mix(clothes[1], INK, 0.3), mix(clothes[4], WHITE, 0.2)], 5);
  art.outline().fill(art.behind((x, y) => blend(backdrop, 4.4 - Math.hypot(x - 24, y - 26) / 9, x, y)));
  return art.fill((x, y) => (Math.min(x, y, SIZE - 1 - x, SIZE - 1 - y) === 0 ? GOLD[2] : undefined));
}

export function paintFaces(people: Person[]): Pixels {
  return sheet(4 * SIZE, 4 * SIZE, people.map(portrait));
}
