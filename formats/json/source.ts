import { FormatError } from '../binary';
import { readJson } from '../text';

type Path = (string | number)[];

/** A complaint about a value. It collects its path on the way up, so reading valid files tracks nothing. */
export class Mistake extends Error {
  readonly path: Path;

  constructor(cause: string, ...path: Path) {
    super(cause);
    this.path = path;
  }
}

/** Reads the part of a value that lies under `key`. */
export function within<T>(key: string | number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Mistake) error.path.unshift(key);
    throw error;
  }
}

/** Parses a file and gives any complaint its file and line. */
export function readDocument<T>(source: Uint8Array | string, file: string, read: (json: unknown) => T): T {
  const document = readJson(source, file);
  try {
    return read(document.value);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const name = error.path.findLast((key) => typeof key === 'string');
    const cause = name === undefined ? error.message : `"${name}": ${error.message}`;
    throw new FormatError(`${file}: line ${document.lineOf(error.path)}: ${cause}`);
  }
}
