import iconv from 'iconv-lite';
import { textCodec, type CodePage } from './code-page';

const NON_ASCII = /[^\0-\x7f]/;

export function isAscii(text: string): boolean {
  return !NON_ASCII.test(text);
}

/** A file name with the differences removed that Windows, other systems and converters make to it. */
export function foldName(name: string): string {
  if (isAscii(name)) return name.toLowerCase();
  return (
    name
      // Shift-JIS has two rival mappings to Unicode: these are the wave dash, minus, double bar and long dash.
      .replaceAll('\u301c', '\uff5e')
      .replaceAll('\u2212', '-')
      .replaceAll('\u2016', '\u2225')
      .replaceAll('\u2014', '\u2015')
      .normalize('NFKC')
      .toLowerCase()
      .replaceAll('ς', 'σ')
      .replace(/ı|i\u0307/g, 'i')
  );
}

/** The DOS code pages that zip tools use on each kind of Windows. */
const DOS_PAGES: Partial<Record<CodePage, number[]>> = {
  1250: [852],
  1251: [866],
  1252: [850, 437],
  1253: [737],
  1254: [857],
  1255: [862],
  1257: [775],
};
/** What a Western unzipper takes any name for. */
const USUAL_MISREADINGS = [1252, 437, 850, 28591];

const FIRST_LANGUAGES: CodePage[] = [932, 936, 949, 950];
/** What a character becomes that a code page lacks. */
const QUESTION_MARK = 0x3f;

/** What a name may have been in a game of this code page, before something read its bytes in the wrong one. */
export function originalSpellings(name: string, codePage: CodePage, misreadAs?: CodePage): string[] {
  const composed = name.normalize('NFC');
  const repaired = [...(misreadAs ? [misreadAs] : []), ...USUAL_MISREADINGS].flatMap((wrong) => {
    // Windows keeps the bytes that 1252 does not assign as control characters.
    const bytes = iconv.encode(composed, `cp${wrong}`);
    if (bytes.length === composed.length) {
      for (let i = 0; i < bytes.length; i++) if (composed.charCodeAt(i) < 0xa0) bytes[i] = composed.charCodeAt(i);
    }
    return [codePage, ...(DOS_PAGES[codePage] ?? []), 65001].map((right) =>
      iconv.decode(bytes, right === 65001 ? 'utf8' : `cp${right}`),
    );
  });
  // The other way about: a translated game names its files by the bytes that they had in its first language.
  const kept = FIRST_LANGUAGES.flatMap((first) => {
    const bytes = textCodec(first).encode(composed);
    return bytes.includes(QUESTION_MARK) ? [] : textCodec(codePage).decode(bytes);
  });
  return [...kept, ...repaired];
}

/** Control characters, line separators and the marks that reorder a line. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Text from a game or a file's name as one line that is safe to show or print. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd');
}

/** A title without the characters that no file's name may hold, nor those that `others` matches. */
export function fileNameWords(title: string, others: RegExp): string {
  return title.replace(others, ' ').replace(/[\p{C}<>:"/\\|?*\s]+/gu, ' ');
}
