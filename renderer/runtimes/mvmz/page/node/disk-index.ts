import type { DiskAnswers, DiskLink, DiskReply, EntryInfo } from '../../../../../playback/protocol/guest-disk';
import { nameKey, segmentsOf } from '../../../../../playback/sandbox/paths';

interface Folder {
  listing: DiskReply;
  /** By `nameKey`. */
  stats: Map<string, DiskReply>;
}

const ABSENT: DiskReply = { ok: false, code: 'ENOENT' };
/** The host also finds names that unpacking has garbled, and `www` where there is no such folder. */
const MAY_BE_UNLISTED = /[^ -~]|^www$/;

/** Answers look-ups in the page. A trip to the host takes milliseconds, so each folder costs one. */
export class DiskIndex {
  private readonly folders = new Map<string, Folder>();

  constructor(private readonly host: DiskLink) {}

  readonly link: DiskLink = (request) => {
    const { op, path } = request;
    if (op === 'stat') return this.stat(path);
    if (op === 'list') return this.folder(segmentsOf(path).join('/')).listing;
    if (op !== 'read' && op !== 'readBackup') this.forgetFolderOf(path);
    if (request.op === 'rename') this.forgetFolderOf(request.to);
    return this.host(request);
  };

  /** For when something other than this page may have changed the disk. */
  forget(): void {
    this.folders.clear();
  }

  private stat(path: string): DiskReply {
    const segments = segmentsOf(path);
    const name = nameKey(segments.pop() ?? '');
    const { listing, stats } = this.folder(segments.join('/'));
    const known = stats.get(name);
    if (known) return known;
    if (name !== '' && !MAY_BE_UNLISTED.test(name)) return listing.ok ? ABSENT : listing;
    const reply = this.host({ op: 'stat', path });
    if (isLasting(reply)) stats.set(name, reply);
    return reply;
  }

  private folder(path: string): Folder {
    const known = this.folders.get(path);
    if (known) return known;
    const listing = this.host({ op: 'list', path });
    const entries = listing.ok ? (listing.value as DiskAnswers['list']) : [];
    const stats = new Map(
      entries.map(({ name, ...info }) => [nameKey(name), { ok: true as const, value: info satisfies EntryInfo }]),
    );
    if (isLasting(listing)) this.folders.set(path, { listing, stats });
    return { listing, stats };
  }

  /** Under every spelling, and with whatever lies below the path. */
  private forgetFolderOf(file: string): void {
    const keyOf = (path: string): string => `${nameKey(segmentsOf(path).join('/'))}/`.replace(/^(www)?\//, '');
    const [own, parent] = [keyOf(file), keyOf(`${file}/..`)];
    for (const path of this.folders.keys()) {
      if (keyOf(path) === parent || keyOf(path).startsWith(own)) this.folders.delete(path);
    }
  }
}

function isLasting(reply: DiskReply): boolean {
  return reply.ok || reply.code === 'ENOENT' || reply.code === 'ENOTDIR';
}
