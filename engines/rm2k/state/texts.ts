import type { Game } from './game';
import { isShown } from './picture';

/** A text of DynRPG's text plugin. It is drawn with a picture, and takes that picture's opacity. */
export interface ScreenText {
  name: string;
  x: number;
  y: number;
  /** Lines are joined by `\n`. */
  text: string;
  /** `x` and `y` are pixels of the map. */
  isFixed: boolean;
  colour: number;
  pictureId: number;
}

export interface TextsState {
  written: ScreenText[];
  /** The ids of the pictures that have been shown. Erasing one does not hide its texts. */
  shownPictures: number[];
}

/** Before each update. */
export function noteShownPictures({ state: { texts, pictures }, content }: Game): void {
  if (!content.rules.patches.dynRpg) return;
  pictures.forEach((picture, index) => {
    if (isShown(picture) && !texts.shownPictures.includes(index + 1)) texts.shownPictures.push(index + 1);
  });
}
