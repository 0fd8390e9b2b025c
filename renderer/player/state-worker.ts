import '../no-eval';
import { encodeSaveState } from '../../playback/timeline/save-state';

self.onmessage = ({ data }: MessageEvent<Parameters<typeof encodeSaveState>>) =>
  self.postMessage(encodeSaveState(...data));
