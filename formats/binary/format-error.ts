import { CodedError, phrase, type Wording } from '../../locale/phrase';

/** Input that cannot be read. The message gives the cause in words a player can follow. */
export class FormatError extends CodedError {
  override readonly name: string = 'FormatError';
}

/** Runs a decoder and puts the file's name in front of its error. */
export function namingFile<T>(file: Wording, decode: () => T): T {
  try {
    return decode();
  } catch (error) {
    if (error instanceof FormatError)
      throw new FormatError(phrase('file.named', { file, cause: error.wording }), { cause: error });
    throw error;
  }
}
