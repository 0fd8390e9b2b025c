import { textCodec, type CodePage } from './code-page';
import { decodeMarkedText } from './text-file';

export interface Ini {
  /** Sections and keys match in any letter case. */
  get(section: string, key: string): string | undefined;
}

function entryName(section: string, key: string): string {
  return `${section.trim()}\n${key.trim()}`.toLowerCase();
}

/** Reads an ini as Windows does: junk lines are passed over, and the first of two equal keys wins. */
export function readIni(bytes: Uint8Array, codePage: CodePage): Ini {
  const entries = new Map<string, string>();
  let section = '';
  for (const untrimmed of (decodeMarkedText(bytes) ?? textCodec(codePage).decode(bytes)).split(/[\r\n]+/)) {
    const line = untrimmed.trim();
    const equals = line.indexOf('=');
    if (line.startsWith('[')) section = line.slice(1).split(']')[0];
    else if (equals > 0 && !/^[;#]/.test(line)) {
      const name = entryName(section, line.slice(0, equals));
      const value = line.slice(equals + 1).trim();
      if (!entries.has(name)) entries.set(name, value.replace(/^"(.*)"$/, '$1'));
    }
  }
  return { get: (wantedSection, key) => entries.get(entryName(wantedSection, key)) };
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
