import type { Colour } from '../../../../playback/display/colour';
import type { Texture } from '../../../../playback/display/display-list';

export function paintTexture(width: number, height: number, colourAt: (x: number, y: number) => Colour): Texture {
  const pixels = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) pixels[y * width + x] = colourAt(x, y);
  return { width, height, pixels };
}

export function pixelAt(texture: Texture, x: number, y: number): Colour {
  return x < texture.width && y < texture.height ? texture.pixels[y * texture.width + x] | 0 : 0;
}
