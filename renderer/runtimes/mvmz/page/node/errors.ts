export interface NodeError extends Error {
  code: string;
  errno?: number;
  syscall?: string;
  path?: string;
}

const SYSTEM_ERRORS: Readonly<Record<string, [errno: number, meaning: string]>> = {
  EPERM: [-1, 'operation not permitted'],
  ENOENT: [-2, 'no such file or directory'],
  EIO: [-5, 'i/o error'],
  EBADF: [-9, 'bad file descriptor'],
  EACCES: [-13, 'permission denied'],
  EBUSY: [-16, 'resource busy or locked'],
  EEXIST: [-17, 'file already exists'],
  ENOTDIR: [-20, 'not a directory'],
  EISDIR: [-21, 'illegal operation on a directory'],
  EINVAL: [-22, 'invalid argument'],
  EFBIG: [-27, 'file too large'],
  ENOSPC: [-28, 'no space left on device'],
  EROFS: [-30, 'read-only file system'],
  ENAMETOOLONG: [-36, 'name too long'],
  ENOTEMPTY: [-39, 'directory not empty'],
};

export function meaningOf(code: string): string {
  return Object.hasOwn(SYSTEM_ERRORS, code) ? SYSTEM_ERRORS[code][1] : code;
}

/** Worded as Node words it, since plugins match on messages as well as codes. */
export function systemError(code: string, syscall: string, path: string): NodeError {
  const error = new Error(`${code}: ${meaningOf(code)}, ${syscall} '${path}'`);
  return Object.assign(error, { code, errno: SYSTEM_ERRORS[code]?.[0], syscall, path });
}

export function codedError(code: string, message: string, Kind: ErrorConstructor = Error): NodeError {
  return Object.assign(new Kind(message), { code });
}
