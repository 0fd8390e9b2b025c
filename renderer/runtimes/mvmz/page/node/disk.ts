import type { DiskAnswers, DiskLink, DiskReply, DiskRequest } from '../../../../../playback/protocol/guest-disk';
import { systemError } from './errors';

const READING_OPS: readonly DiskRequest['op'][] = ['stat', 'list', 'read', 'readBackup'];
/** Failures that are the machine's doing, which the player must hear of even if the game keeps quiet. */
const STORAGE_FAULTS = ['ENOSPC', 'EDQUOT', 'EFBIG', 'EROFS', 'EACCES', 'EPERM', 'EIO'];

/** The page's end of the virtual disk. */
export class Disk {
  /** How many reads and writes of whole files have been tried. */
  reads = 0;
  writes = 0;
  /** MV checks every slot for every row of its save screen, so results are kept until the script yields. */
  private readonly recent = new Map<string, DiskReply>();

  constructor(
    private readonly link: DiskLink,
    private readonly onWriteFailed: (path: string, code: string) => void,
  ) {}

  /** Throws as Node's `syscall` would. */
  ask<Request extends DiskRequest>(request: Request, syscall: string): DiskAnswers[Request['op']] {
    const reply = this.send(request);
    if (!reply.ok) throw systemError(reply.code, syscall, request.path);
    return reply.value as DiskAnswers[Request['op']];
  }

  /** Undefined instead of an error. */
  find<Op extends 'stat' | 'read' | 'readBackup'>(op: Op, path: string): DiskAnswers[Op] | undefined {
    const reply = this.send({ op, path });
    return reply.ok ? (reply.value as DiskAnswers[Op]) : undefined;
  }

  /** For Koma's own writes. The player hears of a failure, and the game does not. */
  attempt(request: DiskRequest): void {
    this.send(request);
  }

  private send(request: DiskRequest): DiskReply {
    if (request.op === 'read') this.reads++;
    if (READING_OPS.includes(request.op)) return this.remember(request);
    this.recent.clear();
    if (request.op === 'write') this.writes++;
    const reply = this.link(request);
    if (!reply.ok && STORAGE_FAULTS.includes(reply.code)) this.onWriteFailed(request.path, reply.code);
    return reply;
  }

  private remember(request: DiskRequest): DiskReply {
    if (this.recent.size === 0) queueMicrotask(() => this.recent.clear());
    const key = `${request.op} ${request.path}`;
    const reply = this.recent.get(key) ?? this.link(request);
    this.recent.set(key, reply);
    return reply;
  }
}
