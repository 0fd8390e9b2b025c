// Stand-ins for missing art. They show what matters for play and hide nothing that does.
import { rgba, type Colour } from '../../../../playback/display/colour';
import { STANDARD_SCREEN, type Texture } from '../../../../playback/display/display-list';
import { builtInSkin } from './built-in-skin';
import { paintTexture } from './texture';

const CLEAR = 0;
const OUTLINE = rgba(30, 30, 44);
const BODY = rgba(176, 160, 208);
const HEAD = rgba(232, 224, 240);
const PLATE = rgba(70, 72, 96);

/** Where the eyes are, for facing up, right, down and left. */
const EYES = [[], [2.5], [-1.5, 1.5], [-2.5]];

/** A pawn standing on (0, 0), 22 units tall. */
function pawn(x: number, y: number, facing: number): Colour {
  const fromHead = Math.hypot(x, y + 16.5);
  if (fromHead < 5)
    return EYES[facing].some((eye) => Math.abs(x - eye) < 0.6) && Math.abs(y + 16) < 1.1 ? OUTLINE : HEAD;
  if (fromHead < 6) return OUTLINE;
  const spare = 7 + y * 0.3 - Math.abs(x);
  if (y >= 0 || y < -12 || spare < 0) return CLEAR;
  return spare < 1 || y > -1 ? OUTLINE : BODY;
}

function dusk(width: number, height: number): Texture {
  return paintTexture(width, height, (_, y) => {
    const light = Math.sin((Math.PI * y) / height);
    return rgba(20 + 22 * light, 22 + 26 * light, 44 + 44 * light);
  });
}

function sparks(cell: number): Texture {
  return paintTexture(cell * 5, cell * 5, (x, y) => {
    const radius = 6 + Math.floor(x / cell) * 3;
    const distance = Math.hypot((x % cell) - cell / 2, (y % cell) - cell / 2);
    return Math.abs(distance - radius) < 1 ? rgba(255, 255, 255, 160) : CLEAR;
  });
}

/** Lower tiles are flat, water blue; upper ones are small marks. Each has its own shade, so that walls and paths show. */
function chipset(x: number, y: number): Colour {
  const column = x >> 4;
  const row = y >> 4;
  const isUpper = column >= 24 || (column >= 18 && row >= 8);
  const patch = column < 12 ? Math.floor(column / 3) * 4 + (row >> 2) : column * 16 + row;
  const shade = 84 + ((patch * 37) % 64);
  const inset = Math.min(x & 15, y & 15, 15 - (x & 15), 15 - (y & 15));
  if (isUpper) {
    const isBlankTile = column === 18 && row === 8;
    return isBlankTile || inset < 3 ? CLEAR : inset === 3 ? OUTLINE : rgba(shade + 60, shade + 40, shade);
  }
  if (column < 6 && row < 8) return rgba(52, 88, 150);
  const level = inset === 0 ? shade - 8 : shade;
  return column < 12 ? rgba(level - 20, level + 10, level - 24) : rgba(level, level - 4, level - 8);
}

export function placeholderFor(folder: string): Texture {
  switch (folder) {
    case 'System':
      return builtInSkin();
    case 'ChipSet':
      return paintTexture(480, 256, chipset);
    case 'CharSet':
      return paintTexture(288, 256, (x, y) => pawn((x % 24) - 11.5, (y % 32) - 31.5, (y >> 5) & 3));
    case 'FaceSet':
      return paintTexture(192, 192, (x, y) => pawn(((x % 48) - 23.5) / 2.5, ((y % 48) - 62) / 2.5, 2) || PLATE);
    case 'BattleCharSet':
      return paintTexture(144, 384, (x, y) => pawn((x % 48) - 23.5, (y % 48) - 39.5, 3));
    case 'Monster':
      return paintTexture(48, 48, (x, y) => pawn((x - 23.5) / 2, (y - 47.5) / 2, 2));
    case 'Battle':
      return sparks(96);
    case 'Battle2':
      return sparks(128);
    case 'Title':
    case 'GameOver':
    case 'Panorama':
    case 'Backdrop':
      return dusk(STANDARD_SCREEN.width, STANDARD_SCREEN.height);
    case 'Picture':
      // Small, since the real one may have been a fog or a light that covered the screen.
      return paintTexture(24, 24, (x, y) =>
        ((x >> 2) + (y >> 2)) & 1 ? rgba(176, 160, 208, 128) : rgba(30, 30, 44, 128),
      );
    default:
      return paintTexture(1, 1, () => CLEAR);
  }
}
