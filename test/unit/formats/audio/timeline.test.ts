import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  hasPlayedOnce,
  midiTicksAt,
  positionAt,
  readMidiSong,
  readMusicLink,
  readTimeline,
  sniffAudio,
} from '../../../../formats/audio';
import {
  ascii,
  chunk,
  formatChunk,
  loopMark,
  midiFile,
  mp3Frames,
  noteOff,
  noteOn,
  oggFile,
  riff,
  tempo,
} from '../../../support/audio-files';

const timelineOf = (...tracks: number[][][]) => readTimeline(midiFile(...tracks))!;

test('the MIDI position follows tempo changes in another track', () => {
  const timeline = timelineOf([tempo(0, 60), tempo(200, 120)], [noteOn(0), noteOff(600)]);
  expect(timeline.length).toBe(4);
  expect([0, 1, 2, 3].map((seconds) => midiTicksAt(timeline, seconds))).toEqual([0, 100, 200, 400]);
});

test('controller 111 is where the second pass starts', () => {
  const timeline = timelineOf([noteOn(0), loopMark(200), noteOff(400)]);
  expect([hasPlayedOnce(timeline, 2.9), hasPlayedOnce(timeline, 3)]).toEqual([false, true]);
  expect([2.5, 3, 3.5, 5].map((seconds) => midiTicksAt(timeline, seconds))).toEqual([500, 200, 300, 200]);
});

test('a jingle with controller 111 at its very end plays once, and its position runs on', () => {
  const timeline = timelineOf([noteOn(0), noteOff(200), loopMark(0)]);
  expect(hasPlayedOnce(timeline, 1)).toBe(true);
  expect(positionAt(timeline, 9)).toBe(1);
  expect(midiTicksAt(timeline, 9)).toBe(1800);
});

test('a song without notes has been played at once', () => {
  expect(hasPlayedOnce(timelineOf([]), 0)).toBe(true);
  expect(positionAt(timelineOf([]), 5)).toBe(0);
});

test('opening silence is skipped, unless the song resets the synthesiser', () => {
  expect(timelineOf([noteOn(450), noteOff(100)]).start).toBe(2);
  expect(timelineOf([[0, 0xf0, 2, 0x7e, 0xf7], noteOn(450), noteOff(100)]).start).toBe(0);
});

test('running status, a RIFF wrapper and a track cut short are read', () => {
  const file = midiFile([noteOn(0), [100, 64, 90], noteOff(100)]);
  const wrapped = Uint8Array.from([...chunk('RIFF', [...ascii('RMID'), ...chunk('data', [...file])])].slice(0, -5));
  expect(sniffAudio(wrapped)).toBe('midi');
  expect(readMidiSong(wrapped).messages).toEqual([
    { seconds: 0, bytes: [0x90, 60, 100] },
    { seconds: 0.5, bytes: [0x90, 64, 90] },
  ]);
});

test.each([
  [[], 0, 10],
  [['COVER=' + 'x'.repeat(700), 'LOOPSTART=2000', 'LOOPLENGTH=5000'], 2, 7],
  [['loopstart=2000', 'LOOPEND=4000'], 2, 4],
  [['LOOPSTART=2000', 'LOOPLENGTH=99999'], 2, 10],
  [['LOOPSTART=2000', 'LOOPLENGTH=0'], 2, 10],
])('Ogg loop tags, case %#', (comments, loopStart, length) => {
  expect(readTimeline(oggFile(10_000, comments))).toMatchObject({ loopStart, length });
});

test('MP3 is measured past its tags, and its position is in seconds', () => {
  const timeline = readTimeline(
    Uint8Array.from([...ascii('ID3'), 3, 0, 0, 0, 0, 0, 2, 0xff, 0xfb, ...mp3Frames(100), ...ascii('TAG')]),
  )!;
  expect(timeline.length).toBeCloseTo((100 * 1152) / 44100);
  expect(midiTicksAt(timeline, 2.5)).toBe(2);
});

test("Ineluki's links give their first line, and real audio of that name is left alone", () => {
  const link = Uint8Array.from(ascii('Music\\theme.mp3\r\nloop\r\n'));
  expect(readMusicLink('theme.LINK', link)).toEqual(Uint8Array.from(ascii('Music\\theme.mp3')));
  expect(readMusicLink('theme', link)).toBeUndefined();
  expect(readMusicLink('theme.link.wav', riff(formatChunk()))).toBeUndefined();
});

test('damaged files give a finite timeline or none', () => {
  const files = [
    midiFile([tempo(0, 90), noteOn(0), loopMark(10), noteOff(99)]),
    riff(formatChunk({ codec: 2, blockSize: 8, bits: 4 }), chunk('data', Array(20).fill(1))),
    oggFile(5000, ['LOOPSTART=20']),
  ];
  const damage = fc.array(fc.tuple(fc.nat(140), fc.constantFrom(0, 1, 0x7f, 0x80, 0xf0, 0xff)), { maxLength: 6 });
  fc.assert(
    fc.property(fc.constantFrom(...files), damage, fc.nat(20), (file, changes, cut) => {
      const bytes = file.slice(0, file.length - cut);
      for (const [offset, value] of changes) bytes[offset] = value;
      const timeline = readTimeline(bytes);
      return !timeline || Number.isFinite(timeline.length + positionAt(timeline, 7) + midiTicksAt(timeline, 7));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
