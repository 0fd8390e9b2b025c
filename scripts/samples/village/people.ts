import { BLOSSOM, BLUE, DARK_SKIN, GOLD, LEAF, PLASTER, RED, SKIN, STONE, TEAL, VIOLET, WOOD, type Ramp } from '../art/palette';

export type Extra = 'long' | 'bun' | 'beard' | 'hat' | 'kerchief';

/** What a person's walking sprite and portrait are both painted from. */
export interface Person {
  skin: Ramp;
  hair: Ramp;
  clothes: Ramp;
  /** The scarf, belt and headwear. */
  accent: Ramp;
  eyes: Ramp;
  extras: Extra[];
  skirt?: boolean;
  old?: boolean;
  child?: boolean;
}

const DARK_HAIR: Ramp = [0x14101f, 0x201a30, 0x2f2846, 0x433a5e, 0x645a84, 0x8d86a8];
const BROWN_HAIR: Ramp = [0x261820, ...WOOD.slice(0, 5)];
const GREY_HAIR: Ramp = [...STONE.slice(1), 0xffffff];

/** In the order of the character and face sheets. */
export const PEOPLE: Record<string, Person> = {
  wren: { skin: SKIN, hair: RED, clothes: BLUE, accent: GOLD, eyes: TEAL, extras: [] },
  tam: { skin: DARK_SKIN, hair: DARK_HAIR, clothes: TEAL, accent: RED, eyes: WOOD, extras: ['kerchief'] },
  elder: { skin: SKIN, hair: GREY_HAIR, clothes: VIOLET, accent: GOLD, eyes: BLUE, extras: ['bun'], skirt: true, old: true },
  innkeeper: { skin: SKIN, hair: BROWN_HAIR, clothes: RED, accent: PLASTER, eyes: LEAF, extras: ['long', 'kerchief'], skirt: true },
  shopkeeper: { skin: DARK_SKIN, hair: DARK_HAIR, clothes: GOLD, accent: TEAL, eyes: WOOD, extras: ['beard'] },
  farmer: { skin: SKIN, hair: GREY_HAIR, clothes: LEAF, accent: RED, eyes: WOOD, extras: ['beard', 'hat'], old: true },
  child: { skin: SKIN, hair: GOLD, clothes: BLOSSOM, accent: PLASTER, eyes: BLUE, extras: ['long'], skirt: true, child: true },
  warden: { skin: SKIN, hair: BROWN_HAIR, clothes: STONE, accent: BLUE, eyes: BLUE, extras: [] },
};
