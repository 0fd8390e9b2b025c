// Not spessasynth_lib: it brings its own MIDI parser and clock, while music must follow the song and ticks of the game.
import { positionAt, type MidiSong } from '../../../../formats/audio';
import { CodedError, phrase } from '../../../../locale/phrase';
import { panOf, speedOf, squaredGain } from '../levels';
import { Strip } from '../strip';
import type { MusicRequest, SoundRequest, Track } from '../types';
import { Part, PROCESSOR_NAME, type SynthOrder, type SynthReply } from './messages';
import workletUrl from './worklet?worker&url';

/** The page's handle on the synthesiser that runs in the audio thread. */
export class MidiSynth {
  private readonly strips: Strip[];

  private constructor(
    private readonly node: AudioWorkletNode,
    output: AudioNode,
  ) {
    this.strips = Object.values(Part).map((part) => {
      const strip = new Strip(output, 0, 0);
      node.connect(strip.input, part);
      return strip;
    });
  }

  static async open(output: AudioNode, soundFont: Promise<ArrayBuffer>): Promise<MidiSynth> {
    const { context } = output;
    const [bytes] = await Promise.all([soundFont, loadWorklet(context)]);
    const node = new AudioWorkletNode(context, PROCESSOR_NAME, {
      numberOfInputs: 0,
      numberOfOutputs: 2,
      outputChannelCount: [2, 2],
    });
    const reply = await new Promise<SynthReply>((resolve) => {
      node.port.onmessage = ({ data }: MessageEvent<SynthReply>) => resolve(data);
      node.port.postMessage({ type: 'soundFont', bytes } satisfies SynthOrder, [bytes]);
    });
    if (reply.error !== undefined) throw new CodedError(phrase('sound.fontDamaged', { cause: reply.error }));
    return new MidiSynth(node, output);
  }

  playMusic(song: MidiSong, elapsed: number): Track {
    const part = Part.music;
    let lastTempo: number | undefined;
    this.order({ type: 'play', part, song, position: positionAt(song, elapsed) });
    return {
      setLevels: ({ volume, fade, tempo, balance }: MusicRequest, masterGain: number) => {
        this.strips[part].set(squaredGain(volume * fade) * masterGain, panOf(balance));
        if (tempo !== lastTempo) this.order({ type: 'speed', part, speed: speedOf(tempo) });
        lastTempo = tempo;
      },
      stop: () => this.order({ type: 'stop', part }),
    };
  }

  /** MIDI as a sound effect is rare, so one at a time is enough. */
  playSound(song: MidiSong, { volume, tempo, balance }: SoundRequest, masterGain: number): void {
    const part = Part.sound;
    this.strips[part].set(squaredGain(volume) * masterGain, panOf(balance));
    this.order({ type: 'speed', part, speed: speedOf(tempo) });
    this.order({ type: 'play', part, song, position: song.start });
  }

  stopSound(): void {
    this.order({ type: 'stop', part: Part.sound });
  }

  private order(order: SynthOrder): void {
    this.node.port.postMessage(order);
  }
}

async function loadWorklet(context: BaseAudioContext): Promise<void> {
  if (!context.audioWorklet) throw new CodedError(phrase('sound.needsHttps'));
  await context.audioWorklet.addModule(workletUrl);
}
