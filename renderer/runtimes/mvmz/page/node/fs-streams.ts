import { Buffer } from 'buffer';
import { Readable, Writable } from 'readable-stream';
import { optionsOf } from './fs-arguments';

/** What is written before the script next yields is stored in one piece. */
export function createWriteStream(store: (bytes: Uint8Array, flag: string) => void, options: unknown): Writable {
  let flag = optionsOf(options).flags ?? 'w';
  const put = (chunks: Uint8Array[], done: (error?: Error) => void): void => {
    try {
      store(Buffer.concat(chunks), flag);
      flag = 'a';
      setTimeout(done);
    } catch (error) {
      setTimeout(done, 0, error);
    }
  };
  const stream = new Writable({
    autoDestroy: true,
    write: (chunk: Uint8Array, _encoding, done) => put([chunk], done),
    writev: (writes, done) =>
      put(
        writes.map(({ chunk }) => chunk as Uint8Array),
        done,
      ),
    final: (done) => put([], done),
  });
  queueMicrotask(() => stream.emit('open'));
  return Object.assign(stream, { close: (done?: () => void) => void stream.end(done) });
}

/** Gives the whole file as one chunk. */
export function createReadStream(load: () => Uint8Array, options: unknown): Readable {
  const { encoding } = optionsOf(options);
  const stream = new Readable({ autoDestroy: true, read() {} });
  if (encoding && encoding !== 'buffer') stream.setEncoding(encoding);
  setTimeout(() => {
    let contents: Uint8Array;
    try {
      contents = load();
    } catch (error) {
      return void stream.destroy(error as Error);
    }
    stream.emit('open');
    stream.push(contents);
    stream.push(null);
  });
  return Object.assign(stream, { close: () => void stream.destroy() });
}
