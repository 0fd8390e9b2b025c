import { randomUUID } from 'node:crypto';
import { ButtonLatch } from '../../playback/buttons';
import type { LaunchOptions } from '../../playback/protocol/launch';
import { Outbox } from './outbox';

export interface ServedGameOptions {
  readonly scheduler?: LaunchOptions['scheduler'];
  warn(text: string): void;
}

/** What a kind of game supplies to be served. */
export interface ServedGame {
  readonly title: string;
  readAudio(folder: string, name: string): Uint8Array | undefined;
  /** A new game, whose pictures and sounds go to `outbox`. */
  start(outbox: Outbox): ServedPlay;
}

export interface ServedPlay {
  /** Returns false when the player has quit; throws if the game cannot go on. An unfinished tick goes on in the next call. */
  tick(buttons: number, isOutOfTime: () => boolean): boolean | 'unfinished';
  draw(): void;
}

/** One player's game. Its saves stay in memory and end with it. */
export class Run {
  /** Whoever knows it can take the run over. */
  readonly key = randomUUID();
  readonly buttons = new ButtonLatch();
  readonly outbox = new Outbox();
  private started: ServedPlay | undefined;
  /** The buttons of a tick that ran out of time. */
  private unfinished: number | undefined;

  constructor(
    readonly name: string,
    private readonly game: ServedGame,
  ) {}

  /** Plays one round and queues its frame. Returns false when the player has quit; throws if the game cannot go on. */
  play(ticks: number, isOutOfTime: () => boolean): boolean | 'unfinished' {
    const play = (this.started ??= this.game.start(this.outbox));
    // A slow game is drawn after every tick that it finishes.
    const due = this.unfinished === undefined ? ticks : 1;
    for (let tick = 0; tick < due; tick++) {
      const buttons = this.unfinished ?? this.buttons.take();
      const result = play.tick(buttons, isOutOfTime);
      this.unfinished = result === 'unfinished' ? buttons : undefined;
      if (result !== true) return result;
    }
    play.draw();
    return true;
  }
}
