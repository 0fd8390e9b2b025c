import type { MusicRequest, Track } from './types';

/** Gets a piece ready, and returns how to start it; undefined if it cannot be played. */
export type TrackLoader = (name: string) => Promise<((elapsed: number) => Track) | undefined>;

/** Keeps what is heard in step with what the game's state says should be. */
export class MusicFollower {
  private wanted: MusicRequest | undefined;
  private track: Track | undefined;
  private gain = 1;
  /** Counts starts and stops, so that a slow load knows it is no longer wanted. */
  private generation = 0;

  constructor(private readonly load: TrackLoader) {}

  follow(music: MusicRequest | undefined): void {
    const { wanted } = this;
    // Time only runs backwards when an earlier state was restored.
    const goesOn =
      music && wanted?.name === music.name && wanted.serial === music.serial && wanted.elapsed <= music.elapsed;
    if (goesOn) {
      this.track?.setLevels(Object.assign(wanted, music), this.gain);
    } else if (music || wanted) {
      this.stop();
      if (music) void this.start({ ...music });
    }
  }

  /** Falls silent until the next `follow`, which starts at the position it names. */
  stop(): void {
    this.generation++;
    this.track?.stop();
    this.track = undefined;
    this.wanted = undefined;
  }

  setGain(gain: number): void {
    this.gain = gain;
    if (this.wanted) this.track?.setLevels(this.wanted, gain);
  }

  private async start(music: MusicRequest): Promise<void> {
    this.wanted = music;
    // A piece that took a while to load still begins with its first note.
    const { elapsed } = music;
    const { generation } = this;
    const play = await this.load(music.name);
    if (!play || generation !== this.generation) return;
    this.track = play(elapsed);
    this.track.setLevels(music, this.gain);
  }
}
