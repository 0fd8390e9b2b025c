import { deflateSync, inflateSync } from 'node:zlib';
import LZString from 'lz-string';

export type Maker = 'MV' | 'MZ';

/** A value as that engine stores it. */
export function guestFile(maker: Maker, value: unknown): Uint8Array {
  const json = JSON.stringify(value);
  return new TextEncoder().encode(
    maker === 'MV' ? LZString.compressToBase64(json) : deflateSync(json, { level: 1 }).toString('latin1'),
  );
}

export function guestValue(maker: Maker, bytes: Uint8Array): unknown {
  const text = new TextDecoder().decode(bytes);
  return JSON.parse(
    maker === 'MV' ? LZString.decompressFromBase64(text) : `${inflateSync(Buffer.from(text, 'latin1'))}`,
  );
}

/** A saved game, an hour and a minute in, with the parts that Koma looks at. */
export function guestSave(maker: Maker, { map = 1, party = [] as number[], events = 0, gold = 0 } = {}): Uint8Array {
  const list = (items: unknown[]) => (maker === 'MV' ? { '@c': 2, '@a': items } : items);
  const hero = { _characterName: 'Actor1', _characterIndex: 2, _faceName: 'Face1', _faceIndex: 3 };
  return guestFile(maker, {
    system: { _framesOnSave: 61 * 3600 },
    actors: { _data: list([null, hero]) },
    party: { _gold: gold, _actors: list(party) },
    map: { _mapId: map, _events: list([null, ...Array.from({ length: events }, () => ({}))]) },
  });
}
