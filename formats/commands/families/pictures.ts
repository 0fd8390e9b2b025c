import { asset, flag, group, id, int, numbered, optional, variant } from '../field';
import { layout } from '../layout';
import { amount, point, tone } from '../operands';

export const MAP_LAYERS = {
  none: 0,
  panorama: 1,
  lowerTiles: 2,
  eventsBelow: 3,
  hero: 4,
  upperTiles: 5,
  eventsAbove: 6,
  weather: 7,
  animations: 8,
  windows: 9,
  timers: 10,
} as const;

export const BATTLE_LAYERS = { none: 0, background: 1, battlers: 2, weather: 3, windows: 4, timers: 5 } as const;

// Only English 2003 writes the slots from 17 on, so elsewhere these amounts are always constants.
const picture = amount(17, 0, 1);
const look = {
  /** Where the picture's centre goes. */
  at: point(1, 2),
  zoom: amount(20, 5, 100),
  transparency: amount(21, 6),
  ...tone(8),
  effect: numbered(12, { none: 0, rotate: 1, wave: 2 }),
  effectPower: int(13),
};

export const ShowPicture = layout(
  11110,
  'showPicture',
  {
    picture,
    file: asset('Picture'),
    ...look,
    scrollsWithMap: flag(4),
    useTransparentColor: flag(7, { default: true }),
    /** 2003 only: `transparency` is then that of the top half. */
    bottomTransparency: optional(14, int(14, { defaultFrom: 6 })),
    /** English 2003 only. */
    extended: optional(
      16,
      group({
        /** Unless `nameVariable` is 0, its value replaces this many characters at the end of `file`. */
        nameDigits: int(18),
        nameVariable: id(19, 'variable', { default: 0 }),
        /** Zero columns: the picture is no sprite sheet. */
        columns: int(22),
        rows: int(23),
        /** Counted from one. */
        frame: variant(
          24,
          {
            constant: { value: int(25) },
            variable: { id: id(25, 'variable') },
            animated: { ticksPerFrame: int(25), once: flag(26) },
          },
          // The editor leaves garbage here for a picture that is no sheet.
          { plain: 'constant', otherwise: 'constant' },
        ),
        /** The picture is drawn just above this layer. */
        mapLayer: numbered(27, MAP_LAYERS, { default: MAP_LAYERS.weather }),
        battleLayer: numbered(28, BATTLE_LAYERS),
        erasedOnMapChange: flag(29, { bit: 0, default: true }),
        erasedOnBattleEnd: flag(29, { bit: 1 }),
        tinted: flag(29, { bit: 4 }),
        flashed: flag(29, { bit: 5, default: true }),
        shaken: flag(29, { bit: 6, default: true }),
      }),
    ),
  },
  { length: 14 },
);

export const MovePicture = layout(
  11120,
  'movePicture',
  {
    picture,
    ...look,
    tenths: int(14),
    wait: flag(15),
    /** Only 2003 before the English release reads this. */
    bottomTransparency: optional(16, int(16, { defaultFrom: 6 })),
  },
  { length: 16 },
);

export const ErasePicture = layout(
  11130,
  'erasePicture',
  {
    /** `variable` and `range` are English 2003 only. */
    picture: variant(
      1,
      {
        constant: { value: int(0, { default: 1 }) },
        variable: { id: id(0, 'variable') },
        range: { from: int(0, { default: 1 }), to: int(2) },
      },
      { plain: 'constant' },
    ),
  },
  { length: 1 },
);
