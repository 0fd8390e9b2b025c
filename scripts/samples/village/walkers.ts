import { BLOSSOM, GOLD, INK, mix, WHITE, WOOD, type Colour } from '../art/palette';
import { Pixels, sheet } from '../art/pixels';
import type { Extra, Person } from './people';

type View = 'back' | 'side' | 'front';
type Views = Record<View, string>;

// Hair: h light, H, d dark. Skin: S, s shaded, b cheek. Eyes: E, e iris. Clothes: L light, C, c dark.
// Accent: A, a dark. Straw: Y light, y, o dark. P trousers, B boots.
const HEAD: Views = {
  front: `....HHHHHH.... ..HHhhhhHHHH.. .HHhhHHHHHHHd. .HhHHHHHHHHHd. HHHHHHHdHHHHdd HHHdHHdsdHHddd
    HHdsdHsSSsdddd dHsSESSSSESsdd .dSSESSSSESSd. .dSbeSSSSebSd. ..sSSSSSSSSs.. ....ssssss....`,
  side: `....HHHHHH.... ..HHHhhhhHHH.. .HHHhhHHHHHHH. .HHhHHHHHHHHH. HHHHHHHHHHdHHH dHHHHHHHdHsdHd
    dHHHHHHdsSSSd. ddHHHdHsSSESS. ddHHdSdSSSESS. .dddHsSSSbeSS. ..dddssSSSSS.. .....sssss....`,
  back: `....HHHHHH.... ..HHhhhhHHHH.. .HHhhHHHHHHHd. .HhHHHHHHHHHd. HHHHHHHHHHHHdd HHHHHHHHHHHHdd
    HHHHHHHHHHHddd dHHdHHHHHdHddd .dHdHHdHHdddd. .ddddHdHddddd. ..dddddddddd.. ....ssssss....`,
};
const TUNIC: Views = {
  front: '.AAAAAAa. .LAAAAaC. .LLCCAaC. .LCCCAcc. .BBBYBBB. .LCCCCcc.',
  side: '..AAAAA.. .aaAAAa.. .aLLCCC.. ..LCCCC.. ..BBBBB.. ..CCCCc..',
  back: '.AAAAAAa. .LCaACCC. .LLaACCC. .LCCCCcc. .BBBBBBB. .LCCCCcc.',
};
const SKIRT: Views = {
  front: '.LCAAACc. LLCAAAACc LCCaaaacc',
  side: '.LCCCCA.. .LCCCCAA. LCcCCcaa.',
  back: '.LCCCCCc. LLCcCCcCc LCCcCCccc',
};
const hat = '.....YYYYYY..... ....YYYYYyyy.... ....YYyyyyyo.... ..YYAAAAAAaayy.. YYYYYYYyyyyyyyyo .oyyyyyyyyyyyoo.';
const bun = '.....hHHH..... ....hHHHHd.... .....AAAA.....';
const band = 'AAAAAAAAAAAAaa';
const crown = '....AAAAAA.... ..AAAAAAAAAa.. .AAAAAAAAAAaa.';

/** Each is [left, top, views], from the head's corner. */
const EXTRAS: Record<Extra, [number, number, Views]> = {
  hat: [-1, -1, { front: hat, side: hat, back: hat }],
  bun: [0, -2, { front: bun, side: '..hHH .hHHHd .HHdA', back: bun }],
  kerchief: [0, 0, { front: `${crown} ${band}`, side: `${crown} ${band} aA.. Aa..`, back: `${crown} ${band} .....aAAa..... .....A..a.....` }],
  beard: [0, 10, { front: '..HHhHHHHHHd.. ...HHHssHHd... ....dHHHHd....', side: '......HHhHHHH. .......HHHHH.. ........dHH...', back: '.' }],
  long: [0, 8, {
    front: 'HH..........dd HH..........dd Hd..........dd Hd..........dd dd..........dd',
    side: 'dHHH. dHHHd dHHHd dHHdd .dHd. .dd..',
    back: 'HHHHHHHHHHHddd HHHdHHHHHdHddd HHHdHHdHHdHddd dHHdHHdHHddddd .ddHHHdHddddd. ...dddddddd...',
  }],
};

function legendOf({ hair, skin, clothes, accent, eyes }: Person): Record<string, Colour> {
  return {
    ...{ h: hair[4], H: hair[3], d: hair[2], S: skin[3], s: skin[2], b: mix(skin[3], BLOSSOM[3], 0.5), E: INK, e: eyes[2] },
    ...{ L: clothes[4], C: clothes[3], c: clothes[2], A: accent[4], a: accent[2], P: WOOD[1], B: WOOD[2], w: WHITE },
    ...{ Y: GOLD[4], y: GOLD[3], o: GOLD[2] },
  };
}

/** `stride` is -1, 0 or 1: which foot is forward. */
function pose(person: Person, view: View, stride: number): Pixels {
  const legend = legendOf(person);
  const art = new Pixels(24, 32);
  const bob = Math.abs(stride) + (person.child ? 2 : 0);
  const shoulders = 20 + bob;
  const leg = 'PPP PPP BBB BBB';
  if (view === 'side') art.stamp(10 - stride * 2, 26, 'PP. PP. PP. PPP', legend).stamp(11 + stride * 2, 26, 'PP. PP. BB. BBB', legend);
  else art.stamp(8, 26 + stride, leg, legend).stamp(13, 26 - stride, leg, legend);
  art.stamp(7, shoulders, TUNIC[view], legend).stamp(8, shoulders, TUNIC[view], legend);
  if (person.skirt) for (const x of [7, 8]) art.stamp(x, Math.min(26, shoulders + 5), SKIRT[view], legend);
  if (view === 'side') art.stamp(11 - stride * 2, shoulders + 2, 'cc cc SS', legend);
  else art.stamp(6, shoulders + 1 - stride, '.L LC Cc SS', legend).stamp(16, shoulders + 1 + stride, 'C. cC cc ss', legend);

  art.stamp(5, shoulders - 12, HEAD[view], legend);
  for (const extra of person.extras) {
    const [left, top, views] = EXTRAS[extra];
    art.stamp(5 + left, shoulders - 12 + top, views[view], legend);
  }
  return art.outline();
}

/** One character's block: rows face up, right, down and left, with three frames each. */
export function characterBlock(paint: (view: View, stride: number) => Pixels): Pixels {
  const row = (view: View): Pixels[] => [-1, 0, 1].map((stride) => paint(view, stride));
  return sheet(72, 128, [...row('back'), ...row('side'), ...row('front'), ...row('side').map((frame) => frame.mirrored())]);
}

export function characterSheet(blocks: Pixels[]): Pixels {
  return sheet(288, 256, blocks);
}

export function paintWalkers(people: Person[]): Pixels {
  return characterSheet(people.map((person) => characterBlock((view, stride) => pose(person, view, stride))));
}
