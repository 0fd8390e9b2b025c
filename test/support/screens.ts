import { paintTexture } from '../../engines/rm2k/draw/art/texture';
import { drawNow } from '../../engines/rm2k/playback/plays';
import { cmd, type Steps } from '../../formats/commands';
import type { Colour } from '../../playback/display/colour';
import { Rasteriser, type RenderedImage } from '../../playback/raster/rasteriser';
import { projectWith, Run, type ProjectSpec } from './engine';

/** By `Folder/name`: width, height and the colour of each pixel. */
export type TestImages = Record<string, [number, number, (x: number, y: number) => Colour]>;

/** Like `start`, with images that load on demand, and on a screen of any size. */
export function startWithImages(spec: ProjectSpec, images: TestImages = {}, screen = { width: 320, height: 240 }): Run {
  const project = projectWith(spec);
  Object.assign(project.content, { screen });
  const supplyImage = (folder: string, name: string): void => {
    const key = `${folder}/${name}`;
    const texture = key in images ? paintTexture(...images[key]) : undefined;
    const image = texture && {
      width: texture.width,
      height: texture.height,
      rgba: new Uint8Array(texture.pixels.buffer),
    };
    project.content.images.set(key, image ?? null);
  };
  return new Run({ ...project, supplyImage });
}

export function screenOf(run: Run): RenderedImage {
  return new Rasteriser().render(drawNow(run.game, run.project).list);
}

export function cut(
  { width: stride, rgba }: RenderedImage,
  x: number,
  y: number,
  width: number,
  height: number,
): Buffer {
  const start = (row: number): number => ((y + row) * stride + x) * 4;
  const rows = Array.from({ length: height }, (_, row) =>
    Buffer.from(rgba.subarray(start(row), start(row) + width * 4)),
  );
  return Buffer.concat(rows);
}

/** A game with the Maniac patch whose one autorun event runs these steps once, from the first tick. */
export function startPatched(steps: Steps[], images: TestImages = {}, spec: ProjectSpec = {}): Run {
  const events = [{ trigger: 'autorun' as const, run: [...steps, cmd.eraseEvent()] }];
  return startWithImages({ edition: 'english2003', patches: { maniac: 1 }, events, ...spec }, images);
}
