import '../no-eval';
import { encodePng } from '../../formats/images';
import type { StateEncoder } from '../../playback/timeline/save-states';
import { writeSaveState } from '../../playback/timeline/save-state';

self.onmessage = ({ data: [saveState, screen] }: MessageEvent<Parameters<StateEncoder>>) => {
  const thumbnail =
    screen instanceof Uint8Array ? screen : encodePng({ ...screen, rgba: new Uint8Array(screen.rgba.buffer) });
  self.postMessage(writeSaveState({ ...saveState, thumbnail }));
};
