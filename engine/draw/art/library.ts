import type { DecodedImage } from '../../../formats/images';
import type { Content } from '../../state/content';
import { BLACK } from '../colour';
import type { Texture } from '../display-list';
import { turnHue } from './hue';
import { placeholderFor } from './placeholders';

export interface ImageName {
  folder: string;
  name: string;
}

/** Turns a project's images into textures. The same image always gives the same texture. */
export class Library {
  /** `Folder/name` strings, kept so that a frame builds none. */
  private readonly keys = new Map<string, Map<string, string>>();
  private readonly textures = new WeakMap<DecodedImage, Texture>();
  private readonly placeholders = new Map<string, Texture>();
  private readonly hues = new WeakMap<Texture, Map<number, Texture>>();

  constructor(private readonly content: Content) {}

  /** Undefined until the host has tried to load it; a placeholder if that failed. */
  find(folder: string, name: string): Texture | undefined {
    const image = this.content.images.get(this.key(folder, name));
    if (image === undefined) return undefined;
    return image === null ? this.placeholder(folder) : this.textureOf(image);
  }

  placeholder(folder: string): Texture {
    return this.placeholders.get(folder) ?? keep(this.placeholders, folder, placeholderFor(folder));
  }

  textureOf(image: DecodedImage): Texture {
    return this.textures.get(image) ?? keep(this.textures, image, expand(image));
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

function expand(image: DecodedImage): Texture {
  const { width, height } = image;
  if (image.kind === 'rgba') return { width, height, pixels: new Uint32Array(new Uint8Array(image.rgba).buffer) };
  // RPG_RT knows no alpha in a palette. Index 0 keeps its colour, for the places where it is not transparent.
  const colours = new Uint32Array(new Uint8Array(image.palette).buffer).map((colour) => colour | BLACK);
  colours[0] &= ~BLACK;
  const pixels = new Uint32Array(width * height);
  for (let at = 0; at < pixels.length; at++) pixels[at] = colours[image.indices[at]];
  return { width, height, pixels };
}
