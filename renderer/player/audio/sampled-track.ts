import { positionAt } from '../../../formats/audio';
import type { SampledClip } from './clips';
import { panOf, sampleGain, speedOf } from './levels';
import { Strip } from './strip';
import type { MusicRequest, Track } from './types';

/** Plays decoded music from `elapsed` on. The audio thread takes the loop, so there is no gap. */
export function playSampledTrack(output: AudioNode, { buffer, timeline }: SampledClip, elapsed: number): Track {
  const { length, loopStart } = timeline;
  const node = new AudioBufferSourceNode(output.context, {
    buffer,
    loop: loopStart < length,
    loopStart,
    loopEnd: length,
  });
  const strip = new Strip(output, 0, 0);
  node.connect(strip.input);
  node.start(0, positionAt(timeline, elapsed));
  return {
    setLevels({ volume, fade, tempo, balance }: MusicRequest, masterGain: number): void {
      strip.set(sampleGain(volume, fade) * masterGain, panOf(balance));
      const speed = Math.fround(speedOf(tempo));
      if (node.playbackRate.value !== speed) node.playbackRate.value = speed;
    },
    stop(): void {
      node.stop();
      strip.disconnect();
    },
  };
}
