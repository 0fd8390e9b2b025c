import {
  appendList,
  clearList,
  createDisplayList,
  QUAD_WORDS,
  type DisplayList,
} from '../../playback/display/display-list';
import type { HeardMusic, SoundCue } from '../../playback/protocol/remote';

/** A client that has fallen behind hears only the latest sounds. */
const MAX_SOUNDS = 8;

function sameList(a: DisplayList, b: DisplayList): boolean {
  if (a.count !== b.count || a.textureCount !== b.textureCount) return false;
  for (let i = 0; i < a.textureCount; i++) if (a.textures[i] !== b.textures[i]) return false;
  for (let i = a.count * QUAD_WORDS - 1; i >= 0; i--) if (a.words[i] !== b.words[i]) return false;
  return true;
}

/** The position is left out: it moves on every tick, and the page keeps its own time. */
function sameMusic(a: HeardMusic | undefined, b: HeardMusic | undefined): boolean {
  if (!a || !b) return a === b;
  return (
    a.serial === b.serial &&
    a.fade === b.fade &&
    a.volume === b.volume &&
    a.tempo === b.tempo &&
    a.balance === b.balance
  );
}

/**
 * The queue between a run's game loop and its connection. It holds one frame: a newer one takes the place of
 * one that was never sent, so putting never waits and memory never grows.
 */
export class Outbox {
  /** Called when there is something new to take. */
  onFrame: (() => void) | undefined;
  private readonly list = createDisplayList(0, 0);
  private pictureIsNew = false;
  private music: HeardMusic | undefined;
  private sounds: SoundCue[] = [];
  private audioIsNew = false;

  get isEmpty(): boolean {
    return !this.pictureIsNew && !this.audioIsNew;
  }

  addSound(cue: SoundCue): void {
    if (cue === 'stop') this.sounds.length = 0;
    if (this.sounds.push(cue) > MAX_SOUNDS) this.sounds.shift();
    this.audioIsNew = true;
  }

  put(list: DisplayList, music: HeardMusic | undefined): void {
    if (this.list.width === 0 || !sameList(list, this.list)) {
      clearList(this.list);
      appendList(this.list, list);
      this.list.width = list.width;
      this.list.height = list.height;
      this.pictureIsNew = true;
    }
    this.audioIsNew ||= !sameMusic(music, this.music);
    this.music = music;
    if (!this.isEmpty) this.onFrame?.();
  }

  /** A new connection has seen and heard nothing yet. */
  repeat(): void {
    this.pictureIsNew = this.list.width > 0;
    this.audioIsNew = true;
    this.sounds.length = 0;
  }

  /** Valid until the next `put`. */
  takePicture(): DisplayList | undefined {
    if (!this.pictureIsNew) return undefined;
    this.pictureIsNew = false;
    return this.list;
  }

  takeAudio(): { music?: HeardMusic; sounds: SoundCue[] } | undefined {
    if (!this.audioIsNew) return undefined;
    this.audioIsNew = false;
    return { music: this.music, sounds: this.sounds.splice(0) };
  }
}
