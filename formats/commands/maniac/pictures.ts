import { BATTLE_LAYERS, ErasePicture, MAP_LAYERS, MovePicture, ShowPicture } from '../families';
import { bits, choice, flag, id, int, nibble, numbered, variant, writtenId, type Field, type Slot } from '../field';
import { tone } from '../operands';
import { maniacForm, maniacLayout, number, string, type NumberField, type NumberOperand } from './operands';
import { FIRST_WRITTEN, numbers, ORIGINS, rectangle } from './screen-operands';
import { textField } from './text-picture-fields';

const BLENDS = { normal: 0, multiply: 1, add: 2, overlay: 3 } as const;
const FIXED_ANGLE = 3;
const ONE = { default: 1 };
const WHOLE = { default: 100 };

export type PictureEffectOperand =
  | { readonly kind: 'none' }
  | { readonly kind: 'rotate' | 'wave'; readonly power: number }
  | { readonly kind: 'angle'; readonly degrees: NumberOperand; readonly divisor: NumberOperand };
type GivenEffect =
  | Exclude<PictureEffectOperand, { kind: 'angle' }>
  | { readonly kind: 'angle'; readonly degrees: NumberOperand | number; readonly divisor?: NumberOperand | number };

function effect(at: number, degreesMode: Slot, divisor: NumberField): Field<PictureEffectOperand, GivenEffect> {
  const power = { power: int(at + 1) };
  const cases = { none: {}, rotate: power, wave: power, angle: { degrees: number(degreesMode, at + 1), divisor } };
  return variant(at, cases, { otherwise: 'none' }) as Field<never, never>;
}

export type HeightZoom = { readonly kind: 'same' } | { readonly kind: 'own'; readonly zoom: NumberOperand };

function heightZoom(
  isOwn: Slot,
  mode: Slot,
  at: number,
): Field<HeightZoom, HeightZoom | { kind: 'own'; zoom: number }> {
  return variant(isOwn, { same: {}, own: { zoom: number(mode, at, WHOLE) } }, { otherwise: 'same' }) as Field<
    never,
    never
  >;
}

type Behaviours = 'erasedOnMapChange' | 'erasedOnBattleEnd' | 'tinted' | 'flashed' | 'shaken';

function layersAndFlags(
  at: number,
): Record<'mapLayer' | 'battleLayer', Field<number, number | string>> & Record<Behaviours, Field<boolean>> {
  return {
    mapLayer: numbered(at, MAP_LAYERS, { default: MAP_LAYERS.weather }),
    battleLayer: numbered(at + 1, BATTLE_LAYERS),
    erasedOnMapChange: flag(at + 2, { bit: 0, default: true }),
    erasedOnBattleEnd: flag(at + 2, { bit: 1 }),
    tinted: flag(at + 2, { bit: 4 }),
    flashed: flag(at + 2, { bit: 5, default: true }),
    shaken: flag(at + 2, { bit: 6, default: true }),
  };
}

const look = {
  at: numbers(bits(1, 0, 8), { x: 2, y: 3 }),
  /** The point of the picture that goes there. */
  origin: numbered(bits(1, 8, 8), ORIGINS),
  zoom: number(nibble(20, 0), 5, WHOLE),
  transparency: number(21, 6),
  tone: numbers(nibble(17, 3), { red: 8, green: 9, blue: 10, saturation: 11 }, 100),
};

function hasPatchedLook(slots: readonly number[], blendAt: number): boolean {
  return [1, 17, 20, 21].some((at) => slots[at] > 1) || slots[12] === FIXED_ANGLE || slots[blendAt] > 0xff;
}

export const ManiacShowPicture = maniacForm(
  ShowPicture,
  'maniacShowPicture',
  (slots) => slots.length > 16 && (hasPatchedLook(slots, 14) || slots[4] > 1 || (slots[22] > 0 && slots[24] === 3)),
  {
    picture: number(nibble(17, 0), 0, ONE),
    file: string(nibble(17, 2), 30, 'Picture'),
    ...look,
    heightZoom: heightZoom(bits(20, 4, 1), bits(20, 5, 4), 31),
    originIsZoomed: flag(4, { bit: 8 }),
    bottomTransparency: int(bits(14, 0, 8)),
    effect: effect(12, nibble(16, 0), number(nibble(16, 1), 15, ONE)),
    blend: numbered(bits(14, 8, 2), BLENDS),
    flipX: flag(14, { bit: 12 }),
    flipY: flag(14, { bit: 13 }),
    scrollsWithMap: flag(4, { bit: 0 }),
    useTransparentColor: flag(7, { default: true }),
    nameDigits: int(18),
    nameVariable: id(19, 'variable', { default: 0 }),
    columns: int(22),
    rows: int(23),
    frame: variant(
      24,
      {
        constant: { value: int(25) },
        variable: { id: id(25, 'variable') },
        animated: { ticksPerFrame: int(25), once: flag(26) },
        range: {
          from: number(nibble(17, 6), 32, ONE),
          to: number(nibble(17, 7), 33, ONE),
          ticksPerFrame: int(25),
          once: flag(26),
        },
      },
      { plain: 'constant', otherwise: 'constant' },
    ),
    ...layersAndFlags(27),
  },
);

export const ManiacMovePicture = maniacForm(
  MovePicture,
  'maniacMovePicture',
  (slots) => slots.length > 17 && (hasPatchedLook(slots, 16) || slots[14] < 0 || slots[15] > 1),
  {
    picture: number(bits(17, 0, 8), 0, ONE),
    ...look,
    heightZoom: heightZoom(bits(20, 4, 1), bits(20, 5, 4), 18),
    originIsZoomed: flag(15, { bit: 8 }),
    effect: effect(12, nibble(4, 0), number(nibble(4, 1), 7, ONE)),
    blend: numbered(bits(16, 8, 2), BLENDS),
    flipX: flag(16, { bit: 12 }),
    flipY: flag(16, { bit: 13 }),
    /** A negative time counts ticks. */
    tenths: number(nibble(17, 2), 14),
    wait: flag(15, { bit: 0 }),
    relative: flag(15, { bit: 1 }),
    keepsTone: flag(15, { bit: 2 }),
    keepsEffect: flag(15, { bit: 3 }),
    keepsBlend: flag(15, { bit: 4 }),
    keepsFlips: flag(15, { bit: 5 }),
    keepsTime: flag(15, { bit: 6 }),
  },
);

export const ManiacErasePicture = maniacForm(ErasePicture, 'maniacErasePicture', ([, kind]) => kind >= 3 && kind <= 5, {
  pictures: variant(
    1,
    { between: { from: id(0, 'variable'), to: id(2, 'variable') }, indirect: { id: id(0, 'variable') }, all: {} },
    { numbers: [3, 4, 5] },
  ),
});

export const ShowTextPicture = maniacLayout(3007, 'showTextPicture', {
  picture: number(nibble(0, 0), 1, ONE),
  text: textField(0),
  system: textField(1),
  font: textField(2),
  fontSize: number(nibble(0, 5), 20, { default: 12 }),
  at: numbers(nibble(0, 1), { x: 2, y: 3 }),
  origin: numbered(nibble(0, 6), ORIGINS),
  /** A side of 0 fits the text. */
  size: numbers(nibble(0, 4), { width: 18, height: 19 }),
  zoom: number(nibble(0, 2), 4, WHOLE),
  heightZoom: heightZoom(bits(0, 28, 1), bits(0, 29, 3), 23),
  transparency: number(nibble(0, 3), 5),
  ...tone(6),
  effect: effect(10, nibble(13, 6), number(nibble(13, 7), 21, ONE)),
  blend: numbered(nibble(12, 0), BLENDS),
  flipX: flag(12, { bit: 4 }),
  flipY: flag(12, { bit: 5 }),
  scrollsWithMap: flag(13, { bit: 0 }),
  background: numbered(nibble(13, 2), { none: 0, stretched: 1, tiled: 2 }, ONE),
  frame: flag(13, { bit: 12, inverted: true, default: true }),
  gradient: flag(13, { bit: 13, inverted: true, default: true }),
  shadow: flag(13, { bit: 14, inverted: true, default: true }),
  bold: flag(13, { bit: 15 }),
  margin: flag(13, { bit: 16, inverted: true, default: true }),
  useTransparentColor: flag(14, { bit: 0, default: true }),
  letterSpacing: int(bits(14, 8, 8)),
  lineSpacing: int(bits(14, 16, 8), { default: 4 }),
  ...layersAndFlags(15),
});

const measures = {
  as: choice(2, ['centreAndSize', 'cornerAndSize', 'corners']),
  x: writtenId(4, 'variable'),
  y: writtenId(5, 'variable'),
  width: writtenId(6, 'variable'),
  height: writtenId(7, 'variable'),
};

export const GetPictureInfo = maniacLayout(3008, 'getPictureInfo', {
  picture: number(nibble(0, 0), 3, ONE),
  what: variant(1, {
    unzoomed: measures,
    current: measures,
    goal: measures,
    pixels: {
      ...rectangle(1, 4),
      into: number(nibble(0, 5), 8, { ...FIRST_WRITTEN, default: 0 }),
      withEffects: flag(2, { bit: 0 }),
      ignoresAlpha: flag(2, { bit: 1 }),
    },
  }),
});

export const ChangePictureIds = maniacLayout(3017, 'changePictureIds', {
  operation: choice(0, ['move', 'swap', 'slide']),
  first: number(nibble(1, 0), 2, ONE),
  count: number(nibble(1, 1), 3, ONE),
  /** For `slide`, the distance. */
  to: number(nibble(1, 2), 4),
  ignoresRange: flag(5),
});

export const SetPicturePixels = maniacLayout(3025, 'setPicturePixels', {
  picture: number(nibble(0, 0), 1, ONE),
  ...rectangle(1, 2),
  from: number(nibble(0, 5), 6, { refers: 'variable', default: 1 }),
  opaque: flag(7, { bit: 0 }),
  skipsTransparent: flag(7, { bit: 1 }),
});

export const SaveImage = maniacLayout(3026, 'saveImage', {
  file: string(nibble(0, 1), 3),
  source: variant(1, { screen: {}, picture: { id: number(nibble(0, 0), 2, ONE) } }),
  withEffects: flag(4, { bit: 0 }),
  opaque: flag(4, { bit: 1 }),
});

export const DrawPictureTiles = maniacLayout(3028, 'drawPictureTiles', {
  picture: number(nibble(0, 0), 1, ONE),
  ...rectangle(1, 2),
  /** With `fromVariables`, the id of the first. */
  tile: number(nibble(0, 5), 6),
  fromVariables: flag(8),
  upperLayer: flag(9),
  autotiles: flag(7, { bit: 0, inverted: true, default: true }),
  clears: flag(7, { bit: 1 }),
  chipset: number(nibble(0, 6), 10, { refers: 'chipset', default: 0 }),
  animationStep: number(nibble(0, 7), 11, { default: -1 }),
});
