import { CodedError, phrase } from '../../../../locale/phrase';
import { draw, snapshot } from '../..';
import { FormatError } from '../../../../formats/binary';
import type { Notice } from '../../../../playback/protocol/notices';
import { Rasteriser } from '../../../../playback/raster';
import type { Snapshotter } from '../../../../playback/timeline/save-states';
import type { SchedulerName } from '../../state/content';
import type { ChecksummedSource } from '../timeline/checksums';
import { Fingerprint, hasChanged, mapIdsOf } from '../timeline/fingerprint';
import { upgradeState } from '../timeline/upgrade';
import type { Session } from './session';

/** What save states and replays both work with. */
export interface SessionContext {
  readonly session: Session;
  readonly source: ChecksummedSource;
  notice(notice: Notice): void;
  /** The state has been replaced, so sound must catch up with it. */
  jumped(): void;
}

/** Throws if the file is of another game. */
export async function gameHasChanged(
  { source }: SessionContext,
  fileName: string,
  stored: Fingerprint,
): Promise<boolean> {
  return hasChanged(fileName, stored, await source.fingerprint(mapIdsOf(stored)));
}

/** A game that was left on another scheduler than `wantedScheduler` is not resumed. */
export function snapshotterOf(context: SessionContext, wantedScheduler?: SchedulerName): Snapshotter {
  const { session, source } = context;
  const { game } = session;
  const rasteriser = new Rasteriser();
  return {
    async capture() {
      const state = snapshot(game);
      const { width, height, rgba } = rasteriser.render(draw(game).list);
      const screen = { width, height, rgba: rgba.slice() };
      return { state, screen, playTicks: state.system.frameCount, game: await source.fingerprint([state.map.id]) };
    },

    async restore(stored, { fileName, resuming }) {
      const state = upgradeState(game.content, fileName, stored);
      const { scheduler } = state.options;
      if (resuming && wantedScheduler && wantedScheduler !== scheduler)
        throw new CodedError(phrase('state.otherScheduler', { scheduler }));
      // The scheduler is the state's, since its scripts are half way through; the rest belongs to this session.
      state.options = { ...game.state.options, scheduler };
      await session.loadMaps([state.map.id]);
      session.timeline.jumpTo(state);
      session.redraw();
      context.jumped();
    },

    async hasGameChanged(stored, fileName) {
      const fingerprint = Fingerprint.safeParse(stored).data;
      if (!fingerprint) throw new FormatError(phrase('state.damaged', { file: fileName }));
      return gameHasChanged(context, fileName, fingerprint);
    },

    isAtTitle: () => game.state.stage.ended || game.state.stage.scenes[0]?.kind === 'title',
  };
}
