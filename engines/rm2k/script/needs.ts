import { isLoaded, type ImageName } from '../state/content';
import { writtenImage } from '../state/files';
import type { Game } from '../state/game';
import type { Thread } from '../state/thread';

const MOST_AWAITED = 64;

/**
 * Whether a command has to return `'retry'` because it needs this image. On the map the tick is suspended, which takes
 * no time. A battle or a hook cannot be suspended, so it waits a tick the first time, whether the image is loaded or not.
 */
export function awaitsImage(game: Game, thread: Thread, image: ImageName): boolean {
  const { state } = game;
  if (image.name === '' || writtenImage(game, image.folder, image.name)) return false;
  if (thread.kind !== 'battle' && thread !== state.scripted.messageHookThread) {
    if (isLoaded(game.content, image)) return false;
    state.interlude = { kind: 'need', need: { kind: 'image', ...image } };
    return true;
  }
  if (state.awaitedImages.some(({ folder, name }) => folder === image.folder && name === image.name)) return false;
  state.awaitedImages = [...state.awaitedImages.slice(1 - MOST_AWAITED), { ...image }];
  return true;
}
