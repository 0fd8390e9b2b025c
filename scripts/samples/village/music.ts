import { accompany, Instrument, type Score } from '../sound/score';

const WALTZ_CHORDS = 'G D Em Bm C G Am D  G D Em Bm C D G G  Em C G D Em C Am D  G D Em Bm C D G G';
const WALTZ_CALL = 'B4:2 D5:2 G5:2 | F#5:3 E5 D5:2 | E5:2 G5:2 B5:2 | A5:3 G5 F#5:2';
const WALTZ_CLOSE = 'E5:2 G5:2 C6:2 | B5:2 A5:2 F#5:2 | G5:6 | -:6';
const WALTZ = `${WALTZ_CALL} | G5:2 E5:2 C5:2 | D5:3 C5 B4:2 | C5:2 E5:2 G5:2 | F#5:4 D5 C5 | ${WALTZ_CALL} | ${WALTZ_CLOSE}`;
const WALTZ_BRIDGE = 'B4:3 A4 G4:2 | E5:4 D5 C5 | D5:3 B4 G4:2 | A4:6 | B4:3 C5 D5:2 | E5:3 F#5 G5:2 | E5:2 C5:2 A4:2 | D5:6';
const rests = (bars: number, eighths: number): string => Array(bars).fill(`-:${eighths}`).join(' | ');

const TITLE_CHORDS = 'F C Dm Bb F C Bb C  Dm Am Bb F Gm C F F';
const TITLE = `A4:2 C5:2 F5:3 G5 | E5:6 C5:2 | D5:2 F5:2 A5:3 G5 | F5:6 D5:2 | C5:2 F5:2 A5:2 C6:2 | G5:6 E5:2 | F5:3 E5 D5:2 F5:2 | G5:8 |
  A5:3 G5 F5:2 D5:2 | E5:4 C5:4 | D5:3 E5 F5:2 Bb5:2 | A5:6 F5:2 | G5:3 A5 Bb5:2 D5:2 | E5:4 G5:4 | F5:8 | -:8`;

const WOOD_CHORDS = 'Am Am G G F F E E  Am Am C G Dm F E E';
const BATTLE_CHORDS = 'Em Em C D Em Em C B  Am Am Em Em C D B B';

export const MUSIC: Record<string, Score> = {
  Title: {
    bpm: 84, eighthsPerBar: 8, plays: 'forever',
    parts: [
      { instrument: Instrument.ocarina, volume: 92, notes: TITLE },
      { instrument: Instrument.harp, volume: 96, pan: 44, notes: accompany(TITLE_CHORDS, 2, '0 2 3 4 5 4 3 2') },
      { instrument: Instrument.slowStrings, volume: 62, pan: 80, notes: accompany(TITLE_CHORDS, 3, '0+2+4:8') },
      { instrument: Instrument.celesta, volume: 52, pan: 96, notes: accompany(TITLE_CHORDS, 4, '-:5 3 4 5') },
    ],
  },
  Village: {
    bpm: 138, eighthsPerBar: 6, plays: 'forever',
    parts: [
      { instrument: Instrument.flute, volume: 96, notes: `${WALTZ} | ${rests(8, 6)} | ${WALTZ_CALL} | ${WALTZ_CLOSE}` },
      { instrument: Instrument.clarinet, volume: 96, pan: 52, notes: `${rests(16, 6)} | ${WALTZ_BRIDGE} | ${accompany('G D Em Bm C D G G', 3, '2:4 4:2')}` },
      { instrument: Instrument.guitar, volume: 82, pan: 40, notes: accompany(WALTZ_CHORDS, 3, '-:2 1+2+3:2 1+2+3:2') },
      { instrument: Instrument.bass, volume: 96, notes: accompany(WALTZ_CHORDS, 2, '0:4 -:2') },
      { instrument: Instrument.slowStrings, volume: 50, pan: 88, notes: accompany(WALTZ_CHORDS, 3, '2+4:6') },
      { instrument: Instrument.drums, volume: 48, notes: 'bell:2 shaker:2 shaker:2 | -:2 shaker:2 shaker shaker' },
    ],
  },
  Wood: {
    bpm: 96, eighthsPerBar: 6, plays: 'forever',
    parts: [
      {
        instrument: Instrument.oboe, volume: 84,
        notes: `E5:3 A5:2 G5 | E5:3 C5:3 | D5:3 G5:2 F5 | D5:3 B4:3 | C5:2 D5 E5:2 F5 | A5:3 F5:3 | E5:2 D5 B4:2 G#4 | B4:6 |
          A4:2 C5 E5:2 A5 | B5:3 A5:3 | G5:3 E5:3 | D5:6 | F5:2 E5 D5:2 A4 | C5:3 F5:3 | E5:6 | -:6`,
      },
      { instrument: Instrument.harp, volume: 92, pan: 40, notes: accompany(WOOD_CHORDS, 3, '0 2 3 4 3 2') },
      { instrument: Instrument.pizzicato, volume: 84, pan: 84, notes: accompany(WOOD_CHORDS, 2, '0:3 2:3') },
      { instrument: Instrument.slowStrings, volume: 52, notes: accompany(WOOD_CHORDS, 3, '0+2:6') },
    ],
  },
  Battle: {
    bpm: 156, eighthsPerBar: 8, plays: 'forever',
    parts: [
      {
        instrument: Instrument.trumpet, volume: 92,
        notes: `E4:3 B4:3 A4 G4 | F#4 G4 A4 B4:5 | C5:3 G4:3 E5:2 | D5:3 A4:3 F#4:2 | E4:3 B4:3 E5:2 | D5 B4 D5 E5:5 | G5:3 E5:3 C5:2 | D#5:6 B4:2 |
          C5:3 B4 A4:2 E5:2 | C5:6 A4:2 | B4:3 A4 G4:2 E5:2 | B4:8 | C5:2 E5:2 G5:4 | D5:2 F#5:2 A5:4 | F#5:3 D#5:3 B4:2 | F#5:8`,
      },
      { instrument: Instrument.strings, volume: 78, pan: 40, notes: accompany(BATTLE_CHORDS, 3, '3 2 4 2 5 2 4 2') },
      { instrument: Instrument.horn, volume: 72, pan: 88, notes: accompany(BATTLE_CHORDS, 3, '0+2:3 0+2:3 1+2:2') },
      { instrument: Instrument.pickedBass, volume: 88, notes: accompany(BATTLE_CHORDS, 2, '0 0 3 0 0 3 0 2') },
      { instrument: Instrument.drums, volume: 78, notes: 'kick+hat hat snare kick hat kick snare hat | kick+hat hat snare kick hat kick snare snare:0.5 snare:0.5' },
    ],
  },
  Victory: {
    bpm: 144, eighthsPerBar: 8, plays: 'once',
    parts: [
      { instrument: Instrument.trumpet, volume: 96, notes: 'D4 G4 B4 D5:2 B4 C5 E5 | D5:2 F#5:2 G5:4' },
      { instrument: Instrument.strings, volume: 84, notes: 'G2+D3+B3:6 C3+G3+E4:2 | D3+A3+F#4:4 G2+B3+G4:4' },
      { instrument: Instrument.drums, volume: 72, notes: 'snare snare snare kick:3 snare snare | kick:2 snare:2 crash+kick:4' },
    ],
  },
  Inn: {
    bpm: 108, eighthsPerBar: 6, plays: 'once',
    parts: [
      { instrument: Instrument.musicBox, volume: 104, notes: 'G5 E5 C5 A5 F5 D5 | B4 D5 C5:4' },
      { instrument: Instrument.harp, volume: 88, notes: 'C3+G3:3 F3+A3:3 | G3:2 C3+G3+E4:4' },
    ],
  },
  'Game Over': {
    bpm: 66, eighthsPerBar: 6, plays: 'once',
    parts: [
      { instrument: Instrument.musicBox, volume: 100, notes: 'A5:2 F5:2 D5:2 | G5:3 D5 Bb4:2 | A4:2 C#5:2 E5:2 | D5:6' },
      { instrument: Instrument.slowStrings, volume: 70, notes: accompany('Dm Gm A Dm', 2, '0+2+4:6') },
    ],
  },
};
