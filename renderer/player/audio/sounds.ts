import { panOf, sampleGain, speedOf } from './levels';
import { Strip } from './strip';
import type { SoundRequest } from './types';

/** A parallel event may ask for a sound on every tick; the oldest gives way. */
const MAX_SOUNDS = 32;

/** The sampled sound effects that are sounding. */
export class Sounds {
  private readonly bus: Strip;
  private readonly playing = new Map<AudioBufferSourceNode, { name: string; startedAt: number }>();

  constructor(output: AudioNode) {
    this.bus = new Strip(output, 1, 0);
  }

  setGain(gain: number): void {
    this.bus.set(gain, 0);
  }

  play(buffer: AudioBuffer, { name, volume, tempo, balance }: SoundRequest): void {
    const { context } = this.bus.input;
    // Copies that start on the very same sample would only add up to a louder, clipped one.
    for (const other of this.playing.values())
      if (other.name === name && other.startedAt === context.currentTime) return;
    const [oldest] = this.playing.keys();
    if (this.playing.size >= MAX_SOUNDS) this.stop(oldest);

    const node = new AudioBufferSourceNode(context, { buffer, playbackRate: speedOf(tempo) });
    const strip = new Strip(this.bus.input, sampleGain(volume), panOf(balance));
    node.connect(strip.input);
    node.onended = () => {
      this.playing.delete(node);
      strip.disconnect();
    };
    node.start();
    this.playing.set(node, { name, startedAt: context.currentTime });
  }

  stopAll(): void {
    for (const node of this.playing.keys()) this.stop(node);
  }

  private stop(node: AudioBufferSourceNode): void {
    node.stop();
    this.playing.delete(node);
  }
}
