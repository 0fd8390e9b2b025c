import type { MidiSong } from '../../../../formats/audio';

const NOTE_OFF = 0x80;
const NOTE_ON = 0x90;
const CONTROLLER = 0xb0;
const SUSTAIN_PEDAL = 64;
const ALL_NOTES_OFF = 123;
const CHANNELS = 16;

export function isNote([status]: number[]): boolean {
  return (status & 0xf0) === NOTE_ON || (status & 0xf0) === NOTE_OFF;
}

/** Walks through a song and hands each message to a synthesiser when its time has come. */
export class Sequencer {
  private next = 0;

  constructor(
    private readonly song: MidiSong,
    private position: number,
    private readonly loops: boolean,
    private readonly send: (message: number[]) => void,
  ) {
    // Instruments and controllers set earlier in the song still count.
    for (
      const { messages } = song;
      this.next < messages.length && messages[this.next].seconds < position;
      this.next++
    ) {
      if (!isNote(messages[this.next].bytes)) send(messages[this.next].bytes);
    }
  }

  advance(seconds: number): void {
    const { length, loopStart, messages } = this.song;
    const wasPlaying = this.position <= length;
    this.position += seconds;
    this.sendDue();
    if (!wasPlaying || this.position <= length) return;

    // Notes ring out across the seam, but none may be left held.
    for (let channel = 0; channel < CHANNELS; channel++) {
      this.send([CONTROLLER | channel, SUSTAIN_PEDAL, 0]);
      this.send([CONTROLLER | channel, ALL_NOTES_OFF, 0]);
    }
    if (!this.loops || loopStart >= length) return;
    this.position = loopStart + ((this.position - length) % (length - loopStart));
    while (this.next > 0 && messages[this.next - 1].seconds >= loopStart) this.next--;
    this.sendDue();
  }

  private sendDue(): void {
    const { messages } = this.song;
    while (this.next < messages.length && messages[this.next].seconds <= this.position) {
      this.send(messages[this.next++].bytes);
    }
  }
}
