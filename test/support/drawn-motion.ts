import { Button, type ButtonName } from '../../engines/rm2k';
import { Session, type SessionPorts } from '../../engines/rm2k/playback/session/session';
import { createDisplayList, Field, NUDGE_SHIFT, QUAD_WORDS, SUBPIXELS } from '../../playback/display/display-list';
import { start, type ProjectSpec } from './engine';

/** The images of a `Screening`, which a test tells apart by their widths. */
const WIDTHS = {
  'ChipSet/Tiles': 480,
  'CharSet/Ann': 288,
  'CharSet/People': 289,
  'Picture/Sun': 40,
  'Panorama/Sky': 64,
};
export type Shown = keyof typeof WIDTHS;

/** No two neighbouring pixels are alike, and none is black. */
function pattern(width: number): { width: number; height: number; rgba: Uint8Array } {
  const height = width < 100 ? width : 256;
  const rgba = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    rgba.set([40 + ((at % width) % 16) * 13, 40 + (Math.floor(at / width) % 16) * 13, width % 256, 255], at * 4);
  }
  return { width, height, rgba };
}

/** A real session on a simulated display. It keeps what would be handed to the view. */
export class Screening {
  readonly run;
  readonly session: Session;
  list = createDisplayList(0, 0);
  listsShown = 0;
  timeMs = 0;
  held: ButtonName[] = [];

  constructor(spec: ProjectSpec, blends = true) {
    this.run = start({
      ...spec,
      change(database, tree) {
        database.chipsets[0].chipsetName = 'Tiles';
        spec.change?.(database, tree);
      },
    });
    const { content, supply } = this.run.project;
    for (const [key, width] of Object.entries(WIDTHS)) content.images.set(key, pattern(width));
    for (let id = 1; id <= 1 + (spec.maps?.length ?? 0); id++) if (!content.maps.has(id)) supply({ kind: 'map', id });
    const unexpected = (need: unknown) => Promise.reject(new Error(`${JSON.stringify(need)} is not loaded`));
    const ports: SessionPorts = {
      now: () => 0,
      input: { take: () => this.held.reduce((all, name) => all | Button[name], 0), forget: () => undefined },
      show: (list) => {
        this.list = list;
        this.listsShown++;
      },
      cue: () => undefined,
      fail: (error) => {
        throw error;
      },
    };
    this.session = new Session(this.run.game, { supply: unexpected, supplyImage: unexpected }, ports, 'adaptive');
    this.session.blends = blends;
  }

  /** Runs frames, and returns what `read` finds after each. */
  frames<T>(hz: number, count: number, read: () => T, noiseMs: () => number = () => 0): T[] {
    return Array.from({ length: count }, () => {
      this.session.frame((this.timeMs += 1000 / hz) + noiseMs());
      return read();
    });
  }

  /** Where the first quad of an image shows that image's corner: in pixels, with the nudge, as if it were unclipped. */
  placeOf(image: Shown): { x: number; y: number } {
    const quad = this.quadOf(image);
    if (!quad) return { x: NaN, y: NaN };
    const nudge = quad[Field.style] >>> NUDGE_SHIFT;
    return {
      x: (quad[Field.position] & 0xffff) - (quad[Field.u] >> 16) - (nudge & 0xff) / SUBPIXELS,
      y: (quad[Field.position] >> 16) - (quad[Field.v] >> 16) - (nudge >> 8) / SUBPIXELS,
    };
  }

  /** In 256ths of a turn. */
  turnOf(image: Shown): number {
    const quad = this.quadOf(image);
    return quad ? (Math.atan2(quad[Field.uPerY], quad[Field.uPerX]) * 128) / Math.PI : NaN;
  }

  private quadOf(image: Shown): Int32Array | undefined {
    const { words, textures, count } = this.list;
    for (let at = 0; at < count * QUAD_WORDS; at += QUAD_WORDS) {
      if (textures[words[at + Field.texture]]?.width === WIDTHS[image]) return words.subarray(at, at + QUAD_WORDS);
    }
    return undefined;
  }
}

/** From each place to the next, the short way round a pattern that repeats every `period`. */
export function steps(places: number[], period = 1e6): number[] {
  return places.slice(1).map((place, at) => place - places[at] - Math.round((place - places[at]) / period) * period);
}

/** How far values are from the straight line that fits them best: the root of the mean square, and the worst. */
export function distanceFromLine(values: number[]): { rms: number; worst: number } {
  const mean = (list: number[]) => list.reduce((sum, value) => sum + value, 0) / list.length;
  const middle = (values.length - 1) / 2;
  const slope =
    mean(values.map((value, at) => value * (at - middle))) / mean(values.map((_, at) => (at - middle) ** 2));
  const level = mean(values);
  const errors = values.map((value, at) => Math.abs(value - level - slope * (at - middle)));
  return { rms: Math.sqrt(mean(errors.map((error) => error ** 2))), worst: Math.max(...errors) };
}

/** A map that loops both ways, so that the hero can walk on for ever. */
export const ENDLESS: ProjectSpec = { width: 30, height: 20, scrollType: 3 };
