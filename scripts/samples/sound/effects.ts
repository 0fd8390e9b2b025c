import { writeWav } from '../../../formats/audio';
import { hash } from '../art/noise';

const RATE = 22_050;
const ATTACK_SECONDS = 0.003;

const WAVES = {
  bell: (phase: number) => Math.sin(phase * 2 * Math.PI) + Math.sin(phase * 4 * Math.PI) * 0.3,
  reed: (phase: number) => Math.tanh(Math.sin(phase * 2 * Math.PI) * 4) * 0.6,
  hiss: (phase: number) => {
    const step = Math.floor(phase);
    return (hash(step) + (hash(step + 1) - hash(step)) * (phase - step)) * 2 - 1;
  },
};

/** A tone that glides from one pitch to another, in hertz, and dies away. */
type Tone = [wave: keyof typeof WAVES, start: number, seconds: number, from: number, to?: number];

function synthesise(...tones: Tone[]): Uint8Array {
  const samples = new Float32Array(Math.ceil(Math.max(...tones.map(([, start, seconds]) => start + seconds)) * RATE) + 1);
  for (const [wave, start, seconds, from, to = from] of tones) {
    let phase = 0;
    for (let i = 0; i < seconds * RATE; i++) {
      const progress = i / (seconds * RATE);
      phase += (from * (to / from) ** progress) / RATE;
      samples[Math.floor(start * RATE) + i] += WAVES[wave](phase) * Math.min(1, i / RATE / ATTACK_SECONDS) * (1 - progress) ** 2;
    }
  }
  const data = new Uint8Array(Int16Array.from(samples, (sample) => Math.tanh(sample * 0.6) * 14_000).buffer);
  return writeWav({ codec: 1, channels: 1, sampleRate: RATE, blockSize: 2, bitsPerSample: 16, data });
}

const run = (gap: number, seconds: number, ...pitches: number[]): Tone[] => pitches.map((pitch, i) => ['bell', i * gap, seconds, pitch]);

export const EFFECTS = {
  Cursor: () => synthesise(['bell', 0, 0.05, 1175]),
  Decision: () => synthesise(...run(0.05, 0.14, 784, 1175)),
  Cancel: () => synthesise(...run(0.05, 0.12, 659, 440)),
  Buzzer: () => synthesise(['reed', 0, 0.09, 147], ['reed', 0.1, 0.14, 139]),
  Door: () => synthesise(['hiss', 0, 0.05, 2400], ['bell', 0, 0.1, 160, 90], ['hiss', 0.11, 0.07, 900], ['bell', 0.11, 0.14, 120, 70]),
  Treasure: () => synthesise(...run(0.08, 0.35, 784, 988, 1175, 1568)),
  Heal: () => synthesise(...run(0.06, 0.3, 659, 880, 1109, 1319, 1760)),
  Encounter: () => synthesise(['reed', 0, 0.2, 220, 880], ['reed', 0.12, 0.2, 262, 1047], ['hiss', 0.2, 0.35, 6000, 600]),
  Escape: () => synthesise(...[0, 1, 2, 3].map((i): Tone => ['hiss', i * 0.09, 0.06, 1800 - i * 300])),
  Swing: () => synthesise(['hiss', 0, 0.16, 1500, 9000]),
  Hit: () => synthesise(['hiss', 0, 0.18, 5000, 500], ['bell', 0, 0.16, 190, 55]),
  Fire: () => synthesise(['hiss', 0, 0.55, 500, 2600], ['hiss', 0.1, 0.5, 260]),
  Collapse: () => synthesise(['reed', 0, 0.45, 520, 60], ['hiss', 0.05, 0.45, 3000, 300]),
  Meow: () => synthesise(['reed', 0, 0.2, 620, 980], ['reed', 0.09, 0.34, 930, 560]),
  Flap: () => synthesise(['hiss', 0, 0.08, 1200, 3000], ['bell', 0, 0.1, 380, 720]),
  Point: () => synthesise(...run(0.07, 0.25, 1319, 1976)),
} satisfies Record<string, () => Uint8Array>;
