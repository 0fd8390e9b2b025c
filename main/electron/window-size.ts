import { screen, type BrowserWindow } from 'electron';
import { SuggestSize } from '../../playback/protocol/guest-window';
import { handle } from '../../playback/protocol/handlers';
import type { Service } from '../services/service';
import type { WindowMemory } from './window-memory';

/** Gives the window the size that a game asks for, around its middle and within its display. */
export function windowSizeService(window: BrowserWindow, memory: WindowMemory): Service {
  const suggest = handle(SuggestSize, (wanted) => {
    if (window.isMaximized() || window.isFullScreen() || memory.isSizedByPlayer(window)) return;
    const [outer, inner] = [window.getBounds(), window.getContentBounds()];
    const area = screen.getDisplayMatching(outer).workArea;
    const frame = { width: outer.width - inner.width, height: outer.height - inner.height };
    const fit = Math.min(1, (area.width - frame.width) / wanted.width, (area.height - frame.height) / wanted.height);
    const [leastWidth, leastHeight] = window.getMinimumSize();
    const width = Math.max(leastWidth, Math.floor(wanted.width * fit));
    const height = Math.max(leastHeight, Math.floor(wanted.height * fit));
    if (width === inner.width && height === inner.height) return;
    const place = (from: number, growth: number, start: number, room: number): number =>
      Math.round(Math.max(start, Math.min(from - growth / 2, start + room)));
    memory.noteAutomatic({ width, height });
    window.setBounds({
      x: place(outer.x, width - inner.width, area.x, area.width - width - frame.width),
      y: place(outer.y, height - inner.height, area.y, area.height - height - frame.height),
      width: width + frame.width,
      height: height + frame.height,
    });
  });
  return { handlers: [suggest] };
}
