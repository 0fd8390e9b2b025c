import { textCodec, type CodePage } from './code-page';
import { decodeUnicode } from './text-file';

export interface Ini {
  /** Whether it was read as Unicode instead of in the code page given. */
  readonly isUnicode: boolean;
  /** Sections and keys match in any letter case. */
  get(section: string, key: string): string | undefined;
  /** As they are written. */
  keysOf(section: string): string[];
}

function entryName(section: string, key: string): string {
  return `${section.trim()}\n${key.trim()}`.toLowerCase();
}

/** Reads an ini as Windows does: junk lines are passed over, and the first of two equal keys wins. */
export function readIni(bytes: Uint8Array, codePage: CodePage): Ini {
  const entries = new Map<string, string>();
  // An editor may have saved it as UTF-8 without a mark; other text is almost never valid UTF-8 by chance.
  const unicode = decodeUnicode(bytes);
  const keys: [section: string, key: string][] = [];
  let section = '';
  for (const untrimmed of (unicode ?? textCodec(codePage).decode(bytes)).split(/[\r\n]+/)) {
    const line = untrimmed.trim();
    const equals = line.indexOf('=');
    if (line.startsWith('[')) section = line.slice(1).split(']')[0];
    else if (equals > 0 && !/^[;#]/.test(line)) {
      const name = entryName(section, line.slice(0, equals));
      const value = line.slice(equals + 1).trim();
      if (entries.has(name)) continue;
      entries.set(name, value.replace(/^"(.*)"$/, '$1'));
      keys.push([section.trim().toLowerCase(), line.slice(0, equals).trim()]);
    }
  }
  return {
    isUnicode: unicode !== undefined,
    get: (wantedSection, key) => entries.get(entryName(wantedSection, key)),
    keysOf: (wanted) => keys.filter(([owner]) => owner === wanted.toLowerCase()).map(([, key]) => key),
  };
}

/** A one-word setting, without the comment that may follow it. Free text such as a title keeps its semicolons. */
export function iniWord(ini: Ini, section: string, key: string): string | undefined {
  return (
    ini
      .get(section, key)
      ?.split(/[;#]|\/\//)[0]
      .replace(/["']/g, '')
      .trim() || undefined
  );
}
