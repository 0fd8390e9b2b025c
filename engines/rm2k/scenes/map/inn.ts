import { updateMessage } from '../../message';
import { fullHeal, partyMembers } from '../../rules';
import { fadeOutMusic, isSilence, musicHasPlayedOnce, playMusic, stopMusic, systemMusic } from '../../state/audio';
import { TICKS_PER_SECOND, type Game } from '../../state/game';
import { isMessageActive } from '../../state/message';
import { eraseScreen, showScreen } from '../../state/transition';
import type { InnNight, MapScene } from './record';

const MUSIC_FADE_MS = 800;
/** For games whose jingle is a whole song. */
const LONGEST_NIGHT_TICKS = 10 * TICKS_PER_SECOND;

function wake(game: Game, scene: MapScene, { musicBefore }: InnNight): void {
  // RPG_RT shows the screen in the morning even if an event had erased it.
  scene.keptBlack = false;
  scene.inn = null;
  showScreen(game, 'fade');
  playMusic(game, musicBefore);
  for (const actor of partyMembers(game)) fullHeal(game, actor);
}

/** During the night, these updates take the place of the map's. */
export function updateInn(game: Game, scene: MapScene, night: InnNight): void {
  const { message, options, jukebox } = game.state;
  if (isMessageActive(message)) return updateMessage(game);
  if (night.phase === 'goodnight') {
    night.phase = 'dimming';
    return eraseScreen(game, 'fade');
  }
  if (options.sound && jukebox.music && !musicHasPlayedOnce(game) && jukebox.ticks < LONGEST_NIGHT_TICKS) return;
  stopMusic(game);
  wake(game, scene, night);
}

export function beginInn(game: Game, scene: MapScene): void {
  scene.inn = { phase: 'goodnight', musicBefore: game.state.system.currentMusic };
  fadeOutMusic(game, MUSIC_FADE_MS);
  updateInn(game, scene, scene.inn);
}

/** Once the screen is dark. Without a jingle, morning comes at once. */
export function fallAsleep(game: Game, scene: MapScene, night: InnNight): void {
  const jingle = systemMusic(game, 'innMusic');
  night.phase = 'asleep';
  if (isSilence(jingle.name)) wake(game, scene, night);
  else playMusic(game, jingle);
}
