export type Scaling = 'sharp' | 'integer' | 'smooth';

export interface Size {
  width: number;
  height: number;
}

/** Where the picture goes, in device pixels. */
export interface Fit extends Size {
  x: number;
  y: number;
  /** The picture is first enlarged this many times without smoothing. */
  multiple: number;
  /** Whether the rest of the way is smoothed. */
  smoothed: boolean;
  /** Whether the enlarged picture is blurred by one of the game's pixels, to look as if it had all been smoothed. */
  softened: boolean;
}

/** Beyond this, a larger canvas costs more than its sharper edges are worth. */
const MAX_MULTIPLE = 6;

/** The steps that smooth scaling has within a pixel. It is odd, so that the blur has a middle. */
export const SOFT_MULTIPLE = 3;

/** With `subPixel`, the canvas has the window's resolution, so that things can stand between the game's pixels. */
export function fitPicture(picture: Size, room: Size, scaling: Scaling, subPixel = false): Fit {
  const largest = Math.min(room.width / picture.width, room.height / picture.height);
  const scale = scaling === 'integer' && largest >= 1 ? Math.floor(largest) : largest;
  const width = Math.round(picture.width * scale);
  const height = Math.round(picture.height * scale);
  const smoothed = scaling === 'smooth' || !Number.isInteger(scale);
  // Smoothing only the last fraction keeps pixels both crisp and even.
  const whole = Math.max(1, Math.floor(scale));
  const softened = subPixel && scaling === 'smooth' && scale > 1;
  let multiple = scaling === 'sharp' && smoothed ? Math.min(MAX_MULTIPLE, whole) : 1;
  if (subPixel) multiple = softened ? SOFT_MULTIPLE : whole;
  return { x: (room.width - width) >> 1, y: (room.height - height) >> 1, width, height, multiple, smoothed, softened };
}
