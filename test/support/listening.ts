import type { Page } from 'playwright-core';

/** Taps everything that is connected to a speaker. A string, because it runs in the page before any other script. */
const TAP = `
  window.loudest = 0;
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 8192 }));
      const samples = new Float32Array(analyser.fftSize);
      setInterval(() => {
        analyser.getFloatTimeDomainData(samples);
        if (analyser.context.state === 'running') window.loudest = Math.max(window.loudest, ...samples);
      }, 50);
    }
    return connect.call(this, target, ...rest);
  };`;

/** Listens from the page's next load on. The answer gives the highest sample played since it was last asked. */
export async function listenToPage(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(TAP);
  return () => page.evaluate<number>('[window.loudest, (window.loudest = 0)][0]');
}
