import iconv from 'iconv-lite';

export const UTF_8 = 65001;
export const CODE_PAGES = [
  932, 936, 949, 950, 874, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258, 65001,
] as const;
/** A Windows code page; 65001 is UTF-8. */
export type CodePage = (typeof CODE_PAGES)[number];

export interface TextCodec {
  readonly codePage: CodePage;
  decode(bytes: Uint8Array, start?: number, end?: number): string;
  /** What the code page cannot spell becomes `?`. */
  encode(text: string): Uint8Array;
}

const ALIASES = new Map<string, CodePage>([
  ['utf8', UTF_8],
  ['shiftjis', 932],
  ['sjis', 932],
  ['windows31j', 932],
  ['ibm943', 932],
  ['gbk', 936],
  ['gb2312', 936],
  ['gb18030', 936],
  ['euckr', 949],
  ['uhc', 949],
  ['big5', 950],
  ['latin1', 1252],
  ['iso88591', 1252],
]);

/** Reads `932`, `cp932`, `windows-1252`, `Shift_JIS`, `UTF-8` and the like. */
export function parseCodePage(name: string | number): CodePage | undefined {
  const plain = String(name)
    .toLowerCase()
    .replace(/[\s_-]/g, '');
  const number = Number(plain.replace(/^(cp|windows|win|ms)/, ''));
  return ALIASES.get(plain) ?? CODE_PAGES.find((page) => page === number);
}

/** Japanese, Chinese and Korean: the code pages with two-byte characters. */
export function isEastAsian(codePage: CodePage): boolean {
  return codePage >= 932 && codePage <= 950;
}

const REPLACEMENT = 0xfffd;
const QUESTION_MARK = 0x3f;
/** Characters per call of `String.fromCharCode`, which takes them on the stack. */
const BATCH = 4096;
const codecs = new Map<CodePage, TextCodec>();

export function textCodec(codePage: CodePage): TextCodec {
  let codec = codecs.get(codePage);
  if (!codec) {
    codec = codePage === UTF_8 || isEastAsian(codePage) ? multiByteCodec(codePage) : singleByteCodec(codePage);
    codecs.set(codePage, codec);
  }
  return codec;
}

function lookUp(table: number[], bytes: Uint8Array, start: number, end: number): string {
  let text = '';
  for (let from = start; from < end; from += BATCH) {
    const units = new Array<number>(Math.min(BATCH, end - from));
    for (let i = 0; i < units.length; i++) units[i] = table[bytes[from + i]];
    text += String.fromCharCode.apply(null, units);
  }
  return text;
}

function singleByteCodec(codePage: CodePage): TextCodec {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  // Windows reads an unassigned byte as a character of its own, so any text survives a round trip.
  const table = Array.from(iconv.decode(everyByte, `cp${codePage}`), (character, byte) => {
    if (character.charCodeAt(0) !== REPLACEMENT) return character.charCodeAt(0);
    return byte < 0xa0 ? byte : 0xf800 + byte;
  });
  const byteOf = new Map(table.map((unit, byte) => [unit, byte]));
  return {
    codePage,
    decode: (bytes, start = 0, end = bytes.length) => lookUp(table, bytes, start, end),
    encode(text) {
      const bytes = new Uint8Array(text.length);
      for (let i = 0; i < text.length; i++) bytes[i] = byteOf.get(text.charCodeAt(i)) ?? QUESTION_MARK;
      return bytes;
    },
  };
}

function multiByteCodec(codePage: CodePage): TextCodec {
  const name = codePage === UTF_8 ? 'utf8' : `cp${codePage}`;
  const ascii = Array.from({ length: 0x80 }, (_, byte) => byte);
  return {
    codePage,
    decode(bytes, start = 0, end = bytes.length) {
      for (let at = start; at < end; at++) {
        if (bytes[at] >= 0x80) return iconv.decode(bytes.subarray(start, end), name, { stripBOM: false });
      }
      return lookUp(ascii, bytes, start, end);
    },
    encode: (text) => iconv.encode(text, name),
  };
}
