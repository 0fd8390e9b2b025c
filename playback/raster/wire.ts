import { deflateSync, inflateSync } from 'fflate';
import { phrase } from '../../locale/phrase';
import { createDisplayList, QUAD_WORDS, reserveQuads, type DisplayList, type Texture } from '../display/display-list';
import { ByteReader, FormatError } from '../../formats/binary';
import { LIMITS } from '../../formats/limits';

/** How many textures the far end is asked to keep, unless one frame needs more. */
const KEPT_TEXTURES = 128;
const WORD = 4;
const MASK = 2;
const BEST_DEFLATE_RATIO = 1032;
const HEADER_WORDS = 4;
const TEXTURE_HEADER_WORDS = 4;

/*
 * A frame, little-endian: width, height, quad count and texture count. Per texture: its slot, and the
 * length of its deflated pixels, 0 if the slot already has it, else followed by width, height and those
 * bytes. Per quad: a 16-bit mask of the words that differ from the last frame's, then those words.
 */

/** Shared by all connections, so that a new one costs no deflating. */
const deflatedTextures = new WeakMap<Texture, Uint8Array>();

function deflated(texture: Texture): Uint8Array {
  const { buffer, byteOffset, byteLength } = texture.pixels;
  const packed =
    deflatedTextures.get(texture) ?? deflateSync(new Uint8Array(buffer, byteOffset, byteLength), { level: 1 });
  deflatedTextures.set(texture, packed);
  return packed;
}

/** Turns display lists into bytes for one connection. Every frame it encodes must be delivered, in order. */
export class ListEncoder {
  /** In order of last use. */
  private readonly slots = new Map<Texture, number>();
  private readonly sent = createDisplayList(0, 0);

  encode(list: DisplayList): Uint8Array {
    const textures = list.textures.slice(0, list.textureCount);
    const entries = textures.map((texture) => this.entry(texture, textures.length));
    const textureBytes = entries.reduce((sum, { packed }) => sum + TEXTURE_HEADER_WORDS * WORD + packed.length, 0);
    const bytes = new Uint8Array(HEADER_WORDS * WORD + textureBytes + list.count * (MASK + QUAD_WORDS * WORD));
    const view = new DataView(bytes.buffer);
    let at = 0;
    const write = (value: number): void => {
      view.setInt32(at, value, true);
      at += WORD;
    };

    [list.width, list.height, list.count, list.textureCount].forEach(write);
    entries.forEach(({ slot, packed }, index) => {
      [slot, packed.length].forEach(write);
      if (packed.length === 0) return;
      [textures[index].width, textures[index].height].forEach(write);
      bytes.set(packed, at);
      at += packed.length;
    });
    reserveQuads(this.sent, list.count);
    for (let quad = 0; quad < list.count * QUAD_WORDS; quad += QUAD_WORDS) {
      const maskAt = at;
      let mask = 0;
      at += MASK;
      for (let word = 0; word < QUAD_WORDS; word++) {
        if (list.words[quad + word] === this.sent.words[quad + word]) continue;
        mask |= 1 << word;
        write((this.sent.words[quad + word] = list.words[quad + word]));
      }
      view.setUint16(maskAt, mask, true);
    }
    return bytes.slice(0, at);
  }

  private entry(texture: Texture, inFrame: number): { slot: number; packed: Uint8Array } {
    const known = this.slots.get(texture);
    const slot = known ?? this.freeSlot(inFrame);
    this.slots.delete(texture);
    this.slots.set(texture, slot);
    return { slot, packed: known === undefined ? deflated(texture) : new Uint8Array(0) };
  }

  private freeSlot(inFrame: number): number {
    if (this.slots.size < Math.max(KEPT_TEXTURES, inFrame)) return this.slots.size;
    const [[oldest, slot]] = this.slots;
    this.slots.delete(oldest);
    return slot;
  }
}

/** The far end of one `ListEncoder`. */
export class ListDecoder {
  private readonly slots: Texture[] = [];
  private readonly list = createDisplayList(0, 0);

  /** The list is reused by the next call. */
  decode(bytes: Uint8Array): DisplayList {
    const { list } = this;
    const input = new ByteReader(bytes);
    const upTo = (most: number): number => {
      const value = input.i32();
      if (value < 0 || value > most) throw new FormatError(phrase('wire.outOfRange', { value, most }));
      return value;
    };

    [list.width, list.height] = [upTo(LIMITS.imageSide), upTo(LIMITS.imageSide)];
    [list.count, list.textureCount] = [upTo(bytes.length / MASK), upTo(bytes.length / WORD)];
    for (let index = 0; index < list.textureCount; index++) {
      const [slot, length] = [upTo(this.slots.length), upTo(bytes.length)];
      if (length > 0) {
        const [width, height] = [upTo(LIMITS.imageSide), upTo(LIMITS.imageSide)];
        this.slots[slot] = inflated(input.take(length), width, height);
      }
      if (!this.slots[slot]) throw new FormatError(phrase('wire.unknownTexture'));
      list.textures[index] = this.slots[slot];
    }
    reserveQuads(list, list.count);
    for (let quad = 0; quad < list.count * QUAD_WORDS; quad += QUAD_WORDS) {
      const mask = input.u16();
      for (let word = 0; word < QUAD_WORDS; word++) if ((mask >> word) & 1) list.words[quad + word] = input.i32();
    }
    return list;
  }
}

function inflated(packed: Uint8Array, width: number, height: number): Texture {
  if (width * height * WORD > packed.length * BEST_DEFLATE_RATIO) throw new FormatError(phrase('wire.cutShort'));
  const pixels = new Uint32Array(width * height);
  try {
    inflateSync(packed, { out: new Uint8Array(pixels.buffer) });
  } catch {
    throw new FormatError(phrase('wire.damaged'));
  }
  return { width, height, pixels };
}
