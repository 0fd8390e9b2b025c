import { CodedError, phrase } from '../../../../locale/phrase';
import { draw, snapshot } from '../..';
import { FormatError } from '../../../../formats/binary';
import { ORIGINAL_LANGUAGE } from '../../../../playback/protocol/games';
import type { Notice } from '../../../../playback/protocol/notices';
import { Rasteriser } from '../../../../playback/raster';
import type { Snapshot, Snapshotter } from '../../../../playback/timeline/snapshotter';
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

/** Says so when a file was made in another language than the one being played. */
export function noteLanguage(
  { source, notice }: SessionContext,
  code: 'language.ofState' | 'language.ofReplay',
  name: string,
  { language }: Fingerprint,
): void {
  if (language === source.description.language) return;
  const text = phrase(code, { name, language: language ?? ORIGINAL_LANGUAGE });
  notice({ kind: 'other', level: code === 'language.ofState' ? 'info' : 'warning', text, subject: name });
}

/** A game that was left on another scheduler than `wantedScheduler` is not resumed. */
export function snapshotterOf(context: SessionContext, wantedScheduler?: SchedulerName): Snapshotter {
  const { session, source } = context;
  const { game } = session;
  const rasteriser = new Rasteriser();
  const captureNow = (): Snapshot => {
    const state = snapshot(game);
    const { width, height, rgba } = rasteriser.render(draw(game).list);
    const screen = { width, height, rgba: rgba.slice() };
    return { state, screen, playTicks: state.system.frameCount, game: source.fingerprintOfRead([state.map.id]) };
  };
  return {
    captureNow,
    capture: async () => captureNow(),
    progress: () => session.timeline.progress,

    async restore(stored, { fileName, resuming }) {
      const state = upgradeState(game.content, fileName, stored);
      const { scheduler } = state.options;
      if (resuming && wantedScheduler && wantedScheduler !== scheduler)
        throw new CodedError(phrase('state.otherScheduler', { scheduler }));
      // The first release stored a return to the title that was asked for during a pause, and had not begun.
      const { change, midStep } = state.stage;
      if (change?.restart?.kind === 'title' && !change.announced && !midStep) state.stage.change = null;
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
      const isChanged = await gameHasChanged(context, fileName, fingerprint);
      noteLanguage(context, 'language.ofState', fileName, fingerprint);
      return isChanged;
    },

    isAtTitle() {
      const { ended, scenes, change } = game.state.stage;
      const isOver = ended || change?.quit || change?.restart?.kind === 'title';
      return isOver || scenes.length === 0 || scenes.some(({ kind }) => kind === 'title' || kind === 'gameOver');
    },
  };
}
