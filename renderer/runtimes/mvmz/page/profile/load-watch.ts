import type { Span } from '../../../../../playback/profiler/frames';
import { decodeUrlPath } from '../../../../../playback/sandbox/paths';
import type { Disk } from '../node/disk';
import { realNow } from '../loop/real-time';
import type { Patches } from './patches';

/** Notes which files the game asks for, and how long each takes. Resource Timing is blind to Electron's schemes. */
export class LoadWatch {
  private spans: Span[] = [];
  private isOnDisk = false;

  constructor(disk: Disk, patches: Patches) {
    const begin = this.begin.bind(this);
    const urls = new WeakMap<XMLHttpRequest, string>();
    patches.wrap(XMLHttpRequest.prototype, 'open', (open) => {
      return function (...args) {
        urls.set(this, String(args[1]));
        open.apply(this, args);
      };
    });
    patches.wrap(XMLHttpRequest.prototype, 'send', (send) => {
      return function (body) {
        this.addEventListener('loadend', begin(urls.get(this) ?? ''), { once: true });
        send.call(this, body);
      };
    });
    patches.wrap(window, 'fetch', (fetch) => (input, init) => {
      return fetch(input, init).finally(begin(input instanceof Request ? input.url : String(input)));
    });
    this.watchImages(patches);
    patches.wrap(disk, 'ask', (ask) => (request, syscall) => {
      return this.timeDisk(request.path, () => ask.call(disk, request, syscall));
    });
    patches.wrap(disk, 'find', (find) => (op, path) => this.timeDisk(path, () => find.call(disk, op, path)));
  }

  /** Those that ended since the last call, and those under way, whose `end` is infinite. */
  take(): Span[] {
    const { spans } = this;
    this.spans = spans.filter(({ end }) => end === Infinity);
    return spans;
  }

  private watchImages(patches: Patches): void {
    const begin = this.begin.bind(this);
    const pending = new WeakMap<HTMLImageElement, () => void>();
    const original = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src')!;
    Object.defineProperty(HTMLImageElement.prototype, 'src', {
      set(this: HTMLImageElement, url: string) {
        pending.get(this)?.();
        const end = begin(String(url));
        pending.set(this, end);
        for (const type of ['load', 'error']) this.addEventListener(type, end, { once: true });
        original.set!.call(this, url);
      },
    });
    patches.onRemove(() => Object.defineProperty(HTMLImageElement.prototype, 'src', original));
  }

  private timeDisk<Result>(path: string, work: () => Result): Result {
    const end = this.begin(path);
    // In a browser the disk is itself reached by a request.
    this.isOnDisk = true;
    try {
      return work();
    } finally {
      this.isOnDisk = false;
      end();
    }
  }

  /** Returns the function that ends it. */
  private begin(url: string): () => void {
    if (this.isOnDisk || /^(data:|blob:|$)/.test(url)) return () => undefined;
    const name = decodeUrlPath(url.replace(location.origin, '').split('?')[0]).replace(/^\//, '');
    const span = { name, start: realNow(), end: Infinity };
    this.spans.push(span);
    return () => void (span.end = Math.min(span.end, realNow()));
  }
}
