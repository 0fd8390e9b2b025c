import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SevenZipModuleFactory } from '7z-wasm';
import { archiveIn, readListing, type ByteSource, type FoundArchive, type ListedEntry } from '../../formats/archive';
import { FormatError } from '../../formats/binary';
import { checkSize, describeSize, LIMITS } from '../../formats/limits';
import { phrase } from '../../locale/phrase';
import { fileSource } from '../project/file-source';
import { causeIn, runSevenZip, type SevenZipTask } from './seven-zip';

export interface ExtractJob extends FoundArchive {
  readonly file: string;
  readonly size: number;
  /** An empty folder for what is needed on the way. */
  readonly scratch: string;
  /** Gets the bytes of all entries. Without it, the archive is only listed. */
  readonly dataFile?: string;
}

type Archive = Pick<SevenZipTask, 'kind' | 'source'>;
type OnProgress = (done: number, total: number) => void;

const COMPRESSORS = ['gzip', 'xz', 'bzip2'];

/** Unpacks one archive. What it throws names the cause, and not the archive. */
export class Extraction {
  private readonly mostBytes: number;

  constructor(
    private readonly load: SevenZipModuleFactory,
    private readonly job: ExtractJob,
    private readonly onProgress: OnProgress,
  ) {
    const { least, most, ratio } = LIMITS.unpackedBytes;
    this.mostBytes = Math.min(most, Math.max(least, job.size * ratio));
  }

  async run(): Promise<ListedEntry[]> {
    const { file, size, start, kind, dataFile } = this.job;
    const outer = { kind, source: fileSource(file, size - start, start) };
    const archive = COMPRESSORS.includes(kind) ? await this.decompressTar(outer) : outer;
    const { files, bytes } = readListing(await this.list(archive));
    this.checkTotal(bytes);
    if (dataFile !== undefined) {
      const written = await this.extract(archive, dataFile, (done) => {
        if (done > bytes) throw new FormatError(phrase('archive.damaged'));
        this.onProgress(done, bytes);
      });
      if (written !== bytes) throw new FormatError(phrase('archive.damaged'));
    }
    // 7-Zip turns every backslash into a slash, also the second byte of a Japanese character.
    return archive.kind === 'tar' ? files : files.map((each) => ({ ...each, name: each.name.replaceAll('/', '\\') }));
  }

  private checkTotal(bytes: number): void {
    if (bytes > this.mostBytes) {
      throw new FormatError(phrase('archive.tooLarge', { limit: describeSize(this.mostBytes) }));
    }
  }

  private async decompressTar({ kind, source }: Archive): Promise<Archive> {
    const path = join(this.job.scratch, 'tar');
    const followed: ByteSource = {
      size: source.size,
      read: (offset, length) => (this.onProgress(offset, source.size), source.read(offset, length)),
    };
    const tar = fileSource(path, await this.extract({ kind, source: followed }, path, (done) => this.checkTotal(done)));
    if (archiveIn(tar)?.kind !== 'tar') throw new FormatError(phrase('archive.noTar'));
    return { kind: 'tar', source: tar };
  }

  private async list(archive: Archive): Promise<string> {
    let text = '';
    const write = (bytes: Uint8Array): void => {
      text += Buffer.from(bytes).toString('latin1');
      checkSize(text.length, LIMITS.textFileBytes);
    };
    const complaints = await runSevenZip(this.load, { ...archive, command: 'list', write });
    if (complaints === undefined) return text;
    throw new FormatError(causeIn(`${complaints}${/^ERRORS:\n(.+\n)+?(?=.* = |\n)/m.exec(text)?.[0] ?? ''}`));
  }

  /** Returns how many bytes it wrote. `check` hears of them before they are written. */
  private async extract(archive: Archive, path: string, check: (done: number) => void): Promise<number> {
    const file = openSync(path, 'wx');
    try {
      let done = 0;
      const write = (bytes: Uint8Array): void => {
        check((done += bytes.length));
        writeFileSync(file, bytes);
      };
      const complaints = await runSevenZip(this.load, { ...archive, command: 'extract', write });
      if (complaints !== undefined) throw new FormatError(causeIn(complaints));
      fsyncSync(file);
      return done;
    } finally {
      closeSync(file);
    }
  }
}
