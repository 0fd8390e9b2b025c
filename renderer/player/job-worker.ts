import { CodedError, phrase } from '../../locale/phrase';

/** Compresses on another thread, so that keeping the player's place costs no frame. Replies come in order. */
export class JobWorker<Job> {
  private worker: Worker | undefined;
  private readonly waiting: { resolve(bytes: Uint8Array): void; reject(error: Error): void }[] = [];

  constructor(private readonly start: () => Worker) {}

  /** The job is copied at once, apart from what is in `transfer`. */
  run(job: Job, transfer: Transferable[] = []): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      const worker = (this.worker ??= this.start());
      worker.onmessage = ({ data }: MessageEvent<Uint8Array>) => this.waiting.shift()?.resolve(data);
      worker.onerror = ({ message }) => this.end(message);
      worker.postMessage(job, transfer);
      this.waiting.push({ resolve, reject });
    });
  }

  end(message?: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    const error = new CodedError(phrase('state.saveFailed', { cause: message ?? phrase('state.noWorker') }));
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }
}
