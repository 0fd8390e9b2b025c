import { decodeImage, toImage, type Image } from '../../../../formats/images';
import type { Content } from '../../state/content';
import type { Texture } from '../../../../playback/display/display-list';
import { placeholderFor } from './placeholders';
import { FULL, rgba, type Colour } from '../../../../playback/display/colour';
import { paintTexture, pixelAt } from './texture';

/** Turns a project's images into textures. The same image always gives the same texture. */
export class ImageCache {
  /** `Folder/name` strings, kept so that a frame builds none. */
  private readonly keys = new Map<string, Map<string, string>>();
  private readonly textures = new WeakMap<Image, Texture>();
  private readonly decoded = new WeakMap<Uint8Array, Texture>();
  private readonly placeholders = new Map<string, Texture>();
  private readonly hues = new WeakMap<Texture, Map<number, Texture>>();

  constructor(private readonly content: Content) {}

  /** Undefined until the host has tried to load it; a placeholder if that failed. */
  find(folder: string, name: string): Texture | undefined {
    const image = this.content.images.get(this.key(folder, name));
    if (image === undefined) return undefined;
    return image === null ? this.placeholder(folder) : this.textureOf(image);
  }

  /** For a file that is at hand. A damaged one is a placeholder. */
  decode(folder: string, bytes: Uint8Array): Texture {
    try {
      return this.decoded.get(bytes) ?? keep(this.decoded, bytes, viewAsTexture(toImage(decodeImage(bytes))));
    } catch {
      return keep(this.decoded, bytes, this.placeholder(folder));
    }
  }

  placeholder(folder: string): Texture {
    return this.placeholders.get(folder) ?? keep(this.placeholders, folder, placeholderFor(folder));
  }

  textureOf(image: Image): Texture {
    return this.textures.get(image) ?? keep(this.textures, image, viewAsTexture(image));
  }

  withHue(texture: Texture, degrees: number): Texture {
    if (degrees % 360 === 0) return texture;
    const variants = this.hues.get(texture) ?? keep(this.hues, texture, new Map<number, Texture>());
    return variants.get(degrees) ?? keep(variants, degrees, turnHue(texture, degrees));
  }

  private key(folder: string, name: string): string {
    const names = this.keys.get(folder) ?? keep(this.keys, folder, new Map<string, string>());
    return names.get(name) ?? keep(names, name, `${folder}/${name}`);
  }
}

function keep<K, V>(store: { set(key: K, value: V): unknown }, key: K, value: V): V {
  store.set(key, value);
  return value;
}

function viewAsTexture({ width, height, rgba }: Image): Texture {
  const aligned = rgba.byteOffset % 4 === 0 ? rgba : new Uint8Array(rgba);
  return { width, height, pixels: new Uint32Array(aligned.buffer, aligned.byteOffset, width * height) };
}

const DEGREES_PER_SECTOR = 60;

/** A copy with every colour turned round the colour wheel, keeping its lightness and saturation. */
function turnHue(texture: Texture, degrees: number): Texture {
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
