import { Buffer } from 'buffer';
import { joinPath, segmentsOf } from '../../../../../playback/sandbox/paths';
import type { Disk } from './disk';
import { systemError } from './errors';
import { bytesOf, contentsOf, optionsOf, pathOf } from './fs-arguments';
import { Descriptors } from './fs-descriptors';
import { Dirent, Stats } from './fs-entries';

export const COPYFILE_EXCL = 1;

export type Operation = (...args: never[]) => unknown;

/** Node's synchronous file functions, named without their `Sync`. */
export function createOperations(disk: Disk): Record<string, Operation> {
  const descriptors = new Descriptors(disk);
  const read = (path: unknown): Uint8Array => disk.ask({ op: 'read', path: pathOf(path) }, 'open');
  const touch = (path: unknown): void => void disk.ask({ op: 'stat', path: pathOf(path) }, 'access');

  function stat(path: unknown, options?: unknown): Stats | undefined {
    if (optionsOf(options).throwIfNoEntry === false && !disk.find('stat', pathOf(path))) return undefined;
    return new Stats(disk.ask({ op: 'stat', path: pathOf(path) }, 'stat'));
  }

  function write(target: unknown, added: Uint8Array, flag: string): void {
    if (typeof target === 'number') return void descriptors.write(target, added);
    const path = pathOf(target);
    if (flag.includes('x') && disk.find('stat', path)) throw systemError('EEXIST', 'open', path);
    const before = flag.startsWith('a') ? disk.find('read', path) : undefined;
    disk.ask({ op: 'write', path, bytes: before ? bytesOf(Buffer.concat([before, added])) : added }, 'open');
  }

  function mkdir(target: unknown, options?: unknown): string | undefined {
    if (!optionsOf(options).recursive) return disk.ask({ op: 'makeDirectory', path: pathOf(target) }, 'mkdir');
    const segments = segmentsOf(pathOf(target));
    const absent = segments
      .map((_, index) => `/${segments.slice(0, index + 1).join('/')}`)
      .filter((path) => !disk.find('stat', path)?.isDirectory);
    for (const path of absent) disk.ask({ op: 'makeDirectory', path }, 'mkdir');
    return absent[0];
  }

  function rm(target: unknown, options?: unknown): void {
    const path = pathOf(target);
    const { recursive, force } = optionsOf(options);
    const info = disk.find('stat', path);
    if (!info && force) return;
    if (!info?.isDirectory || !recursive) return disk.ask({ op: 'removeFile', path }, 'unlink');
    for (const { name } of disk.ask({ op: 'list', path }, 'scandir')) rm(joinPath(path, name), options);
    disk.ask({ op: 'removeDirectory', path }, 'rmdir');
  }

  return {
    stat,
    lstat: stat,
    mkdir,
    rm,
    access: touch,
    chmod: touch,
    utimes: touch,
    realpath(path: unknown) {
      touch(path);
      return `/${joinPath(pathOf(path))}`;
    },
    readdir: (path: unknown, options?: unknown) =>
      disk
        .ask({ op: 'list', path: pathOf(path) }, 'scandir')
        .map((entry) => (optionsOf(options).withFileTypes ? new Dirent(entry) : entry.name)),
    readFile: (source: unknown, options?: unknown) =>
      contentsOf(typeof source === 'number' ? descriptors.read(source, Infinity) : read(source), options),
    writeFile: (target: unknown, data: unknown, options?: unknown) =>
      write(target, bytesOf(data, options), optionsOf(options).flag ?? 'w'),
    appendFile: (target: unknown, data: unknown, options?: unknown) =>
      write(target, bytesOf(data, options), optionsOf(options).flag ?? 'a'),
    copyFile: (from: unknown, to: unknown, mode = 0) => write(to, read(from), mode & COPYFILE_EXCL ? 'wx' : 'w'),
    truncate(path: unknown, length = 0) {
      const bytes = new Uint8Array(length);
      bytes.set(read(path).subarray(0, length));
      write(path, bytes, 'w');
    },
    rename: (from: unknown, to: unknown) => disk.ask({ op: 'rename', path: pathOf(from), to: pathOf(to) }, 'rename'),
    unlink: (path: unknown) => disk.ask({ op: 'removeFile', path: pathOf(path) }, 'unlink'),
    rmdir: (path: unknown, options?: unknown) =>
      optionsOf(options).recursive
        ? rm(path, options)
        : disk.ask({ op: 'removeDirectory', path: pathOf(path) }, 'rmdir'),

    open: (path: unknown, flags?: unknown) => descriptors.open(pathOf(path), typeof flags === 'string' ? flags : 'r'),
    close: (descriptor: unknown) => descriptors.close(descriptor),
    fstat: (descriptor: unknown) => stat(descriptors.pathOf(descriptor)),
    fsync: (descriptor: unknown) => touch(descriptors.pathOf(descriptor)),
    read(descriptor: unknown, into: Uint8Array, offset = 0, length = into.length - offset, position?: number) {
      const bytes = descriptors.read(descriptor, length, position);
      into.set(bytes, offset);
      return bytes.length;
    },
    /** For bytes the rest is (offset, length, position); for text, (position, encoding). */
    write(descriptor: unknown, data: unknown, ...rest: (number | undefined)[]) {
      if (!ArrayBuffer.isView(data)) return descriptors.write(descriptor, bytesOf(data, rest[1]), rest[0]);
      const offset = rest[0] ?? 0;
      return descriptors.write(descriptor, bytesOf(data).slice(offset, offset + (rest[1] ?? Infinity)), rest[2]);
    },
  };
}
