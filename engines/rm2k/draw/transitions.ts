// Each effect mixes two captured screens: the one that is going (A) and the one that is coming (B).
import type { TransitionStyle } from '../state/transition';
import { FULL } from '../../../playback/display/colour';
import { SCREEN_A as OLD, SCREEN_B as NEW, type ScreenSlot } from '../../../playback/display/display-list';
import type { Painter } from './painter';
import { scatter } from './scatter';

export interface TransitionProgress {
  /** From 0 to 1. */
  progress: number;
  /** Towards black. Some effects run backwards when they bring the picture in. */
  erasing: boolean;
}

type Effect = (paint: Painter, transitionProgress: TransitionProgress) => void;

const BLOCK = 4;
/** How ragged the edge of a wipe is, as a share of the screen. */
const RAGGED = 0.2;
const SLAT = 8;
const LARGEST_MOSAIC_CELL = 40;
const CLOSEST_ZOOM = 0.97;
const WAVE = { reach: 80, rows: 32, turns: 2.5 };

function whole(paint: Painter, screen: ScreenSlot, x: number = 0, y: number = 0): void {
  paint.blit(screen, 0, 0, paint.width, paint.height, x, y);
}

function patch(paint: Painter, screen: ScreenSlot, x: number, y: number, width: number, height: number): void {
  paint.blit(screen, x, y, width, height, x, y);
}

const fade: Effect = (paint, { progress }) => {
  whole(paint, OLD);
  paint.opacity = (FULL * progress) | 0;
  whole(paint, NEW);
};

/** `lean` is 0 for blocks anywhere, 1 for a wipe downwards and -1 for one upwards. */
const blocks =
  (lean: number): Effect =>
  (paint, { progress }) => {
    whole(paint, OLD);
    for (let y = 0; y < paint.height; y += BLOCK) {
      const depth = lean > 0 ? y / paint.height : 1 - y / paint.height;
      const share = lean === 0 ? progress : (progress - depth * (1 - RAGGED)) / RAGGED;
      let runStart = 0;
      for (let x = 0; x < paint.width + BLOCK; x += BLOCK) {
        if (x < paint.width && scatter(x, y, 1000) < share * 1000) continue;
        patch(paint, NEW, runStart, y, x - runStart, BLOCK);
        runStart = x + BLOCK;
      }
    }
  };

const blinds: Effect = (paint, { progress, erasing }) => {
  const rows = (SLAT * progress) | 0;
  whole(paint, OLD);
  for (let y = 0; y < paint.height; y += SLAT) patch(paint, NEW, 0, erasing ? y : y + SLAT - rows, paint.width, rows);
};

/** Every other stripe comes in from one side, the rest from the other. */
const stripes =
  (upright: boolean, size: number): Effect =>
  (paint, { progress }) => {
    const length = upright ? paint.width : paint.height;
    whole(paint, OLD);
    for (let at = 0, odd = false; at < length; at += size, odd = !odd) {
      if ((odd ? length - at : at + 2 * size) > length * progress) continue;
      if (upright) patch(paint, NEW, at, 0, size, paint.height);
      else patch(paint, NEW, 0, at, paint.width, size);
    }
  };

function box(paint: Painter, outer: ScreenSlot, inner: ScreenSlot, size: number): void {
  const width = (paint.width * size) | 0;
  const height = (paint.height * size) | 0;
  whole(paint, outer);
  patch(paint, inner, (paint.width - width) >> 1, (paint.height - height) >> 1, width, height);
}

const scroll =
  (dx: number, dy: number): Effect =>
  (paint, { progress }) => {
    const x = (dx * paint.width * progress) | 0;
    const y = (dy * paint.height * progress) | 0;
    whole(paint, OLD, x, y);
    whole(paint, NEW, x - dx * paint.width, y - dy * paint.height);
  };

/** The picture parts to erase, and closes up to show. */
const split =
  (sideways: number, upwards: number): Effect =>
  (paint, { progress, erasing }) => {
    const apart = erasing ? progress : 1 - progress;
    const width = paint.width >> 1;
    const height = paint.height >> 1;
    const dx = (sideways * width * apart) | 0;
    const dy = (upwards * height * apart) | 0;
    whole(paint, erasing ? NEW : OLD);
    for (let quarter = 0; quarter < 4; quarter++) {
      const x = quarter & 1 ? width : 0;
      const y = quarter & 2 ? height : 0;
      paint.blit(erasing ? OLD : NEW, x, y, width, height, x ? x + dx : -dx, y ? y + dy : -dy);
    }
  };

/** An effect that distorts the picture more and more as it goes, and less and less as it comes. */
const distortion =
  (distort: (paint: Painter, screen: ScreenSlot, amount: number) => void): Effect =>
  (paint, { progress, erasing }) =>
    distort(paint, erasing ? OLD : NEW, erasing ? progress : 1 - progress);

const zoom = distortion((paint, screen, amount) => {
  const { focusX, focusY } = paint;
  const closeness = Math.min(amount, CLOSEST_ZOOM);
  const width = Math.ceil(paint.width * (1 - closeness));
  const height = Math.ceil(paint.height * (1 - closeness));
  paint.stretch(
    screen,
    (focusX * closeness) | 0,
    (focusY * closeness) | 0,
    width,
    height,
    0,
    0,
    paint.width,
    paint.height,
  );
});

const mosaic = distortion((paint, screen, amount) => {
  const cell = Math.max(1, (LARGEST_MOSAIC_CELL * amount) | 0);
  const columns = Math.ceil(paint.width / cell);
  const rows = Math.ceil(paint.height / cell);
  const spare = screen === OLD ? NEW : OLD;
  paint.stretch(screen, 0, 0, paint.width, paint.height, 0, 0, columns, rows);
  paint.capture(spare);
  const x = (paint.width - columns * cell) >> 1;
  paint.stretch(spare, 0, 0, columns, rows, x, (paint.height - rows * cell) >> 1, columns * cell, rows * cell);
});

const wave = distortion((paint, screen, amount) => {
  for (let y = 0; y < paint.height; y++) {
    const shift = WAVE.reach * amount * Math.sin(2 * Math.PI * (amount * WAVE.turns + y / WAVE.rows));
    paint.blit(screen, 0, y, paint.width, 1, -shift | 0, y);
  }
});

const cut: Effect = (paint) => whole(paint, NEW);

export const EFFECTS: Record<TransitionStyle, Effect> = {
  fade,
  blocks: blocks(0),
  blocksDown: blocks(1),
  blocksUp: blocks(-1),
  blinds,
  verticalStripes: stripes(false, 3),
  horizontalStripes: stripes(true, 4),
  borderToCentre: (paint, { progress }) => box(paint, NEW, OLD, 1 - progress),
  centreToBorder: (paint, { progress }) => box(paint, OLD, NEW, progress),
  scrollUp: scroll(0, -1),
  scrollDown: scroll(0, 1),
  scrollLeft: scroll(-1, 0),
  scrollRight: scroll(1, 0),
  splitVertically: split(0, 1),
  splitHorizontally: split(1, 0),
  splitCrosswise: split(1, 1),
  zoom,
  mosaic,
  wave,
  cut,
  none: cut,
};
