import { BLUE, GOLD, gradient, INK, mix, STONE, WHITE, type Colour } from './palette';
import { Pixels } from './pixels';

const BACKGROUND = gradient([0x2b3768, 0x171a38], 32);
/** In RPG Maker's order: normal, label, raised, disabled, critical, knocked out, then free ones; 9 is healing. */
const TEXT_COLOURS: Colour[] = [
  0xf3ecdc, 0x8cc8f0, 0xf9d35f, 0x8488a4, 0xffa24f, 0xf2626a, 0xc49af0, 0xf7a6c0, 0x6fdcd0, 0x96e276, 0xffffff,
  0x5f9be0, 0xd9a441, 0x62668a, 0xe07840, 0xc04050, 0x9468c8, 0xd87898, 0x40a8a0, 0x62aa4e,
];
const DIGITS = '0123456789:';

function frame(): Pixels {
  const rims = [INK, GOLD[4], GOLD[2], INK];
  const art = new Pixels(32, 32).fill((x, y) => {
    const [dx, dy] = [Math.min(x, 31 - x), Math.min(y, 31 - y)];
    if (dx + dy < 2) return undefined;
    if (dx >= 4 && dy >= 4 && dx + dy <= 9) return dx + dy === 8 ? GOLD[4] : GOLD[2];
    return rims[Math.min(dx, dy, dx + dy - 2)];
  });
  const arrow = (path: string): Pixels => new Pixels(16, 8).shape(path, GOLD[4]).outline(INK);
  return art.paste(arrow('M3 6H13L8 1Z'), 8, 8).paste(arrow('M3 2H13L8 7Z'), 8, 16);
}

function cursor(rim: Colour, inside: Colour): Pixels {
  return new Pixels(32, 32).fill((x, y) => {
    const [dx, dy] = [Math.min(x, 31 - x), Math.min(y, 31 - y)];
    return dx + dy === 0 ? undefined : Math.min(dx, dy) === 0 ? rim : inside;
  });
}

/** RPG Maker's 160x80 system sheet: night blue in a brass frame. */
export function paintWindowSkin(): Pixels {
  const skin = new Pixels(160, 80).rect(0, 0, 32, 32, (_, y) => BACKGROUND[y]);
  skin.paste(frame(), 32, 0).paste(cursor(GOLD[4], BLUE[2]), 64, 0).paste(cursor(GOLD[3], mix(BLUE[2], BLUE[1], 0.4)), 96, 0);
  skin.rect(0, 32, 16, 16, 0x12142a).rect(16, 32, 16, 16, 0x0c0c1c);

  // The shop's marks: better, the same, worse, worn.
  const marks = ['...#... ..###.. .#####. #######', '....... ####### ....... #######', '####### .#####. ..###.. ...#...', '.####.. .##.... .###... .##.... .####..'];
  marks.forEach((mark, row) => {
    const colour = [GOLD[4], STONE[4], BLUE[4], TEXT_COLOURS[9]][row];
    for (let step = 0; step < 4; step++) skin.stamp(128 + step * 8, row * 8 + 1 + (row % 2 ? 0 : step >> 1), mark, { '#': colour });
  });
  [...DIGITS].forEach((digit, index) => skin.paste(new Pixels(8, 16).text(digit, 4, 14, 12, WHITE).outline(INK), 32 + index * 8, 32));
  skin.oval(136, 42, 7, 3, INK).oval(152, 42, 5, 2, INK);

  TEXT_COLOURS.forEach((colour, index) => {
    const top = 48 + Math.floor(index / 10) * 16;
    skin.rect((index % 10) * 16, top, 16, 16, (_, y) => mix(colour, WHITE, [0.55, 0.4, 0.15, 0][(y - top) >> 2]));
  });
  return skin;
}
