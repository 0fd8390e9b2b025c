import SevenZip from '7z-wasm';
import { crc32 } from '../../formats/binary';
import type { Files } from './temp-folder';

type Entries = readonly (readonly [name: string | Uint8Array, data: string | Uint8Array])[];

export const entriesOf = (files: Files): Entries => Object.entries(files);

function numbers(...fields: [bytes: number, value: number][]): Buffer {
  return Buffer.concat(
    fields.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

function crc16(bytes: Uint8Array): number {
  return bytes.reduce((crc, byte) => {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xa001 : crc >>> 1;
    return crc;
  }, 0);
}

/** Level 0 headers, and no compression. */
export function lzh(entries: Entries): Buffer {
  const parts = entries.flatMap(([path, text]) => {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const fields = numbers([4, data.length], [4, data.length], [4, 0x28210000], [2, 0x20], [1, name.length]);
    const header = Buffer.concat([Buffer.from('-lh0-'), fields, name, numbers([2, crc16(data)])]);
    return [Buffer.of(header.length, header.reduce((sum, byte) => sum + byte) & 255), header, data];
  });
  return Buffer.concat([...parts, Buffer.of(0)]);
}

/** Version 4, with no compression. */
export function rar(entries: Entries): Buffer {
  const block = (type: number, flags: number, body: Buffer): Buffer => {
    const header = Buffer.concat([numbers([1, type], [2, flags], [2, body.length + 7]), body]);
    return Buffer.concat([numbers([2, crc32(header) & 0xffff]), header]);
  };
  const parts = entries.flatMap(([path, text]) => {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const sizes = numbers([4, data.length], [4, data.length], [1, 2], [4, crc32(data) >>> 0], [4, 0x28210000]);
    const rest = numbers([1, 20], [1, 0x30], [2, name.length], [4, 0x20]);
    return [block(0x74, 0x8000, Buffer.concat([sizes, rest, name])), data];
  });
  return Buffer.concat([Buffer.from('Rar!\x1a\x07\0'), block(0x73, 0, Buffer.alloc(6)), ...parts]);
}

/** `type` is 1 for a hard link and 2 for a symbolic one. */
export function tar(items: { name: string; data?: string | Uint8Array; type?: number; to?: string }[]): Buffer {
  const parts = items.flatMap(({ name, data = '', type = 0, to = '' }) => {
    const [header, bytes] = [Buffer.alloc(512), Buffer.from(data)];
    const fields = { 0: name, 100: '0000644', 124: bytes.length.toString(8), 148: ' '.repeat(8), 156: `${type}` };
    for (const [at, text] of Object.entries({ ...fields, 157: to, 257: 'ustar\x0000' })) header.write(text, Number(at));
    const checksum = header.reduce((sum, byte) => sum + byte);
    header.write(`${checksum.toString(8).padStart(6, '0')}\0`, 148);
    return [header, bytes, Buffer.alloc(-bytes.length & 511)];
  });
  return Buffer.concat([...parts, Buffer.alloc(1024)]);
}

export const tarOf = (files: Files): Buffer => tar(Object.entries(files).map(([name, data]) => ({ name, data })));

/** What 7-Zip makes of these files, in the format that `switches` choose. */
export async function sevenZipped(files: Files, ...switches: string[]): Promise<Uint8Array> {
  const { FS, callMain } = await SevenZip({ print: () => undefined });
  FS.mkdir('/in');
  FS.chdir('/in');
  for (const [path, data] of Object.entries(files)) {
    const names = path.split('/');
    for (let depth = 1; depth < names.length; depth++) {
      const parent = ['.', ...names.slice(0, depth - 1)].join('/');
      if (!FS.readdir(parent).includes(names[depth - 1])) FS.mkdir(names.slice(0, depth).join('/'));
    }
    FS.writeFile(path, data);
  }
  callMain(['a', '-mx1', ...switches, '/out.bin', '*']);
  return FS.readFile('/out.bin');
}

/** The files in `unpacked` are only listed. */
export function asar(files: Files, unpacked: readonly string[] = []): Buffer {
  interface Folder {
    files: Record<string, object>;
  }
  const root: Folder = { files: {} };
  let offset = 0;
  const contents = Object.entries(files).flatMap(([path, data]) => {
    const names = path.split('/');
    const bytes = Buffer.from(data);
    const folder = names.slice(0, -1).reduce((outer, name) => (outer.files[name] ??= { files: {} }) as Folder, root);
    const isOutside = unpacked.includes(path);
    folder.files[names.at(-1)!] = { size: bytes.length, ...(isOutside ? { unpacked: true } : { offset: `${offset}` }) };
    offset += isOutside ? 0 : bytes.length;
    return isOutside ? [] : [bytes];
  });
  const tree = Buffer.from(JSON.stringify(root));
  const padding = Buffer.alloc(-tree.length & 3);
  const padded = tree.length + padding.length;
  return Buffer.concat([
    numbers([4, 4], [4, padded + 8], [4, padded + 4], [4, tree.length]),
    tree,
    padding,
    ...contents,
  ]);
}

/** A Windows program with one small section, and whatever is appended to it. */
export function program(appended: Uint8Array = Buffer.alloc(0), section = '.text'): Buffer {
  const bytes = Buffer.alloc(0x240);
  bytes.write('MZ');
  bytes.writeUInt32LE(0x40, 0x3c);
  bytes.write('PE', 0x40);
  bytes.writeUInt16LE(1, 0x46);
  bytes.writeUInt16LE(0xe0, 0x54);
  bytes.writeUInt16LE(0x10b, 0x58);
  bytes.write(section, 0x138);
  numbers([4, 0x40], [4, 0x1000], [4, 0x40], [4, 0x200]).copy(bytes, 0x140);
  return Buffer.concat([bytes, appended]);
}
