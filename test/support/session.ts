import { Button, createGame, snapshot, type Cue, type Start } from '../../engines/rm2k';
import { Host } from '../../main/services/host';
import { loadRemoteContent } from '../../engines/rm2k/playback/content/remote';
import { TICK_MS, type LoopName } from '../../playback/pacing';
import { NO_CAPABILITIES, type Backend } from '../../playback/protocol/channel';
import { OpenGame, type OpenedInPage } from '../../playback/protocol/games';
import { ReadResource } from '../../engines/rm2k/playback/protocol';
import { valueOf } from '../../playback/protocol/handlers';
import type { Notice } from '../../playback/protocol/notices';
import { ButtonLatch } from '../../playback/buttons';
import { SessionReplays } from '../../engines/rm2k/playback/session/replays';
import { Backlog } from '../../playback/timeline/backlog';
import { GameStates } from '../../playback/timeline/game-states';
import { writeReplay } from '../../engines/rm2k/playback/timeline/replay';
import { WriteStored } from '../../playback/protocol/storage';
import { snapshotterOf } from '../../engines/rm2k/playback/session/snapshotter';
import { Session } from '../../engines/rm2k/playback/session/session';
import { ChecksummedSource } from '../../engines/rm2k/playback/timeline/checksums';
import { writeSaveState } from '../../playback/timeline/save-state';
import type { GameDescription } from '../../engines/rm2k/playback/content';

/** A session on a real host, as in the page, but with frames run by hand and no screen or speakers. */
export async function openSession(
  path: string,
  userDir: string,
  start: Start = { kind: 'newGame' },
  loop: LoopName = 'adaptive',
) {
  const host = new Host({ userDir, options: {}, send: () => undefined });
  const backend: Backend = {
    ...NO_CAPABILITIES,
    hasDisk: true,
    call: async ({ name }, input) => valueOf(await host.dispatch(name, input)),
    on: () => () => undefined,
  };
  const notices: Notice[] = [];
  const notice = (told: Notice) => void notices.push(told);
  const { game: info, setup } = (await backend.call(OpenGame, { path })) as Required<OpenedInPage>;
  const source = new ChecksummedSource({
    description: setup as GameDescription,
    read: (resource) => backend.call(ReadResource, { game: info.id, resource }),
  });
  const loader = await loadRemoteContent(source, () => undefined);
  const game = createGame(loader.content, { start, seed: 7 });
  const latch = new ButtonLatch();
  const seen = { frames: 0, cues: [] as Cue[], failure: undefined as unknown };
  const clock = { nowMs: 0, perReadMs: 0 };
  const backlog = new Backlog(() => undefined);
  const ports = {
    now: () => (clock.nowMs += clock.perReadMs),
    input: latch,
    show: () => void seen.frames++,
    cue(cue: Cue) {
      seen.cues.push(cue);
      if (cue.kind === 'dialogue') backlog.add(cue.text, session.timeline.progress);
    },
    fail: (error: unknown) => void (seen.failure = error),
  };
  const session: Session = new Session(game, loader, ports, loop);
  const context = { session, source, notice, jumped: () => undefined };
  const replays = new SessionReplays(
    context,
    () => undefined,
    async (replay) => writeReplay(replay),
  );
  const runtime = { states: snapshotterOf(context), rewind: session, replays, toTitle: () => session.toTitle() };
  const player = new GameStates(runtime, backlog, {
    backend,
    gameId: info.id,
    kind: 'rm2k',
    notice,
    encode: async (state) => writeSaveState({ ...state, thumbnail: Uint8Array.of(1) }),
  });

  let timeMs = 0;
  async function frames(count: number): Promise<void> {
    for (let frame = 0; frame < count; frame++) {
      session.frame((timeMs += TICK_MS));
      while (session.isLoading && !seen.failure) await new Promise(setImmediate);
    }
  }
  async function ticks(count: number, buttons: (tick: number) => number = () => 0): Promise<void> {
    const { timeline } = session;
    for (const end = timeline.tick + count; timeline.tick < end && !seen.failure; await frames(1))
      latch.hold(buttons(timeline.tick));
  }
  const saveDir = host.game(info.id).saveDir;
  return {
    backend,
    gameId: info.id,
    description: source.description,
    game,
    session,
    /** The title, replays, `keep` (which the page calls every five seconds) and `close`. To kill it, just drop it. */
    player,
    states: player.slots,
    backlog,
    /** Does what the page does on opening a game, which should `start` at its title. */
    async begin({ resume = true } = {}) {
      player.place.enabled = true;
      await player.open({ resume });
    },
    /** Holds the rewind key for some frames. */
    async rewind(count: number) {
      player.setRewinding(true);
      await frames(count);
      player.setRewinding(false);
    },
    /** Ends as a tab does, with only what can be stored at once. */
    async closeTab() {
      for (const file of player.keepNow()) await backend.call(WriteStored, file);
    },
    latch,
    notices,
    seen,
    clock,
    saveDir,
    frames,
    ticks,
    state: () => snapshot(game),
  };
}

/** Walks about and presses confirm now and then: a function of the tick alone. */
export function wander(tick: number): number {
  const arrows = [Button.left, Button.up, Button.right, Button.right, Button.down, 0, Button.left];
  return arrows[Math.floor(tick / 37) % arrows.length] | (tick % 19 < 2 ? Button.confirm : 0);
}

export const confirming = (tick: number): number => (tick % 10 < 2 ? Button.confirm : 0);
