import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import LZString from 'lz-string';
import { checkSize, LIMITS } from '../../formats/limits';

/** How an engine packs the JSON of its saves, its options and its index of saves. */
export interface SaveCodec {
  /** How the engine's own files begin. */
  readonly start: RegExp;
  unpack(text: string): string;
  pack(json: string): string;
}

const INFLATE_STEP_BYTES = 16_384;

export const MV_CODEC: SaveCodec = {
  start: /^N[4or]/,
  unpack: (text) => LZString.decompressFromBase64(text.trim()),
  pack: (json) => LZString.compressToBase64(json),
};

/** zlib, with each byte written as a character. */
export const MZ_CODEC: SaveCodec = {
  start: /^x/,
  unpack(text) {
    const [packed, decoder] = [strToU8(text, true), new TextDecoder()];
    let json = '';
    const inflater = new Unzlib((bytes, isLast) => {
      json += decoder.decode(bytes, { stream: !isLast });
      checkSize(json.length, LIMITS.dataFileBytes);
    });
    for (let at = 0; at < packed.length; at += INFLATE_STEP_BYTES) {
      inflater.push(packed.subarray(at, at + INFLATE_STEP_BYTES), at + INFLATE_STEP_BYTES >= packed.length);
    }
    return json;
  },
  pack: (json) => strFromU8(zlibSync(strToU8(json), { level: 1 }), true),
};

/** Undefined for a file that is damaged or in a plugin's own form. */
export function unpackSave(codec: SaveCodec, bytes: Uint8Array | undefined): unknown {
  try {
    return (bytes && JSON.parse(codec.unpack(new TextDecoder().decode(bytes)))) ?? undefined;
  } catch {
    return undefined;
  }
}

export function packSave(codec: SaveCodec, value: unknown): Uint8Array {
  return strToU8(codec.pack(JSON.stringify(value)));
}

export function fieldOf(value: unknown, ...path: (string | number)[]): unknown {
  return path.reduce((outer, key) => (outer as Record<string | number, unknown> | null | undefined)?.[key], value);
}

/** Later versions of MV wrap each list in an object. */
export function listOf(value: unknown): unknown[] {
  const list = fieldOf(value, '@a') ?? value;
  return Array.isArray(list) ? list : [];
}

export function isSavedGame(contents: unknown): boolean {
  return ['system', 'party', 'map'].every((part) => fieldOf(contents, part) instanceof Object);
}

export function partyOf(contents: unknown): number[] {
  return listOf(fieldOf(contents, 'party', '_actors')).filter((id) => typeof id === 'number');
}

const BATTLE_MEMBERS = 4;
const FRAMES_PER_SECOND = 60;

/** What the load screen shows of a save, for one that came without its line of the index. */
export function indexEntryOf(contents: unknown): object {
  const actors = listOf(fieldOf(contents, 'actors', '_data'));
  const members = partyOf(contents)
    .slice(0, BATTLE_MEMBERS)
    .map((id) => actors[id]);
  const images = (kind: string): unknown[] =>
    members.map((actor) => [fieldOf(actor, `_${kind}Name`) ?? '', fieldOf(actor, `_${kind}Index`) ?? 0]);
  const seconds = (Number(fieldOf(contents, 'system', '_framesOnSave')) || 0) / FRAMES_PER_SECOND;
  const clock = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return {
    characters: images('character'),
    faces: images('face'),
    playtime: clock.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':'),
    timestamp: Date.now(),
  };
}
