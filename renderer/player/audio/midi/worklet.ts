import { BasicSoundBank, SoundBankLoader } from 'spessasynth_core';
import { Part, PROCESSOR_NAME, type SynthOrder, type SynthReply } from './messages';
import { MidiVoice } from './voice';

// The globals of an AudioWorklet, which TypeScript's libraries do not describe.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

class MidiProcessor extends AudioWorkletProcessor {
  private voices: MidiVoice[] = [];

  constructor() {
    super();
    this.port.onmessage = ({ data: order }: MessageEvent<SynthOrder>) => {
      if (order.type === 'soundFont') void this.load(order.bytes).then((reply) => this.port.postMessage(reply));
      else if (order.type === 'play')
        this.voices[order.part].play(order.song, order.position, order.part === Part.music);
      else if (order.type === 'speed') this.voices[order.part].speed = order.speed;
      else this.voices[order.part].stop();
    };
  }

  process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
    for (let part = 0; part < this.voices.length; part++) this.voices[part].render(outputs[part][0], outputs[part][1]);
    return true;
  }

  private async load(bytes: ArrayBuffer): Promise<SynthReply> {
    try {
      await BasicSoundBank.isSF3DecoderReady;
      const bank = SoundBankLoader.fromArrayBuffer(bytes);
      this.voices = Object.values(Part).map(() => new MidiVoice(bank, sampleRate));
      return {};
    } catch (error) {
      return { error: error instanceof Error ? error.message : String(error) };
    }
  }
}

registerProcessor(PROCESSOR_NAME, MidiProcessor);
