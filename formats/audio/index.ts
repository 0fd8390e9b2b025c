export { readMidiSong, type MidiMessage, type MidiSong } from './midi';
export { readMusicLink, sniffAudio, type AudioKind } from './sniff';
export { hasPlayedOnce, midiTicksAt, positionAt, readTimeline, type MusicTiming } from './timeline';
export { decodeWav, holdsMp3, readWav, unwrapMp3, writeWav, type Pcm } from './wav';
