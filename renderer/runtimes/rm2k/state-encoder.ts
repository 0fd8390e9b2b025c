import type { StateEncoder } from '../../../engines/rm2k/playback/session/save-states';

/** Compresses save states on another thread, so that keeping the player's place costs no frame. One at a time. */
export function createStateEncoder(): { encode: StateEncoder; close(): void } {
  let worker: Worker | undefined;
  const close = (): void => {
    worker?.terminate();
    worker = undefined;
  };
  const encode: StateEncoder = (saveState, screen) =>
    new Promise((resolve, reject) => {
      worker ??= new Worker(new URL('./state-worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Uint8Array>) => resolve(data);
      worker.onerror = ({ message = 'its worker did not start' }) => {
        close();
        reject(new Error(`The state could not be saved: ${message}`));
      };
      worker.postMessage([saveState, screen], [screen.rgba.buffer]);
    });
  return { encode, close };
}
