import { FULL, rgba, type Colour } from '../../../../playback/display/colour';
import type { Texture } from '../../../../playback/display/display-list';
import { paintTexture, pixelAt } from './texture';

const DEGREES_PER_SECTOR = 60;

/** A copy with every colour turned round the colour wheel, keeping its lightness and saturation. */
export function turnHue(texture: Texture, degrees: number): Texture {
  const sectors = degrees / DEGREES_PER_SECTOR;
  return paintTexture(texture.width, texture.height, (x, y) => turned(pixelAt(texture, x, y), sectors));
}

function turned(pixel: Colour, sectors: number): Colour {
  const red = pixel & FULL;
  const green = (pixel >> 8) & FULL;
  const blue = (pixel >> 16) & FULL;
  const high = Math.max(red, green, blue);
  const chroma = high - Math.min(red, green, blue);
  if (chroma === 0) return pixel;
  const hue =
    high === red ? (green - blue) / chroma : high === green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma;
  const channel = (offset: number): number => {
    const place = (((offset + hue + sectors) % 6) + 6) % 6;
    return Math.round(high - chroma * Math.max(0, Math.min(place, 4 - place, 1)));
  };
  return rgba(channel(5), channel(3), channel(1), pixel >>> 24);
}
