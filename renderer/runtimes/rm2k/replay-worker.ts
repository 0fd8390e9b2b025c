import '../../no-eval';
import { writeReplay, type Replay } from '../../../engines/rm2k/playback/timeline/replay';

self.onmessage = ({ data }: MessageEvent<Replay>) => self.postMessage(writeReplay(data));
