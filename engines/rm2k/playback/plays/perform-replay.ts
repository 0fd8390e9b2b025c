import { createGame, isUpdateNext, missing } from '../..';
import type { GameSource, LoadedContent } from '../content';
import { fingerprintOf, hasChanged, mapIdsOf } from '../timeline/fingerprint';
import { readReplay } from '../timeline/replay';
import { Replayer } from '../timeline/replayer';
import { stepNow, type AfterTick } from './driver';

export interface ReplayPlay {
  file: string;
  bytes: Uint8Array;
  /** Stops early after this many. They count from the replay's start. */
  ticks: number;
  warn(text: string): void;
}

/** Like `perform`, with the start and the buttons of a recording. */
export function performReplay(source: GameSource, loaded: LoadedContent, play: ReplayPlay, afterTick: AfterTick): void {
  const { file } = play;
  const replay = readReplay(file, play.bytes);
  const mapIds = mapIdsOf(replay.game);
  if (hasChanged(file, replay.game, fingerprintOf(source, mapIds))) {
    play.warn(`${file} was recorded before the game was changed, so it may fall out of step.`);
  }
  for (const id of mapIds) loaded.supply({ kind: 'map', id });
  const game = createGame(loaded.content);
  const replayer = new Replayer(game, file, replay);
  for (let need = missing(game); need; need = missing(game)) loaded.supply(need);

  const advance = (): void => {
    stepNow(game, loaded, replayer.input);
    replayer.advance();
  };
  for (let tick = 0; ; tick++) {
    while (!replayer.done && !isUpdateNext(game)) advance();
    afterTick(game, tick);
    if (replayer.done || tick === play.ticks) break;
    advance();
  }
  if (replayer.outOfStepAt !== undefined) play.warn(`${file} is out of step from its frame ${replayer.outOfStepAt}.`);
}
