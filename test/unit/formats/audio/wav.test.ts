import { expect, test } from 'vitest';
import { decodeWav, holdsMp3, readTimeline, readWav, sniffAudio, unwrapMp3 } from '../../../../formats/audio';
import { ascii, chunk, formatChunk, le, mp3Frames, riff } from '../../../support/audio-files';

const RAMP = [0x0000, 0xc000, 0x8000].flatMap((sample) => le(sample, 2));
const samplesOf = (bytes: Uint8Array) => decodeWav(readWav(bytes)).channels.map((channel) => [...channel]);
const integersOf = (bytes: Uint8Array) => samplesOf(bytes)[0].map((sample) => sample * 32768);

test.each([
  ['a plain file', riff(formatChunk(), chunk('data', RAMP))],
  ['trailing chunks', riff(formatChunk(), chunk('data', RAMP), chunk('LIST', ascii('INFOjunk')))],
  ['a padded chunk of odd size', riff(formatChunk(), chunk('note', [1, 2, 3]), [0], chunk('data', RAMP))],
  ['an odd chunk without its padding', riff(formatChunk(), chunk('note', [1, 2, 3]), chunk('data', RAMP))],
  ['half a sample at the end', riff(formatChunk(), chunk('data', [...RAMP, 9]))],
  ['the format after the samples', riff(chunk('data', RAMP), formatChunk())],
  ['a wrong block size', riff(formatChunk({ blockSize: 7 }), chunk('data', RAMP))],
  ['a huge claimed size', riff(formatChunk(), chunk('data', RAMP, 0xfffffff0))],
  ['a size left at zero', riff(formatChunk(), chunk('data', RAMP, 0))],
])('WAV with %s gives its samples', (_name, bytes) => {
  expect(samplesOf(bytes)).toEqual([[0, -0.5, -1]]);
  expect(readTimeline(bytes)?.length).toBe(3 / 8000);
});

test('WAV with no samples is silence, whatever follows', () => {
  expect(samplesOf(riff(formatChunk()))).toEqual([]);
  expect(samplesOf(riff(formatChunk(), chunk('data', []), chunk('LIST', ascii('INFO'))))).toEqual([]);
});

test('IMA ADPCM is decoded, a short last block included', () => {
  const block = [...le(1000, 2), 0, 0, 0x44, 0, 0, 0];
  const bytes = riff(
    formatChunk({ codec: 0x11, blockSize: 8, bits: 4 }),
    chunk('data', [...block, ...block.slice(0, 5)]),
  );
  const samples = integersOf(bytes);
  expect(samples).toHaveLength(9 + 3);
  expect(samples.slice(0, 3)).toEqual([1000, 1007, 1017]);
  expect(samples.slice(9)).toEqual([1000, 1007, 1017]);
});

test('MS ADPCM is decoded', () => {
  const block = [0, ...le(16, 2), ...le(200, 2), ...le(100, 2), 0x1f];
  expect(integersOf(riff(formatChunk({ codec: 2, blockSize: 8, bits: 4 }), chunk('data', block)))).toEqual([
    100, 200, 216, 200,
  ]);
});

test('MP3 inside a WAV file is taken out and measured', () => {
  const bytes = riff(formatChunk({ codec: 0x55, blockSize: 1, bits: 0 }), chunk('data', [0, 0, ...mp3Frames(10)]));
  expect(holdsMp3(readWav(bytes))).toBe(true);
  expect([...unwrapMp3(readWav(bytes))]).toEqual(mp3Frames(10));
  expect(readTimeline(bytes)?.length).toBeCloseTo((10 * 1152) / 44100);
});

test('a WAV file that cannot be played says why', () => {
  expect(sniffAudio(riff())).toBe('wav');
  expect(() => readWav(riff())).toThrow('does not say its format');
  expect(() => readWav(riff(formatChunk({ channels: 0 })))).toThrow('0 channels');
  expect(() => samplesOf(riff(formatChunk({ codec: 0x31 }), chunk('data', RAMP)))).toThrow(
    'cannot be decoded (format 0x31',
  );
});
