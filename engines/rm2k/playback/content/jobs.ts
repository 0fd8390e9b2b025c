// Loading is written once, as jobs that ask for files, and is run either at once or with waiting.
import type { GameFile, GameSource, RemoteGameSource, Resource } from './source';

/** Yields each resource it wants, and is handed the file or thrown the reason why not. */
export type Job<T> = Generator<Resource, T, GameFile | undefined>;

export function runNow<T>(job: Job<T>, source: GameSource): T {
  let step = job.next();
  while (!step.done) {
    let file: GameFile | undefined;
    try {
      file = source.read(step.value);
    } catch (error) {
      step = job.throw(error);
      continue;
    }
    step = job.next(file);
  }
  return step.value;
}

export async function runLater<T>(job: Job<T>, source: RemoteGameSource): Promise<T> {
  let step = job.next();
  while (!step.done) {
    step = await source.read(step.value).then(
      (file) => job.next(file),
      (error: unknown) => job.throw(error),
    );
  }
  return step.value;
}
