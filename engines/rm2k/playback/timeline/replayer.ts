import { restore, type TickInput } from '../..';
import { writtenFilesOf } from '../../state/files';
import type { Game } from '../../state/game';
import type { State } from '../../state/state';
import { namingFile } from '../../../../formats/binary';
import { digest, type GameStorage, type Replay, type ReplaySegment, readStoredSaves, replaceStorage } from './replay';
import { upgradeState } from './upgrade';

/**
 * Plays a replay into a game whose content holds the replay's maps: until `done`, step the game with `input` and
 * call `advance` after each whole tick. It takes over the game's state, save slots and files.
 */
export class Replayer {
  /** Ticks played so far. */
  tick = 0;
  /** The tick at which the run was first found to differ from the recording. */
  outOfStepAt: number | undefined;
  private readonly takes: (Omit<ReplaySegment, 'state' | 'saves' | 'files'> & GameStorage & { state: State })[];
  private at = { take: 0, input: 0, held: 0, tick: 0, check: 0 };

  constructor(
    private readonly game: Game,
    fileName: string,
    replay: Replay,
  ) {
    this.takes = replay.takes.map((take) => ({
      ...take,
      state: upgradeState(game.content, fileName, take.state),
      saves: namingFile(fileName, () => readStoredSaves(game, take.saves)),
      files: writtenFilesOf(take.files ?? []),
    }));
    this.begin(0);
  }

  get done(): boolean {
    return this.at.take === this.takes.length;
  }

  get input(): TickInput {
    return this.takes[this.at.take].inputs[this.at.input][0];
  }

  advance(): void {
    const { at } = this;
    const { inputs, checks } = this.takes[at.take];
    this.tick++;
    if (++at.tick === checks[at.check]?.[0] && checks[at.check++][1] !== digest(this.game.state)) {
      this.outOfStepAt ??= this.tick;
    }
    if (++at.held < inputs[at.input][1]) return;
    at.held = 0;
    if (++at.input === inputs.length) this.begin(at.take + 1);
  }

  private begin(first: number): void {
    let take = first;
    for (; take < this.takes.length; take++) {
      restore(this.game, this.takes[take].state);
      replaceStorage(this.game, this.takes[take]);
      if (this.takes[take].inputs.length > 0) break;
    }
    this.at = { take, input: 0, held: 0, tick: 0, check: 0 };
  }
}
