import { updateMessage } from '../../message';
import { fullHeal, partyMembers } from '../../rules';
import { fadeOutMusic, isSilentIn, musicHasEnded, playMusic, stopMusic, systemMusic } from '../../state/audio';
import { TICKS_PER_SECOND, type Game } from '../../state/game';
import { isMessageActive } from '../../state/message';
import { eraseScreen, showScreen } from '../../state/transition';
import type { InnStay, MapScene } from './record';

const MUSIC_FADE_MS = 800;
/** A long tune must not keep the player in the dark. */
const LONGEST_NIGHT = 10 * TICKS_PER_SECOND;

type Phase = InnStay['phase'];

function isTuneOver(game: Game): boolean {
  const { options, jukebox } = game.state;
  const isHeard = options.sound && jukebox.music !== null;
  return !isHeard || jukebox.ticks >= LONGEST_NIGHT || musicHasEnded(game);
}

/** What ends each phase does this, and returns the phase that follows. */
const LEAVE: Record<Phase, (game: Game) => Phase | 'morning'> = {
  goodnight(game) {
    eraseScreen(game, 'fade');
    return 'dimming';
  },
  dimming(game) {
    const tune = systemMusic(game, 'innMusic');
    if (isSilentIn(game, 'Music', tune.name)) return 'morning';
    playMusic(game, tune);
    return 'asleep';
  },
  asleep(game) {
    stopMusic(game);
    return 'morning';
  },
};

/** Ends the night's phase. The scene calls this itself once the screen has dimmed. */
export function advanceNight(game: Game, scene: MapScene, night: InnStay): void {
  const next = LEAVE[night.phase](game);
  if (next !== 'morning') {
    night.phase = next;
    return;
  }
  for (const actor of partyMembers(game)) fullHeal(game, actor);
  playMusic(game, night.musicBefore);
  showScreen(game, 'fade');
  scene.keptBlack = false;
  scene.inn = null;
}

/** Takes the place of the map's update. The innkeeper's window closes first. */
export function updateInn(game: Game, scene: MapScene, night: InnStay): void {
  const isPhaseOver = night.phase === 'goodnight' || (night.phase === 'asleep' && isTuneOver(game));
  if (isMessageActive(game.state.message)) updateMessage(game);
  else if (isPhaseOver) advanceNight(game, scene, night);
}

export function beginInn(game: Game, scene: MapScene): void {
  scene.inn = { phase: 'goodnight', musicBefore: game.state.system.currentMusic };
  fadeOutMusic(game, MUSIC_FADE_MS);
  updateInn(game, scene, scene.inn);
}
