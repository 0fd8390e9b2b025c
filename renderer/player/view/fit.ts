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
}

/** Beyond this, a larger canvas costs more than its sharper edges are worth. */
const MAX_MULTIPLE = 6;

export function fitPicture(picture: Size, room: Size, scaling: Scaling): Fit {
  const largest = Math.min(room.width / picture.width, room.height / picture.height);
  const scale = scaling === 'integer' && largest >= 1 ? Math.floor(largest) : largest;
  const width = Math.round(picture.width * scale);
  const height = Math.round(picture.height * scale);
  const smoothed = scaling === 'smooth' || !Number.isInteger(scale);
  // Smoothing only the last fraction keeps pixels both crisp and even.
  const multiple = scaling === 'sharp' && smoothed ? Math.min(MAX_MULTIPLE, Math.max(1, Math.floor(scale))) : 1;
  return { x: (room.width - width) >> 1, y: (room.height - height) >> 1, width, height, multiple, smoothed };
}
