import { Buffer } from 'buffer';
import { EventEmitter } from 'events';
import { bytesOf } from './fs-arguments';

/** Collects what is written and stores it once the script yields. */
export class WriteStream extends EventEmitter {
  private pending: Uint8Array[] = [];

  constructor(
    private readonly store: (bytes: Uint8Array, flag: string) => void,
    private flag: string,
  ) {
    super();
    setTimeout(() => this.emit('open'));
  }

  write(data: unknown, ...rest: unknown[]): boolean {
    this.pending.push(bytesOf(data, rest[0]));
    this.flushThen(rest.at(-1));
    return true;
  }

  end(...args: unknown[]): this {
    if (args[0] !== undefined && typeof args[0] !== 'function') this.pending.push(bytesOf(args[0], args[1]));
    if (typeof args.at(-1) === 'function') this.once('finish', args.at(-1) as () => void);
    this.flushThen(() => ['finish', 'close'].forEach((name) => this.emit(name)));
    return this;
  }

  close(done?: unknown): void {
    this.end(done);
  }

  private flushThen(done: unknown): void {
    setTimeout(() => {
      try {
        this.store(Buffer.concat(this.pending.splice(0)), this.flag);
        this.flag = 'a';
      } catch (error) {
        return void this.emit('error', error);
      }
      if (typeof done === 'function') done();
    });
  }
}

/** Gives the whole file as one chunk. */
export class ReadStream extends EventEmitter {
  constructor(
    load: (options: unknown) => unknown,
    private options: unknown,
  ) {
    super();
    setTimeout(() => {
      let contents: unknown;
      try {
        contents = load(this.options);
      } catch (error) {
        return void this.emit('error', error);
      }
      this.emit('open');
      this.emit('data', contents);
      this.emit('end');
      this.emit('close');
    });
  }

  setEncoding(encoding: string): this {
    this.options = encoding;
    return this;
  }

  pipe(target: WriteStream): WriteStream {
    this.on('data', (chunk) => target.write(chunk)).on('end', () => target.end());
    return target;
  }
}
