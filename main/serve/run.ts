import { randomInt, randomUUID } from 'node:crypto';
import { createGame, type Game, type SchedulerName } from '../../engines/rm2k';
import type { LoadedContent } from '../../engines/rm2k/playback/content';
import { drawNow, stepNow } from '../../engines/rm2k/playback/plays';
import { ButtonLatch } from '../../playback/buttons';
import { heardMusic } from '../../engines/rm2k/playback/session/music';
import { Outbox } from './outbox';

const SEED_RANGE = 2 ** 31;

export interface RunSetting {
  /** Shared by all runs, so each map and image is loaded once. */
  readonly loaded: LoadedContent;
  readonly scheduler?: SchedulerName;
  warn(text: string): void;
}

/** One player's game. Its saves stay in memory and end with it. */
export class Run {
  /** Whoever knows it can take the run over. */
  readonly key = randomUUID();
  readonly buttons = new ButtonLatch();
  readonly outbox = new Outbox();
  private game: Game | undefined;

  constructor(
    readonly name: string,
    private readonly setting: RunSetting,
  ) {}

  /** Plays one round and queues its frame. Returns false when the player has quit; throws if the game cannot go on. */
  play(ticks: number): boolean {
    const { loaded, scheduler } = this.setting;
    const game = (this.game ??= createGame(loaded.content, { seed: randomInt(SEED_RANGE), scheduler, sound: true }));
    for (let tick = 0; tick < ticks; tick++) {
      stepNow(game, loaded, this.buttons.take());
      if (!this.passOnCues(game)) return false;
    }
    this.outbox.put(drawNow(game, loaded).list, heardMusic(game.state.jukebox));
    return true;
  }

  private passOnCues({ out }: Game): boolean {
    for (const cue of out) {
      if (cue.kind === 'quit') return false;
      if (cue.kind === 'sound') this.outbox.addSound(cue.sound);
      else if (cue.kind === 'stopSounds') this.outbox.addSound('stop');
      else if (cue.kind === 'warning') this.setting.warn(cue.text);
      else if (cue.kind === 'movie') this.setting.warn(`Movie/${cue.name} is skipped: movies are not served.`);
    }
    out.length = 0;
    return true;
  }
}
