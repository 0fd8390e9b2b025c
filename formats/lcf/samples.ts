import { FormatError } from '../binary';
import { textCodec, WESTERN, type CodePage } from '../text';
import { Decoder } from './decoder';
import { readHeader, splitChunks, type DatabaseOutline } from './outline';
import { Database, MapData, MapInfo, Terms } from './schema';

/** Reads as far as it can, keeping the undecoded strings that hold more than ASCII. */
function collect(
  bytes: Uint8Array | undefined,
  read: (decoder: Decoder, keep: (text: Uint8Array) => void) => void,
): Uint8Array[] {
  const strings: Uint8Array[] = [];
  const decode = (source: Uint8Array, start = 0, end = source.length): string => {
    let at = start;
    while (at < end && source[at] < 0x80) at++;
    if (at < end) strings.push(source.subarray(start, end));
    return '';
  };
  try {
    if (bytes) read(new Decoder(bytes, { codec: { ...textCodec(WESTERN), decode }, edition: 2000 }), decode);
  } catch (error) {
    // Damage is reported when the file is loaded in earnest.
    if (!(error instanceof FormatError)) throw error;
  }
  return strings;
}

/** Strings from some parts of a database, for detecting its code page. */
export function databaseStrings({ chunks }: DatabaseOutline, parts: (keyof Database & string)[]): Uint8Array[] {
  return parts.flatMap((part) => {
    const { id, node } = Database.fields[part];
    return collect(chunks.get(id), (decoder) => decoder.value(node));
  });
}

/** The words of the menus. Battle phrases are left out: the 2003 editors hide most of them, still in Japanese. */
export function menuStrings({ chunks }: DatabaseOutline): Uint8Array[] {
  const { commandAttack, commandDefend, shopGreeting1 } = Terms.fields;
  return collect(chunks.get(Database.fields.terms.id), ({ input }, keep) => {
    for (const [id, bytes] of splitChunks(input)) {
      if (id >= shopGreeting1.id && id !== commandAttack.id && id !== commandDefend.id) keep(bytes);
    }
  });
}

export function mapTreeStrings(bytes: Uint8Array): Uint8Array[] {
  return collect(bytes, (decoder) => {
    readHeader(decoder.input, 'map tree');
    decoder.table(MapInfo);
  });
}

export function mapStrings(bytes: Uint8Array): Uint8Array[] {
  const { id, node } = MapData.fields.events;
  let events: Uint8Array | undefined;
  collect(bytes, ({ input }) => {
    readHeader(input, 'map');
    events = splitChunks(input).get(id);
  });
  return collect(events, (decoder) => decoder.value(node));
}

/** One part of a database, without the cost of the rest. */
export function readDatabasePart<K extends Exclude<keyof Database, 'lcf'>>(
  { chunks, edition }: DatabaseOutline,
  part: K,
  codePage: CodePage,
): Database[K] {
  const { id, node } = Database.fields[part];
  const decoder = new Decoder(chunks.get(id) ?? new Uint8Array(0), { codec: textCodec(codePage), edition });
  return decoder.value(node) as Database[K];
}
