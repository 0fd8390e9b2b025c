import { CodedError, phrase } from '../../locale/phrase';
import { hasSignature } from '../binary';
import { BASELINE_ROW, GLYPH_ROWS, type Font, type Glyph } from './glyph';

const NEW_HEADER_POINTER = 0x3c;
const NE_SIGNATURE = 0x454e;
const RESOURCE_TABLE_POINTER = 0x24;
const FONT_RESOURCE = 0x8008;
const TYPE_ENTRY_BYTES = 8;
const RESOURCE_ENTRY_BYTES = 12;
const WANTED_HEIGHT = 12;
const MAX_COLUMNS = 16;
const VERSION_3 = 0x300;

/** Offsets in a font resource's header. */
const Header = { version: 0, ascent: 74, charset: 85, height: 88, first: 95, last: 96, table2: 118, table3: 148 };

/** Windows character sets. Patched RPG Maker fonts often call theirs ANSI, so that one follows the game. */
const CHARSET_ENCODINGS: Record<number, string> = {
  161: 'windows-1253',
  162: 'windows-1254',
  177: 'windows-1255',
  178: 'windows-1256',
  186: 'windows-1257',
  204: 'windows-1251',
  238: 'windows-1250',
};

/** Reads a Windows bitmap font library, taking the size nearest to 12 px. */
export function readFon(bytes: Uint8Array, codePage: number): Font {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const misfit = (start: number): number => Math.abs(view.getUint16(start + Header.height, true) - WANTED_HEIGHT);
  const start = fontResources(view)
    .sort((first, second) => misfit(first) - misfit(second))
    .at(0);
  if (start === undefined) throw new CodedError(phrase('font.noBitmap'));
  const gameEncoding = codePage >= 1250 && codePage <= 1258 ? `windows-${codePage}` : 'windows-1252';
  const decoder = new TextDecoder(CHARSET_ENCODINGS[view.getUint8(start + Header.charset)] ?? gameEncoding);
  const glyphs = new Map<number, Glyph>();
  const first = view.getUint8(start + Header.first);
  for (let byte = first; byte <= view.getUint8(start + Header.last); byte++) {
    // Streaming keeps Node off a shortcut that reads windows-1252 as Latin-1.
    const character = decoder.decode(Uint8Array.of(byte), { stream: true });
    glyphs.set(character.charCodeAt(0), readGlyph(view, start, byte - first));
  }
  return { glyph: (codePoint) => glyphs.get(codePoint) };
}

function fontResources(view: DataView): number[] {
  const header = view.getUint32(NEW_HEADER_POINTER, true);
  if (view.getUint16(header, true) !== NE_SIGNATURE) throw new CodedError(phrase('font.notALibrary'));
  let at = header + view.getUint16(header + RESOURCE_TABLE_POINTER, true);
  const alignment = view.getUint16(at, true);
  at += 2;
  for (let type = view.getUint16(at, true); type !== 0; type = view.getUint16(at, true)) {
    const count = view.getUint16(at + 2, true);
    const entries = at + TYPE_ENTRY_BYTES;
    if (type === FONT_RESOURCE) {
      return Array.from(
        { length: count },
        (_, n) => view.getUint16(entries + n * RESOURCE_ENTRY_BYTES, true) << alignment,
      );
    }
    at = entries + count * RESOURCE_ENTRY_BYTES;
  }
  return [];
}

function readGlyph(view: DataView, start: number, index: number): Glyph {
  const isVersion3 = view.getUint16(start + Header.version, true) === VERSION_3;
  const entry = start + (isVersion3 ? Header.table3 + index * 6 : Header.table2 + index * 4);
  const width = Math.min(view.getUint16(entry, true), MAX_COLUMNS);
  const bitmap = start + (isVersion3 ? view.getUint32(entry + 2, true) : view.getUint16(entry + 2, true));
  const height = view.getUint16(start + Header.height, true);
  // Deep descenders lift the line rather than lose their tails.
  const top = Math.min(BASELINE_ROW - view.getUint16(start + Header.ascent, true), GLYPH_ROWS - height);
  const rows = new Uint16Array(GLYPH_ROWS);
  for (let y = Math.max(0, -top); y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Stored in columns eight pixels wide, the left pixel highest.
      rows[top + y] |= ((view.getUint8(bitmap + (x >> 3) * height + y) >> (7 - (x & 7))) & 1) << x;
    }
  }
  return { width, rows };
}

/** A .fon is a Windows library, and starts as a program does. */
export function isFon(bytes: Uint8Array): boolean {
  return hasSignature(bytes, 'MZ');
}
