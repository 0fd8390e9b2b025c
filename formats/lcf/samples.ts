// Undecoded strings from a game's files, for detecting its code page. This runs before every start, so it builds no
// records and stops early.
import { phrase } from '../../locale/phrase';
import { ByteReader, FormatError } from '../binary';
import { readHeader, splitChunks, type DatabaseOutline } from './outline';
import type { RecordNode, SchemaNode } from './nodes';
import { Database, MapData, MapInfo, Terms } from './schema';

/** Of any one table. Text that is not ASCII shows up long before this, if there is much of it. */
const BYTES_TO_SEARCH = 48 * 1024;

const HOLDS_TEXT = new Set(['text', 'record', 'table', 'commands']);
const textChunks = new Map<RecordNode, Map<number, SchemaNode>>();

function textChunksOf(node: RecordNode): Map<number, SchemaNode> {
  let chunks = textChunks.get(node);
  if (!chunks) {
    const fields = Object.values(node.fields).filter((field) => HOLDS_TEXT.has(field.node.kind));
    textChunks.set(node, (chunks = new Map(fields.map((field) => [field.id, field.node]))));
  }
  return chunks;
}

class Sampler {
  readonly strings: Uint8Array[] = [];
  private readonly stop: number;

  constructor(private readonly input: ByteReader) {
    this.stop = input.position + BYTES_TO_SEARCH;
  }

  visit(node: SchemaNode, end: number): void {
    const { input } = this;
    if (node.kind === 'text') this.text(end - input.position);
    else if (node.kind === 'record') this.record(node, end);
    else if (node.kind === 'commands') this.commands(end);
    else if (node.kind === 'table' && input.position < end) {
      for (let count = input.varint(); count > 0 && this.hasMore(end); count--) {
        input.varint();
        this.record(node.of, end);
      }
    }
  }

  private hasMore(end: number): boolean {
    return this.input.position < end && this.input.position < this.stop;
  }

  private text(length: number): void {
    const { bytes } = this.input;
    const start = this.input.skip(length);
    let at = start;
    while (at < start + length && bytes[at] < 0x80) at++;
    if (at < start + length) this.strings.push(bytes.subarray(start, start + length));
  }

  private record(node: RecordNode, end: number): void {
    const { input } = this;
    const chunks = textChunksOf(node);
    while (this.hasMore(end)) {
      const id = input.varint();
      if (id === 0) return;
      const start = input.skip(input.varint());
      const chunkEnd = input.position;
      const child = chunks.get(id);
      if (!child) continue;
      input.position = start;
      this.visit(child, chunkEnd);
      input.position = chunkEnd;
    }
  }

  private commands(end: number): void {
    const { input } = this;
    while (this.hasMore(end) && input.varint() !== 0) {
      input.varint();
      this.text(input.varint());
      for (let count = input.varint(); count > 0; count--) input.varint();
    }
  }
}

/** Damage only ends the search: it is reported when the file is loaded in earnest. */
function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

/** The strings in a value that hold more than ASCII. */
function stringsIn(node: SchemaNode, bytes: Uint8Array | undefined): Uint8Array[] {
  if (!bytes) return [];
  const sampler = new Sampler(new ByteReader(bytes));
  unlessDamaged(() => sampler.visit(node, bytes.length));
  return sampler.strings;
}

function bodyOf(file: Uint8Array): ByteReader {
  const input = new ByteReader(file);
  readHeader(input, phrase('lcf.map'));
  return input;
}

export function databaseStrings({ chunks }: DatabaseOutline, parts: Exclude<keyof Database, 'lcf'>[]): Uint8Array[] {
  return parts.flatMap((part) => stringsIn(Database.fields[part].node, chunks.get(Database.fields[part].id)));
}

/** The words of the menus. Battle phrases are left out: the 2003 editors hide most of them, still in Japanese. */
export function menuStrings({ chunks }: DatabaseOutline): Uint8Array[] {
  const { commandAttack, commandDefend, shopGreeting1 } = Terms.fields;
  const terms = chunks.get(Database.fields.terms.id);
  return [...((terms && unlessDamaged(() => splitChunks(new ByteReader(terms)))) ?? [])]
    .filter(([id]) => id >= shopGreeting1.id && id !== commandAttack.id && id !== commandDefend.id)
    .map(([, bytes]) => bytes)
    .filter((bytes) => bytes.some((byte) => byte >= 0x80));
}

export function mapTreeStrings(file: Uint8Array): Uint8Array[] {
  const body = unlessDamaged(() => file.subarray(bodyOf(file).position));
  return stringsIn({ kind: 'table', of: MapInfo }, body);
}

export function mapStrings(file: Uint8Array): Uint8Array[] {
  const { id, node } = MapData.fields.events;
  const events = unlessDamaged(() => splitChunks(bodyOf(file)).get(id));
  return stringsIn(node, events);
}
