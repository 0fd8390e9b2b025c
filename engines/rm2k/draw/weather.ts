import { FULL, rgba } from '../../../playback/display/colour';
import type { Texture } from '../../../playback/display/display-list';
import { clamp, wrap } from '../state/numbers';
import { Weather, WEATHER_CELL } from '../state/screen';
import { paintTexture } from './art/texture';
import type { Painter } from './painter';
import { scatter } from './scatter';
import { screenTone } from './screen';
import { mapOffsetX } from './viewport';

const { width: CELL_WIDTH, height: CELL_HEIGHT } = WEATHER_CELL;
const UNITS_PER_PIXEL = 16;

type ByStrength = readonly [weak: number, medium: number, strong: number];

/** One sheet of weather. It is a function of the tick, so it needs neither state nor dice. */
type Sheet = (paint: Painter, ticks: number, strength: number) => void;

function lazily(make: () => Texture): () => Texture {
  let texture: Texture | undefined;
  return () => (texture ??= make());
}

/** Fades a particle in over the first quarter of its life, and out over the last. */
function presence(age: number, life: number): number {
  return Math.min(1, (4 * Math.min(age + 1, life - age)) / life);
}

interface Fall {
  texture: () => Texture;
  perCell: ByStrength;
  opacity: ByStrength;
  /** In ticks, after which a particle starts again somewhere else. */
  life: number;
  /** In pixels a tick. */
  speedX: number;
  speedY: number;
  /** How many pixels it swings to either side. */
  sway: number;
}

/** Particles that belong to the world, and scroll with it. */
function falling({ texture, perCell, opacity, life, speedX, speedY, sway }: Fall): Sheet {
  return (paint, ticks, strength) => {
    const { panX, panY, shakePosition } = paint.game.state.screen;
    const scrollX = panX / UNITS_PER_PIXEL + mapOffsetX(paint.game);
    const image = texture();
    const { width, height } = image;
    for (let particle = 0; particle < perCell[strength]; particle++) {
      const time = ticks + scatter(particle, life, life);
      const age = time % life;
      const spot = scatter(particle + 1000 * life, (time - age) / life, CELL_WIDTH * CELL_HEIGHT);
      const x = spot + speedX * age + sway * Math.sin(particle + age / 10) + scrollX - shakePosition;
      const y = Math.floor(spot / CELL_WIDTH) + speedY * age + panY / UNITS_PER_PIXEL;
      paint.opacity = (opacity[strength] * presence(age, life)) | 0;
      for (let top = wrap(Math.floor(y), CELL_HEIGHT) - height; top < paint.height; top += CELL_HEIGHT) {
        for (let left = wrap(Math.floor(x), CELL_WIDTH) - width; left < paint.width; left += CELL_WIDTH) {
          paint.blit(image, 0, 0, width, height, left - paint.originX, top - paint.originY);
        }
      }
    }
  };
}

/** A line that leans one pixel left for every four down, and is brightest at its lower end. */
function streak(length: number): () => Texture {
  const width = length / 4;
  return lazily(() =>
    paintTexture(width, length, (x, y) =>
      x === width - 1 - (y >> 2) ? rgba(214, 228, 250, 70 + (185 * y) / length) : 0,
    ),
  );
}

/** A square whose corners are faint, once it is big enough to have any. */
function fleck(size: number): () => Texture {
  const isEdge = (at: number): boolean => size > 2 && (at === 0 || at === size - 1);
  return lazily(() => paintTexture(size, size, (x, y) => rgba(246, 250, FULL, isEdge(x) && isEdge(y) ? 70 : FULL)));
}

const CLOUD_WIDTH = 256;
const CLOUD_HEIGHT = 128;

/** Smooth noise from 0 to 1 that tiles with the cloud. Its blobs are `size` pixels high and twice as wide. */
function noise(x: number, y: number, size: number): number {
  const blobs = CLOUD_HEIGHT / size;
  const corner = (column: number, line: number): number => scatter(column % blobs, size + (line % blobs), 256) / 255;
  const blend = (from: number, to: number, at: number): number => from + (to - from) * at * at * (3 - 2 * at);
  const [across, down] = [x / size / 2, y / size];
  const [column, line] = [Math.floor(across), Math.floor(down)];
  const along = (at: number): number => blend(corner(column, at), corner(column + 1, at), across - column);
  return blend(along(line), along(line + 1), down - line);
}

function cloud(red: number, green: number, blue: number): () => Texture {
  return lazily(() =>
    paintTexture(CLOUD_WIDTH, CLOUD_HEIGHT, (x, y) =>
      rgba(red, green, blue, 75 + 125 * noise(x, y, 32) + 55 * noise(x, y, 8)),
    ),
  );
}

/** A cloud over the whole screen, drifting `speed` pixels a tick to the left. Two at different speeds give depth. */
function veil(texture: () => Texture, opacity: ByStrength, speed: number, offsetY: number): Sheet {
  return (paint, ticks, strength) => {
    const offsetX = Math.floor(ticks * speed) + paint.game.state.screen.shakePosition;
    const { originX, originY, width, height } = paint;
    paint.opacity = opacity[strength];
    paint.tile(texture(), 0, 0, CLOUD_WIDTH, CLOUD_HEIGHT, -originX, -originY, width, height, offsetX, offsetY);
  };
}

const GRAINS_PER_CELL: ByStrength = [90, 150, 220];
const GRAIN_LIFE = 28;
/** Four shades side by side, each two pixels square. */
const grainShades = lazily(() =>
  paintTexture(8, 2, (x) => rgba(250 - 22 * (x >> 1), 224 - 38 * (x >> 1), 160 - 36 * (x >> 1))),
);

/** Each grain starts anywhere and speeds away from the middle of the top edge, growing as if it came nearer. */
const grains: Sheet = (paint, ticks, strength) => {
  const { width, height } = paint;
  const count = (GRAINS_PER_CELL[strength] * width * height) / (CELL_WIDTH * CELL_HEIGHT);
  for (let grain = 0; grain < count; grain++) {
    const time = ticks + scatter(grain, 0, GRAIN_LIFE);
    const age = time % GRAIN_LIFE;
    const flight = (time - age) / GRAIN_LIFE;
    const spread = 0.7 * 2 ** (age / GRAIN_LIFE);
    const x = width / 2 + (scatter(2 * grain, flight, width) - width / 2) * spread;
    const y = scatter(2 * grain + 1, flight, height) * spread + age - GRAIN_LIFE / 2;
    const size = 2 * age < GRAIN_LIFE ? 1 : 2;
    paint.opacity = (FULL * presence(age, GRAIN_LIFE)) | 0;
    paint.blit(
      grainShades(),
      2 * (grain & 3),
      0,
      size,
      size,
      Math.floor(x) - paint.originX,
      Math.floor(y) - paint.originY,
    );
  }
};

const mist = cloud(226, 231, 238);
const dust = cloud(216, 176, 108);

/** From back to front. */
const SHEETS: Record<number, readonly Sheet[] | undefined> = {
  [Weather.rain]: [
    falling({
      texture: streak(12),
      perCell: [8, 20, 40],
      opacity: [110, 120, 135],
      life: 18,
      speedX: -1,
      speedY: 4,
      sway: 0,
    }),
    falling({
      texture: streak(20),
      perCell: [7, 16, 30],
      opacity: [160, 180, 205],
      life: 14,
      speedX: -1.5,
      speedY: 6,
      sway: 0,
    }),
  ],
  [Weather.snow]: [
    falling({
      texture: fleck(2),
      perCell: [12, 30, 58],
      opacity: [180, 195, 210],
      life: 110,
      speedX: -0.15,
      speedY: 0.6,
      sway: 2,
    }),
    falling({
      texture: fleck(3),
      perCell: [7, 18, 36],
      opacity: [225, 240, 255],
      life: 90,
      speedX: -0.3,
      speedY: 1,
      sway: 3,
    }),
  ],
  [Weather.fog]: [veil(mist, [65, 105, 150], 0.125, 0), veil(mist, [45, 80, 120], 0.33, 53)],
  [Weather.sandstorm]: [veil(dust, [60, 95, 135], 0.75, 0), veil(dust, [40, 70, 105], 2, 53), grains],
};

export function drawWeather(paint: Painter): void {
  const { weather, weatherStrength, weatherTicks } = paint.game.state.screen;
  const sheets = SHEETS[weather];
  if (!sheets) return;
  paint.plain();
  paint.tone = screenTone(paint);
  for (const sheet of sheets) sheet(paint, weatherTicks, clamp(weatherStrength, 0, 2));
  paint.plain();
}

/** The height of the patch that whole-map animations repeat in; it is as wide as the screen. */
export function patchHeight(paint: Painter): number {
  return ((paint.height * 2) / 3) | 0;
}
