const TICKS_PER_STEP = 48;
const STEPS_PER_BEAT = 2;
const DRUM_CHANNEL = 9;
const PITCHES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const DRUMS: Record<string, number> = { kick: 36, rim: 37, snare: 38, hat: 42, crash: 49, shaker: 70, bell: 81 };
const Controller = { volume: 7, pan: 10, reverb: 91, loopStart: 111 };

/** General MIDI programs, from zero. */
export const Instrument = {
  celesta: 8, musicBox: 10, marimba: 12, accordion: 21, guitar: 24, bass: 32, pickedBass: 34, pizzicato: 45, harp: 46,
  strings: 48, slowStrings: 49, trumpet: 56, horn: 60, oboe: 68, clarinet: 71, flute: 73, ocarina: 79, drums: -1,
};

export interface Part {
  instrument: number;
  volume: number;
  pan?: number;
  /**
   * Notes such as `F#5:3`, with the length in eighths (one if left out); `-` is a rest, `+` joins notes that
   * sound together, and `|` is a bar line. A part shorter than the piece repeats.
   */
  notes: string;
}

export interface Score {
  bpm: number;
  eighthsPerBar: number;
  /** A jingle has its loop mark at its very end. */
  plays: 'once' | 'forever';
  parts: Part[];
}

type TimedMessage = [tick: number, ...bytes: number[]];

function keyOf(name: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(name);
  if (match) return PITCHES[match[1]] + (match[2] === '#' ? 1 : match[2] === 'b' ? -1 : 0) + (Number(match[3]) + 1) * 12;
  const key = DRUMS[name] ?? Number(name);
  if (Number.isNaN(key)) throw new Error(`${name} is not a note`);
  return key;
}

/**
 * A part that plays `pattern` on each of `chords` (`G`, `Em`, `Bb`) in turn. In the pattern, 0 is the root in
 * `octave`, 1 the third, 2 the fifth, 3 the root above, and so on.
 */
export function accompany(chords: string, octave: number, pattern: string): string {
  const bars = chords.trim().split(/\s+/).map((chord) => {
    const triad = [0, chord.endsWith('m') ? 3 : 4, 7];
    const root = keyOf(chord.replace(/m$/, '') + octave);
    return pattern.replace(/(?<![:.\d])\d/g, (tone) => String(root + triad[Number(tone) % 3] + 12 * Math.floor(Number(tone) / 3)));
  });
  return bars.join(' | ');
}

function barsOf({ notes }: Part, eighthsPerBar: number): { keys: number[]; steps: number }[][] {
  return notes.split('|').map((bar) => {
    const found = bar.trim().split(/\s+/).map((word) => {
      const [names, steps = '1'] = word.split(':');
      return { keys: names === '-' ? [] : names.split('+').map(keyOf), steps: Number(steps) };
    });
    if (found.reduce((sum, { steps }) => sum + steps, 0) !== eighthsPerBar) throw new Error(`The bar "${bar}" has the wrong length`);
    return found;
  });
}

function perform(part: Part, channel: number, barCount: number, eighthsPerBar: number): TimedMessage[] {
  const messages: TimedMessage[] = [
    [0, 0xc0 | channel, Math.max(0, part.instrument)],
    [0, 0xb0 | channel, Controller.volume, part.volume],
    [0, 0xb0 | channel, Controller.pan, part.pan ?? 64],
    [0, 0xb0 | channel, Controller.reverb, 56],
  ];
  const bars = barsOf(part, eighthsPerBar);
  let tick = 0;
  for (let bar = 0; bar < barCount; bar++) {
    for (const [index, { keys, steps }] of bars[bar % bars.length].entries()) {
      const velocity = index === 0 ? 100 : tick % (TICKS_PER_STEP * STEPS_PER_BEAT) === 0 ? 90 : 80;
      const end = tick + steps * TICKS_PER_STEP;
      for (const key of keys) messages.push([tick, 0x90 | channel, key, velocity], [end - 4, 0x80 | channel, key, 0]);
      tick = end;
    }
  }
  return messages;
}

const bigEndian = (value: number, size: number): number[] => Array.from({ length: size }, (_, i) => (value >> (8 * (size - 1 - i))) & 255);
const chunk = (name: string, body: number[]): number[] => [...Buffer.from(name), ...bigEndian(body.length, 4), ...body];

function quantity(value: number, more = 0): number[] {
  return [...(value > 127 ? quantity(value >> 7, 128) : []), (value & 127) | more];
}

export function writeMidi({ bpm, eighthsPerBar, plays, parts }: Score): Uint8Array {
  const barCount = Math.max(...parts.map((part) => barsOf(part, eighthsPerBar).length));
  const end = barCount * eighthsPerBar * TICKS_PER_STEP;
  const messages: TimedMessage[] = [
    [0, 0xff, 0x51, 3, ...bigEndian(Math.round(60e6 / bpm), 3)],
    [plays === 'once' ? end : 0, 0xb0, Controller.loopStart, 0],
    ...parts.flatMap((part, index) => perform(part, part.instrument === Instrument.drums ? DRUM_CHANNEL : index, barCount, eighthsPerBar)),
    [end, 0xff, 0x2f, 0],
  ];
  messages.sort((a, b) => a[0] - b[0]);
  const track = messages.flatMap(([tick, ...bytes], i) => [...quantity(tick - (messages[i - 1]?.[0] ?? 0)), ...bytes]);
  return Uint8Array.from([...chunk('MThd', [0, 0, 0, 1, ...bigEndian(TICKS_PER_STEP * STEPS_PER_BEAT, 2)]), ...chunk('MTrk', track)]);
}
