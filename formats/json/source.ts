import { CodedError, phrase, type Wording } from '../../locale/phrase';
import { FormatError } from '../binary';
import { readJson } from '../text';

type Path = (string | number)[];

/** A bad value. It collects its path on the way up, so reading valid files tracks nothing. */
export class Mistake extends CodedError {
  readonly path: Path;

  constructor(cause: Wording, ...path: Path) {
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

/** Parses a file and gives any error its file and line. */
export function readDocument<T>(source: Uint8Array | string, file: string, read: (json: unknown) => T): T {
  const document = readJson(source, file);
  try {
    return read(document.value);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const name = error.path.findLast((key) => typeof key === 'string');
    const cause = name === undefined ? error.wording : phrase('json.inField', { name, cause: error.wording });
    throw new FormatError(phrase('json.atLine', { file, line: document.lineOf(error.path), cause }));
  }
}
