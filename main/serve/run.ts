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
  /** Returns false when the player has quit; throws if the game cannot go on. */
  tick(buttons: number): boolean;
  draw(): void;
}

/** One player's game. Its saves stay in memory and end with it. */
export class Run {
  /** Whoever knows it can take the run over. */
  readonly key = randomUUID();
  readonly buttons = new ButtonLatch();
  readonly outbox = new Outbox();
  private started: ServedPlay | undefined;

  constructor(
    readonly name: string,
    private readonly game: ServedGame,
  ) {}

  /** Plays one round and queues its frame. Returns false when the player has quit; throws if the game cannot go on. */
  play(ticks: number): boolean {
    const play = (this.started ??= this.game.start(this.outbox));
    for (let tick = 0; tick < ticks; tick++) if (!play.tick(this.buttons.take())) return false;
    play.draw();
    return true;
  }
}
