/** Seconds over which a change of level is smoothed, so that a fade's steps do not click. */
const GLIDE_SECONDS = 0.01;

/** One channel of the mixing desk: a level and a balance, on the way to the speakers. */
export class Strip {
  readonly input: GainNode;
  private readonly panner: StereoPannerNode;

  constructor(
    output: AudioNode,
    private gain: number,
    private pan: number,
  ) {
    // Mono is widened first: a panner would play it 3 dB quieter than stereo.
    this.input = new GainNode(output.context, { gain, channelCount: 2, channelCountMode: 'explicit' });
    this.panner = new StereoPannerNode(output.context, { pan });
    this.input.connect(this.panner).connect(output);
  }

  /** Cheap when nothing changed, so it can be called on every frame. */
  set(gain: number, pan: number): void {
    const now = this.input.context.currentTime;
    if (gain !== this.gain) this.input.gain.setTargetAtTime(gain, now, GLIDE_SECONDS);
    if (pan !== this.pan) this.panner.pan.setTargetAtTime(pan, now, GLIDE_SECONDS);
    this.gain = gain;
    this.pan = pan;
  }

  disconnect(): void {
    this.panner.disconnect();
  }
}
