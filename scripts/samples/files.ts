import { Pixels } from './art/pixels';
import { EFFECTS } from './sound/effects';
import { writeMidi, type Score } from './sound/score';

/** What a sample is made of, by path in its folder. */
export type Files = Record<string, Pixels | Uint8Array>;

export function sounds(...names: (keyof typeof EFFECTS)[]): Files {
  return Object.fromEntries(names.map((name) => [`Sound/${name}.wav`, EFFECTS[name]()]));
}

export function music(scores: Record<string, Score>): Files {
  return Object.fromEntries(Object.entries(scores).map(([name, score]) => [`Music/${name}.mid`, writeMidi(score)]));
}

export function bytesOf(file: Files[string]): Uint8Array {
  return file instanceof Pixels ? file.toPng() : file;
}
