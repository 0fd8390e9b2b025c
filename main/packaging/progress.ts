import { translate } from '../../locale/phrase';
import type { OnProgress } from './options';

const PERCENT = 100;

/** Passes on a new step, or a new whole percent of one, and nothing in between. */
export function thinned(onProgress: OnProgress): OnProgress {
  let last = '';
  return (progress) => {
    const now = `${translate(progress.step, 'en')} ${Math.floor((progress.fraction ?? 0) * PERCENT)}`;
    if (now !== last) onProgress(progress);
    last = now;
  };
}

/** One line for each step. A terminal also sees it count up. */
export function printProgress(stream: NodeJS.WriteStream): OnProgress {
  let current: string | undefined;
  return thinned(({ step: wording, fraction }) => {
    const step = translate(wording, 'en');
    if (step !== current) stream.write(`${step}…\n`);
    else if (stream.isTTY && fraction !== undefined)
      stream.write(`\x1b[A\x1b[2K${step}… ${Math.floor(fraction * PERCENT)}%\n`);
    current = step;
  });
}
