import { CodedError, translate, wordingOf, type Wording } from '../../locale/phrase';

/** A game that cannot be opened. The message is meant for people. */
export class ProjectError extends CodedError {
  override readonly name = 'ProjectError';

  constructor(
    wording: Wording,
    /** When a folder holds several games: the path of each, to choose from. */
    readonly choices: readonly string[] = [],
  ) {
    super(wording);
  }
}

/** Why the file system refused, in English. Inside a phrase, use `wordingOf`. */
export function causeOf(error: unknown): string {
  return translate(wordingOf(error), 'en');
}
