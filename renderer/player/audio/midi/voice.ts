import { SpessaSynthProcessor, type BasicSoundBank } from 'spessasynth_core';
import type { MidiSong } from '../../../../formats/audio';
import { isNote, Sequencer } from './sequencer';

/** General MIDI asks for 24; more than this only costs time on slow machines. */
const MAX_NOTES = 128;
/** Brings the SoundFont to about the loudness of the sampled music that games ship. */
const GAIN = 1.5;

/** A synthesiser that plays one song at a time into blocks of samples. */
export class MidiVoice {
  /** 1 for the song's own tempo. The pitch stays. */
  speed = 1;
  private readonly synth: SpessaSynthProcessor;
  private sequencer: Sequencer | undefined;

  constructor(bank: BasicSoundBank, sampleRate: number) {
    this.synth = new SpessaSynthProcessor(sampleRate, { eventsEnabled: false });
    this.synth.soundBankManager.addSoundBank(bank, 'main');
    this.synth.setSystemParameter('voiceCap', MAX_NOTES);
    this.synth.setSystemParameter('gain', GAIN);
  }

  play(song: MidiSong, position: number, loops: boolean): void {
    this.stop();
    this.unpackSamples(song);
    this.stop();
    this.sequencer = new Sequencer(song, position, loops, (message) => this.send(message));
  }

  stop(): void {
    this.sequencer = undefined;
    this.synth.stopAllChannels(true);
    this.synth.reset();
  }

  /** Adds the next block, of at most 128 samples, to `left` and `right`. */
  render(left: Float32Array, right: Float32Array): void {
    if (!this.sequencer) return;
    this.sequencer.advance((left.length / this.synth.sampleRate) * this.speed);
    this.synth.process(left, right);
  }

  private send(message: number[]): void {
    try {
      this.synth.processMessage(message);
    } catch {
      // A malformed system-exclusive message costs itself, not the song.
    }
  }

  /** Compressed samples are unpacked when first struck. Doing it beforehand keeps the music from stuttering. */
  private unpackSamples({ messages }: MidiSong): void {
    for (const { bytes } of messages) {
      const [status, key, velocity] = bytes;
      if (!isNote(bytes)) this.send(bytes);
      else if (velocity > 0) {
        const zones = this.synth.midiChannels[status & 0x0f].preset?.getVoiceParameters(key, velocity) ?? [];
        for (const { sample } of zones) sample.getAudioData();
      }
    }
  }
}
