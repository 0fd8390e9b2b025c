import { CodedError, phrase } from '../../../locale/phrase';
import type { DisplayList } from '../../../playback/display/display-list';
import { Rasteriser, type RenderedImage } from '../../../playback/raster/rasteriser';
import type { DrawingBackend } from './backend';
import type { Fit } from './fit';

/** The software rasteriser on a 2D canvas, for machines without WebGL 2. */
export class CanvasBackend implements DrawingBackend {
  readonly name = 'canvas';
  readonly canvas = document.createElement('canvas');
  readonly drawCalls = 0;

  private readonly unscaled = document.createElement('canvas');
  private readonly rasteriser = new Rasteriser();
  private image = new ImageData(1, 1);

  draw(list: DisplayList, { multiple }: Pick<Fit, 'multiple'>): void {
    const { width, height, rgba } = this.rasteriser.render(list.whole ?? list);
    if (this.image.data !== rgba) this.image = new ImageData(rgba, width, height);
    const screen = contextOf(this.canvas, width * multiple, height * multiple);
    if (multiple === 1) {
      screen.putImageData(this.image, 0, 0);
      return;
    }
    contextOf(this.unscaled, width, height).putImageData(this.image, 0, 0);
    screen.imageSmoothingEnabled = false;
    screen.drawImage(this.unscaled, 0, 0, width * multiple, height * multiple);
  }

  readPixels(): RenderedImage {
    const { width, height, data } = this.image;
    return { width, height, rgba: data.slice() };
  }

  destroy(): void {
    this.canvas.remove();
  }
}

function contextOf(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new CodedError(phrase('page.noCanvas'));
  return context;
}
