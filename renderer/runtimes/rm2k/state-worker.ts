import '../../no-eval';
import { encodePng } from '../../../formats/images';
import type { StateEncoder } from '../../../engines/rm2k/playback/session/save-states';
import { writeSaveState } from '../../../engines/rm2k/playback/timeline/save-state';

self.onmessage = ({ data: [saveState, { width, height, rgba }] }: MessageEvent<Parameters<StateEncoder>>) => {
  const thumbnail = encodePng({ width, height, rgba: new Uint8Array(rgba.buffer) });
  self.postMessage(writeSaveState({ ...saveState, thumbnail }));
};
