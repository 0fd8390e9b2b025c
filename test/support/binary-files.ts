// Writers for formats that Koma only reads. They use Node's zlib and Buffer, so they share no code with the readers.
import { deflateRawSync, deflateSync, gzipSync } from 'node:zlib';

const le = (size: number, value: number) =>
  Buffer.from(Array.from({ length: size }, (_, i) => Math.floor(value / 256 ** i) & 255));
const u16 = (value: number) => le(2, value);
const u32 = (value: number) => le(4, value);
const be32 = (value: number) => u32(value).reverse();
const join = (...parts: (Uint8Array | string | number[])[]) =>
  Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part, 'latin1') : Buffer.from(part))));
const crc = (bytes: Uint8Array) => gzipSync(bytes, { level: 0 }).subarray(-8).readUInt32LE(0);

function packSamples(samples: number[], depth: number): number[] {
  if (depth === 16) return samples.flatMap((sample) => [sample >> 8, sample & 255]);
  const bytes = Array(Math.ceil((samples.length * depth) / 8)).fill(0);
  samples.forEach((sample, i) => (bytes[(i * depth) >> 3] |= sample << (8 - depth - ((i * depth) & 7))));
  return bytes;
}

export interface PngPlan {
  width: number;
  height: number;
  depth: number;
  colourType: number;
  interlaced?: boolean;
  samplesAt(x: number, y: number): number[];
  chunks?: Record<string, number[]>;
}

export function pngChunk(type: string, body: Uint8Array | number[]): Buffer {
  return join(be32(body.length), type, body, be32(crc(join(type, body))));
}

export function pngOf(header: Omit<PngPlan, 'samplesAt'>, rows: Uint8Array): Buffer {
  const { width, height, depth, colourType, interlaced, chunks = {} } = header;
  const data = deflateSync(rows);
  return join(
    '\x89PNG\r\n\x1a\n',
    pngChunk('IHDR', join(be32(width), be32(height), [depth, colourType, 0, 0, Number(interlaced ?? 0)])),
    ...Object.entries(chunks).map(([type, body]) => pngChunk(type, body)),
    pngChunk('IDAT', data.subarray(0, 5)),
    pngChunk('IDAT', data.subarray(5)),
    pngChunk('IEND', []),
  );
}

/** Rows take the five filters in turn. */
export function png(plan: PngPlan): Buffer {
  const pattern = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];
  const step = Math.ceil((plan.samplesAt(0, 0).length * plan.depth) / 8);
  const rows: number[] = [];
  for (const pass of plan.interlaced ? '1234567' : '0') {
    let above: number[] = [];
    for (let y = 0; y < plan.height; y++) {
      const columns = [...Array(plan.width).keys()].filter((x) => pass === '0' || pattern[y % 8][x % 8] === pass);
      if (columns.length === 0) continue;
      const row = packSamples(
        columns.flatMap((x) => plan.samplesAt(x, y)),
        plan.depth,
      );
      const filter = (y + Number(pass)) % 5;
      const filtered = row.map((byte, i) => {
        const [a, b, c] = [row[i - step] ?? 0, above[i] ?? 0, above[i - step] ?? 0];
        const nearest = [a, b, c].sort((p, q) => Math.abs(a + b - c - p) - Math.abs(a + b - c - q))[0];
        return (byte - [0, a, b, (a + b) >> 1, nearest][filter]) & 255;
      });
      rows.push(filter, ...filtered);
      above = row;
    }
  }
  return pngOf(plan, Buffer.from(rows));
}

export interface BmpPlan {
  width: number;
  /** Negative for top row first. */
  height: number;
  depth: number;
  headerSize?: number;
  compression?: number;
  masks?: number[];
  /** Red, green and blue of each colour. */
  palette?: number[][];
  /** As stored. */
  pixels: number[];
}

/** Its size fields are all zero, as many tools leave them. */
export function bmp({
  width,
  height,
  depth,
  headerSize = 40,
  compression = 0,
  masks = [],
  palette = [],
  pixels,
}: BmpPlan): Buffer {
  const isCore = headerSize === 12;
  const fields = isCore
    ? join(u32(12), u16(width), u16(height), u16(1), u16(depth))
    : join(
        u32(headerSize),
        u32(width),
        u32(height),
        u16(1),
        u16(depth),
        u32(compression),
        Buffer.alloc(20),
        ...masks.map(u32),
      );
  const header = join(fields, Buffer.alloc(Math.max(0, headerSize - fields.length)));
  const colours = join(...palette.map(([red, green, blue]) => (isCore ? [blue, green, red] : [blue, green, red, 0])));
  return join('BM', u32(0), u32(0), u32(14 + header.length + colours.length), header, colours, pixels);
}

export function xyz(width: number, height: number, palette: number[][], indices: number[]): Buffer {
  return join('XYZ1', u16(width), u16(height), deflateSync(join(Buffer.concat([join(...palette)], 768), indices)));
}

export interface ZipItem {
  name: string | Uint8Array;
  data: Uint8Array | string;
  flags?: number;
  method?: number;
  /** The size that the directory claims. */
  size?: number;
  unixMode?: number;
  unicodeName?: string;
}

export function zip(items: ZipItem[], { zip64 = false } = {}): Buffer {
  const bodies: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const item of items) {
    const { flags = 0, method = 8, unixMode = 0, unicodeName } = item;
    const [name, data] = [Buffer.from(item.name), Buffer.from(item.data)];
    const packed = method === 8 ? deflateRawSync(data) : data;
    const numbers = [item.size ?? data.length, packed.length, offset];
    const [size, packedSize, place] = numbers.map((number) => u32(zip64 ? 0xffffffff : number));
    const unicode = unicodeName && join([1], u32(crc(name)), Buffer.from(unicodeName));
    const extra = join(
      zip64 ? join(u16(1), u16(24), ...numbers.map((number) => le(8, number))) : [],
      unicode ? join(u16(0x7075), u16(unicode.length), unicode) : [],
    );
    const common = join(
      u16(20),
      u16(flags),
      u16(method),
      u32(0),
      u32(crc(data)),
      packedSize,
      size,
      u16(name.length),
      u16(extra.length),
    );
    const body = join('PK\x03\x04', common, name, extra, packed);
    directory.push(join('PK\x01\x02', u16(20), common, Buffer.alloc(8), u16(unixMode), place, name, extra));
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const count = items.length;
  const long = join(
    'PK\x06\x06',
    le(8, 44),
    Buffer.alloc(12),
    le(8, count),
    le(8, count),
    le(8, listing.length),
    le(8, offset),
  );
  const locator = join('PK\x06\x07', u32(0), le(8, offset + listing.length), u32(1));
  const end = join(
    'PK\x05\x06',
    u32(0),
    u16(count),
    u16(count),
    u32(listing.length),
    u32(zip64 ? 0xffffffff : offset),
    u16(0),
  );
  return join(Buffer.concat(bodies), listing, zip64 ? join(long, locator) : [], end);
}

export function zipOf(files: Record<string, Uint8Array | string>, rest: Partial<ZipItem> = {}): Buffer {
  return zip(Object.entries(files).map(([name, data]) => ({ name, data, ...rest })));
}

export interface ExePlan {
  versionText?: string;
  version?: [number, number, number, number];
  logos?: number;
  /** Sizes by name. */
  sections?: Record<string, number>;
  /** A whole BMP file. */
  exFont?: Uint8Array;
}

type ResourceTree = Map<string | number, ResourceTree | Uint8Array>;

function resourceSection(root: ResourceTree, address: number): Buffer {
  const section = Buffer.alloc(2048);
  let used = 0;
  const place = (bytes: Uint8Array) => {
    section.set(bytes, used);
    return (used += bytes.length) - bytes.length;
  };
  const add = (node: ResourceTree | Uint8Array): number => {
    if (node instanceof Uint8Array) return place(join(u32(address + place(node)), u32(node.length), Buffer.alloc(8)));
    const named = [...node.keys()].filter((key) => typeof key === 'string').length;
    const start = place(join(Buffer.alloc(12), u16(named), u16(node.size - named), Buffer.alloc(8 * node.size)));
    [...node].forEach(([key, child], i) => {
      const name =
        typeof key === 'string' ? 0x80000000 + place(join(u16(key.length), Buffer.from(key, 'utf16le'))) : key;
      section.set(join(u32(name), u32(add(child))), start + 16 + 8 * i);
    });
    return 0x80000000 + start;
  };
  add(root);
  return section.subarray(0, used);
}

/** The headers and resources of a Windows program, with no code in it. */
export function exe({ version, versionText = '', logos = 1, sections = { CODE: 0x90000 }, exFont }: ExePlan): Buffer {
  const inOneLanguage = (bytes: Uint8Array): ResourceTree => new Map([[0x411, bytes]]);
  const root: ResourceTree = new Map();
  root.set('XYZ', new Map(Array.from({ length: logos }, (_, i) => [`LOGO${i + 1}`, inOneLanguage(join('XYZ1'))])));
  if (exFont) root.set(2, new Map([['EXFONT', inOneLanguage(exFont.subarray(14))]]));
  if (version) {
    const [a, b, c, d] = version;
    const info = join(
      Buffer.alloc(40),
      u32(0xfeef04bd),
      Buffer.alloc(12),
      u16(b),
      u16(a),
      u16(d),
      u16(c),
      Buffer.from(versionText, 'utf16le'),
    );
    root.set(16, new Map([[1, inOneLanguage(info)]]));
  }
  const [address, fileOffset] = [0x800000, 0x200];
  const resources = resourceSection(root, address);
  const entry = (name: string, size: number, at: number, offset: number) =>
    join(name.padEnd(8, '\0'), u32(size), u32(at), u32(0), u32(offset), Buffer.alloc(16));
  const table = Object.entries(sections).map(([name, size], i) => entry(name, size, 0x100000 * (i + 1), 0));
  const headers = join(
    join('MZ', Buffer.alloc(58), u32(64)),
    join('PE\0\0', u16(0x14c), u16(table.length + 1), Buffer.alloc(12), u16(224), u16(0)),
    join(u16(0x10b), Buffer.alloc(110), u32(address), Buffer.alloc(108)),
    ...table,
    entry('.rsrc', resources.length, address, fileOffset),
  );
  return join(Buffer.concat([headers], fileOffset), resources);
}
