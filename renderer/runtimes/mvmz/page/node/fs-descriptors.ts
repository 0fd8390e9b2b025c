import type { Disk } from './disk';
import { systemError } from './errors';

const FIRST_DESCRIPTOR = 3;

interface OpenFile {
  path: string;
  flags: string;
  bytes: Uint8Array;
  position: number;
}

/** Open files. Each write replaces the whole file, so that none is ever half written. */
export class Descriptors {
  private readonly files = new Map<unknown, OpenFile>();
  private next = FIRST_DESCRIPTOR;

  constructor(private readonly disk: Disk) {}

  open(path: string, flags: string): number {
    const exists = this.disk.find('stat', path) !== undefined;
    if (exists && flags.includes('x')) throw systemError('EEXIST', 'open', path);
    const fresh = flags.startsWith('w') || (flags.startsWith('a') && !exists);
    const bytes = fresh ? new Uint8Array() : this.disk.ask({ op: 'read', path }, 'open');
    // A file that exists is emptied only by the first write or by closing, so its backup is never the empty one.
    if (!exists) this.disk.ask({ op: 'write', path, bytes }, 'open');
    this.files.set(this.next, { path, flags, bytes, position: 0 });
    return this.next++;
  }

  pathOf(descriptor: unknown): string {
    return this.get(descriptor, 'fstat').path;
  }

  read(descriptor: unknown, length: number, position?: number | null): Uint8Array {
    const file = this.get(descriptor, 'read');
    const start = isPosition(position) ? position : file.position;
    const bytes = file.bytes.slice(start, start + length);
    if (!isPosition(position)) file.position += bytes.length;
    return bytes;
  }

  write(descriptor: unknown, added: Uint8Array, position?: number | null): number {
    const file = this.get(descriptor, 'write');
    if (!/[wa+]/.test(file.flags)) throw systemError('EBADF', 'write', file.path);
    const start = file.flags.startsWith('a') ? file.bytes.length : isPosition(position) ? position : file.position;
    const bytes = new Uint8Array(Math.max(file.bytes.length, start + added.length));
    bytes.set(file.bytes);
    bytes.set(added, start);
    this.disk.ask({ op: 'write', path: file.path, bytes }, 'write');
    file.bytes = bytes;
    if (!isPosition(position)) file.position = start + added.length;
    return added.length;
  }

  close(descriptor: unknown): void {
    const { path, flags, bytes } = this.get(descriptor, 'close');
    this.files.delete(descriptor);
    if (flags.startsWith('w') && bytes.length === 0) this.disk.ask({ op: 'write', path, bytes }, 'close');
  }

  private get(descriptor: unknown, syscall: string): OpenFile {
    const file = this.files.get(descriptor);
    if (!file) throw systemError('EBADF', syscall, String(descriptor));
    return file;
  }
}

function isPosition(position: unknown): position is number {
  return typeof position === 'number' && position >= 0;
}
