/** A game that cannot be opened. The message is meant for people. */
export class ProjectError extends Error {
  override readonly name = 'ProjectError';

  constructor(
    message: string,
    /** When a folder holds several games: the path of each, to choose from. */
    readonly choices: readonly string[] = [],
  ) {
    super(message);
  }
}

const CAUSES: Partial<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the disk takes no file so large',
  ENOENT: 'it is not there',
  ENOTDIR: 'a file is where a folder should be',
  EEXIST: 'a file is where a folder should be',
  EISDIR: 'a folder is where a file should be',
  EBUSY: 'another program is using it',
  EIO: 'the disk reports an error',
};

/** Why the file system refused, in plain words. */
export function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return CAUSES[code ?? ''] ?? message;
}
