import type { FrameRate } from '../../../playback/pacing/frame-meter';
import type { GameSettings } from '../../../playback/settings';
import { pageStrings } from '../../page-language';
import './overlays.css';

const layer = (className: string): HTMLElement => Object.assign(document.createElement('div'), { className });

/** The CRT filter and the frame counter. They lie over the stage, so they suit any game and are in no screenshot. */
export class Overlays {
  private readonly filter = layer('crt-filter');
  private readonly counter = layer('frame-counter');

  constructor(private readonly stage: HTMLElement) {}

  configure({ crtFilter, frameCounter }: Pick<GameSettings, 'crtFilter' | 'frameCounter'>): void {
    this.show(this.filter, crtFilter);
    this.show(this.counter, frameCounter);
  }

  showRate({ frames, speed }: FrameRate): void {
    this.counter.textContent = pageStrings().settings.frameRate(Math.round(frames), Math.round(speed * 100));
  }

  remove(): void {
    this.configure({ crtFilter: false, frameCounter: false });
  }

  private show(element: HTMLElement, shown: boolean): void {
    if (shown) this.stage.append(element);
    else element.remove();
  }
}
